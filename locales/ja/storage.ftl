not-saved = 未保存
not-saved-detail = 最近の変更を保存できませんでした。空き容量がないかもしれません。保存は自動でやり直します。それまではバックアップに残せます。
not-saved-blocked = このブラウザは保存を許可していないため、ページを閉じると対局は消えます。バックアップすれば残せます。
not-saved-seat = 席を保存できませんでした。対局はできますが、ゲームを閉じると席を失います。相手が来たら、自分の席へのリンクを残してください。
not-sent-unsaved = この端末に保存できたら送ります。
saved = 保存済み
saved-detail = すべて保存されました。

games-expire = 7日間開かないと消えます
games-expire-detail = このブラウザの棋譜を残す方法を見る
keep-games = 棋譜を残す
may-be-erased = 消える恐れ
may-be-erased-detail = このブラウザは、空き容量が減ると棋譜や席を消すことがあります。インストールすると消えにくくなり、バックアップがあれば元に戻せます。
seat-may-be-erased = このブラウザは席を消すことがあります。
install = インストール
install-on-home-screen = このブラウザは7日間開かないと棋譜を消します。インストールすれば消えません。Safariで「共有」から「ホーム画面に追加」を選びます。棋譜は移らないので、バックアップして復元してください。
install-in-dock = このブラウザは7日間開かないと棋譜を消します。インストールすれば消えません。Safariで「ファイル」から「Dockに追加」を選びます。棋譜は移らないので、バックアップして復元してください。

back-up = バックアップ
restore = 復元
backups = バックアップ
copy-backup = バックアップをコピー
backup-detail = バックアップには、棋譜、ファイル、学習の記録、設定、オンライン対局の席が入っています。
backup-is-private = 人に渡さないでください。持っている人はあなたとして指せます。
restored = バックアップを今の内容に加えました。棋譜{ $games }局、ファイル{ $files }個、オンラインの席{ $seats }件が入っていました。
restored-unsaved = まだ保存されていないので、ファイルを残してください。

changed = 編集済み
restore-original = 元の棋譜に戻す
shorten = 短くする
discard = 捨てる
ask-delete-detail = メモも一緒に消えます。自分の棋譜で元に戻せます。
remove-file-going = { $count }局が、ファイルにあったメモと一緒に外れます。
remove-file-staying = ここで編集したものと別のファイルにもあるもの、{ $count }局は残ります。
game-deleted = 棋譜を削除しました
file-removed = 外しました：{ $name }

problem-unavailable = 保存した内容の一部をいま読めません。そのまま残してあります。
problem-game-copied = 別のウィンドウでもこの棋譜が変更されました。ここでの変更はコピーに保存され、両方が自分の棋譜に残ります。
problem-backup-damaged = このバックアップは途中で切れているか、壊れています。何も変更していません。
problem-backup-newer = このバックアップは新しい版のものです。先にゲームを更新してください。何も変更していません。
problem-backup-incomplete = 保存した内容の一部をいま読めないため、このバックアップには入っていません。
