# What the web page says before the game runs, or when it cannot.

page-loading = 読み込み中…
page-starting = 駒を並べています…
page-joining = 部屋 { $code } に入ります
page-retry = もう一度試す
page-no-script = チャンギにはJavaScriptが必要です。
page-no-webgl = WebGL 2が必要ですが、このブラウザでは使えません。グラフィックアクセラレーションを有効にするか、別のブラウザをお試しください。
page-old-browser = このブラウザでは実行できません。更新するか、別のブラウザをお試しください。
page-no-download = ゲームをダウンロードできませんでした。接続を確認してください。
page-lost-graphics = ブラウザがゲームの描画を停止しました。
page-crashed = エラーのためゲームが停止しました。
