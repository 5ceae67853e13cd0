# Reviewing together, and watchers.

review-together = 一緒に検討
shared-review = 一緒に検討中
join-review = 検討に参加
to-the-study = 検討画面へ
invited-to-position = 友達がこの局面を作りました。あなたは{ side }です。
friend-sees-position = 友達が局面を見ています。友達が開始すると指せます。
invite = 招待する
accept-rematch = もう一局を承諾
friend-here = 友達と一緒
friend-in-review = { $name }と一緒
friend-not-in-review = { $name }は見ていません
edits-wait = 友達への変更がたまっています
ask-leave-study = 検討は自分の棋譜に残ります。戻るにはコード { $code } で参加してください。

## Watchers

watch-link = 観戦リンク
watch-link-detail = このリンクで20人まで観戦できます。二人の名前が見えますが、指せません。
end-watch-link = 観戦を終了する
end-watch-link-again = もう一度押すと終了
watchers = 観戦 { $count }人
watching = 観戦中
stop-watching = 観戦をやめる
watch-review = 検討を観戦
follow-players = 対局者に合わせる
watch-preparing = 対局の準備中です
watch-preparing-detail = 始まるとここに表示されます。
watch-reviewing = 対局者は検討中です
watch-reviewing-detail = 一緒に見られます。
watch-deserted = 対局者がいません
watch-deserted-detail = 戻ると再開します。戻らなければ新しいリンクをもらってください。
watch-full = 観戦席20席は満席です
watch-full-detail = 席が空くと入れます。
watch-closed = 観戦は終了しました
watch-closed-detail = 対局者がこのリンクを閉じました。

## Problems

problem-bad-watch-link = 観戦リンクが途切れているか、新しい版のものです。対局者に送り直してもらってください。
problem-edit-refused = 友達の変更と合わせると棋譜やメモが長すぎるため、あなたの変更の一つは入りませんでした。
problem-line-kept = 友達がその手順にメモを書いたばかりなので、削除しませんでした。
problem-peer-too-fast = 相手の端末からの変更が速すぎます。再接続まで無視します。
problem-review-unreadable = この端末の共有の検討が壊れているか、新しい版のものです。別に保管し、友達のものを使います。
