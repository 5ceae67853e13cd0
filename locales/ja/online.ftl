play-online = オンライン対局
online-hint = 部屋を作って友達にコードを送るか、友達の部屋に入ります。
create-room = 部屋を作る
code-or-link = コードかリンク
join = 入る
room-code = 部屋のコード
invitation = 招待
copy-link = リンクをコピー
copy-code = コードをコピー
copied = コピーしました
share = 共有
save = 保存
leave = 退室
leave-room = 退室する
ask-leave = 退室しますか？
ask-leave-detail = 対局は終わっていません。戻るには、コード { $code } で入ってください。
ask-leave-idle = 戻るには、コード { $code } で入ってください。
ask-leave-empty = 友達はまだ来ていません。いま退室すると会えなくなります。
ask-join = 部屋 { $code } に入りますか？
leaves-room = いまの部屋からは退室します。

reach-anywhere = リンクを送るか、友達に読み取ってもらいます。
reach-anywhere-by-code = 友達には、このコードと同じサーバーの設定が必要です。
reach-this-network = この部屋には同じネットワークからだけ入れます。
reach-this-network-by-code = この部屋には同じネットワークからだけ入れます。友達はデスクトップ版にコードを入力します。
reach-this-device = このアドレスでは、この端末からしか入れません。

server = サーバー
server-none = 同じネットワーク
server-chosen = 指定のサーバー
server-address = サーバーのアドレス
server-detail = インターネットで対局するには、二人で同じjanggi-serverを使います。空欄なら同じネットワーク内で対局します。
server-silent = サーバーが応答しません。接続を確認してください。

## In a game

you = あなた
your-move = あなたの番
friends-move = 友達の番
your-turn-call = あなたの番です！
friend-arranging = { side }が配置を選んでいます
rematch = もう一局
rematch-question = もう一局？
rematch-proposed = もう一局を申し込みました。
rematch-asked = 友達がもう一局を申し込んでいます。
rematch-declined = もう一局は断られました。

## The connection

status-connecting = 接続中
status-connecting-detail = 数秒かかります。
status-waiting = 友達を待っています
status-waiting-detail = 別のアプリでコードを送ってきても大丈夫です。
status-check-code = まだ誰もいません
status-check-code-detail = コードを確認してください。正しければ、友達が戻ると始まります。
status-connected = 接続済み
status-connected-detail = 友達が来ています。
status-away = 友達は離席中
status-away-detail = 戻ったら続きから指せます。
status-reconnecting = 再接続中
status-reconnecting-detail = 指した手は失われません。
status-left = 友達が退室
status-left-detail = 同じコードで戻って来られます。
status-full = 満室
status-full-detail = すでに二人が入っています。
status-unreachable = サーバー不通
status-unreachable-detail = 接続を確認してください。再試行を続けます。
status-no-server = サーバーなし
status-no-server-detail = サーバーがありません。管理者にjanggi-serverを頼むか、デスクトップ版で部屋を作ってください。
status-busy = サーバー混雑中
status-busy-detail = 試行が多すぎます。1分お待ちください。
status-no-route = 経路なし
status-no-route-detail = 通信が遮られています。同じWi-Fiか、TURNのあるサーバーをお試しください。
status-no-webrtc = WebRTCなし
status-no-webrtc-detail = WebRTCが必要です。有効にするか、別のブラウザをお試しください。
status-update-here = 更新が必要
status-update-here-detail = あなたの版が古いです。更新か再読み込みをしてください。
status-update-there = 友達の更新が必要
status-update-there-detail = 友達の版が古いです。
status-diverged = 棋譜が不一致
status-diverged-detail = 友達の棋譜と一致しません。新しい部屋を作ってください。
status-elsewhere = 別のタブで対局中
status-elsewhere-detail = ここで続けるには再読み込みしてください。

## Problems

problem-bad-code = 部屋のコードでもリンクでもありません。コードは8桁の数字です。
problem-bad-server = サーバーのアドレスではありません。例：https://example.org/janggi
problem-foreign-link = 別のサイトのリンクです。ブラウザのアドレスバーで開いてください。
problem-cannot-host = 部屋のためのポートを開けませんでした。ファイアウォールを確認するか、サーバーを指定してください。
problem-open-elsewhere = その対局は別のウィンドウで開いています。
problem-game-unreadable = 保存された対局が壊れているか、新しい版のものです。そのまま別に保管しました。
problem-game-deleted = その対局は別のウィンドウで削除されました。
problem-storage-blocked = このブラウザーは保存を許可していないため、ページを閉じると対局は残りません。残すには書き出してください。
problem-game-unsaved = 対局を保存できませんでした。容量が足りないかもしれません。対局は続けられます。
problem-no-clipboard = クリップボードを使えません。
text-to-copy = コピーする内容
problem-peer-illegal = 相手の端末からルールに反する手が届いたため、無視しました。
problem-peer-rewrote = 相手の端末が過去の手を変えようとしました。対局はそのままです。
problem-peer-garbled = 相手の端末から不正なメッセージが届いたため、無視しました。
