continue = 続きから
home = 最初の画面
settings = 設定
notation-korean = 韓国式
notation-algebraic = 代数式

## Lists

my-games = 自分の棋譜
no-games = 指した対局はすべてここに残ります。
length = { $count }手
played-online = オンライン（{ side }）
search = { $count }局から検索
no-match = 該当する棋譜がありません。
delete = 削除
ask-delete = この棋譜を削除しますか？

## Replay

moves = 手順
review = 検討
looking-back = 過去の局面
trying-moves = 別の手を検討中
place-in-game = { $count }手中{ $ply }手目
back-to-game = 対局に戻る
back-to-record = 本譜に戻る
play-from-here = ここから指す
first-move = 最初へ
previous-move = 前の手
next-move = 次の手
last-move = 最後へ
details = 対局情報
comment = 解説
tag-cho = 楚
tag-han = 漢
tag-event = 大会
tag-round = ラウンド
tag-date = 日付
tag-site = 場所
tag-time-control = 持ち時間
tag-result = 結果
tag-result-text = 棋譜に記された結果

## Opening and exporting

open = 棋譜を開く
open-detail = .gibやPGNの棋譜、FEN、リンクを開きます。ファイルのドロップもできます。
open-detail-no-drop = .gibやPGNの棋譜、FEN、リンクを開きます。
choose-file = ファイルを選ぶ
paste-here = またはここに貼り付け
open-button = 開く
ask-open = この棋譜を開きますか？
game-records = 棋譜
export = 書き出し
save-gib = .gibで保存
save-pgn = PGNで保存
export-all = すべて書き出す
copy-pgn = PGNでコピー
share-pgn = PGNで共有
no-downloads = このブラウザではファイルを保存できません。メモに残しておき、「棋譜を開く」に貼り付けてください。
copy-fen = FENをコピー
saved-to-downloads = ダウンロードフォルダかホームフォルダに保存しました。
long-link = リンクが長く、チャットでは切れることがあります。ファイルが確実です。
unwritable = この形式には { $character } などの文字を書けません。ここでは元どおり開けますが、他のソフトでは数字で表示されます。

## Problems

broken-game = 読めない棋譜
problem-at-move = { $number }手目（{ $quote }）：{ $cause }
problem-in = 「{ $quote }」：{ $cause }
cause-unreadable = 指し手として読めません。
cause-impossible = そう動ける駒がありません。
cause-ambiguous = そう動ける駒が複数あります。
cause-too-long = 棋譜は2,000手までです。
cause-too-many-moves = 変化を含めて10,000手までです。
cause-note-too-long = メモは20,000文字までです。
cause-too-much-text = 1つの棋譜のメモは合計300,000文字までです。
cause-too-many-shapes = 1手に付けられる矢印と丸、記号はそれぞれ64個までです。
cause-tag-too-long = 名前や情報は200文字までです。
cause-too-many-tags = 棋譜の情報は100件までです。
cause-large-game = 1つの棋譜は16MBまでです。
cause-unclosed-comment = 解説の括弧が閉じていません。
cause-position = 開始局面が正しくありません。
cause-other-game = チャンギの棋譜ではありません。
cause-damaged-link = リンクが途切れているか、壊れています。
cause-newer-link = 新しい版が必要なリンクです。
cause-damaged-record = 棋譜が壊れています。
cause-newer-record = 新しい版が必要な棋譜です。
cause-large-link = リンクの内容が2MBを超えています。ファイルで受け取ってください。
cause-unused = この部分は使いませんでした。
cause-broken-side-line = 指せない手なので、変化はその前まで読みました。
cause-moves-in-note = この手順は変化ではなくメモとして残しました。
cause-ranks-from-one = 段の番号が0からか1からか不明のため、1からとして読みました。手順を確かめてください。
cause-ranks-from-zero = 段の番号が0からか1からか不明のため、0からとして読みました。手順を確かめてください。
cause-closing-pass = 王手のときはパスできないため、この最後の手は除きました。
cause-guessed-arrangement = 馬と象の配置が書かれておらず、手順に合うものが複数あります。開始局面を確かめてください。
cause-not-arrangement = 配置ではないため、対局者の名前として読みました。
cause-guessed-turn = 手番が書かれていないため、楚の手番としました。
cause-unknown-rules = 不明なルールです。
cause-other-piece = 書かれた駒と動いた駒が違います。
cause-garbled = 読めない文字があります。ファイルをUTF-8で保存して開き直してください。
cause-after-passes = pychessは連続パスで終局とするため、このPGNを読めません。
cause-through-bikjang = pychessはピッチャンで終局とするため、このPGNを読めません。
problem-no-game = .gibやPGNの棋譜、FEN、リンクが見つかりません。
problem-file-unreadable = ファイルを読めませんでした。
problem-file-too-large = ファイルが64MBを超えています。
problem-file-unwritten = ファイルを保存できませんでした。
problem-no-file-dialog = ファイル選択の画面がありません。ファイルをドロップするか、内容を貼り付けてください。
problem-no-file-dialog-or-drop = ファイル選択の画面がありません。ファイルの内容を貼り付けてください。
problem-nothing-to-export = 書き出す棋譜がまだありません。
problem-font-unavailable = 名前と解説のフォントをダウンロードできず、一部の文字を表示できません。
