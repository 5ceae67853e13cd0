not-saved = 未保存
not-saved-detail = 最近的更改未能保存，存储空间可能已满。游戏会不断重试，在此期间可以先备份。
not-saved-blocked = 此浏览器禁止存储，关闭页面后对局会丢失。备份可以保留它们。
not-saved-seat = 你的座位未能保存。仍可对局，但关闭游戏就会失去座位。朋友到来后，请保留座位链接。
not-sent-unsaved = 本设备保存后发送。
saved = 已保存
saved-detail = 现在已全部保存。

games-expire = 7 天不打开就会被清除
games-expire-detail = 查看如何保留此浏览器中的棋谱
keep-games = 保留棋谱
may-be-erased = 可能被清除
may-be-erased-detail = 空间不足时，此浏览器可能清除你的棋谱和座位。安装后不易被清除，有备份则可以恢复。
seat-may-be-erased = 此浏览器可能清除你的座位。
install = 安装
install-on-home-screen = 7 天不打开，此浏览器就会清除棋谱，安装后则不会。请在 Safari 中点“共享”，再点“添加到主屏幕”。棋谱不会随之转移，请先在这里备份，再到那里恢复。
install-in-dock = 7 天不打开，此浏览器就会清除棋谱，安装后则不会。请在 Safari 中选“文件”，再选“添加到程序坞”。棋谱不会随之转移，请先在这里备份，再到那里恢复。

back-up = 备份
restore = 恢复
backups = 备份文件
copy-backup = 复制备份
backup-detail = 备份包含你的棋谱、文件、学习进度、设置和在线座位。
backup-is-private = 请勿交给他人：拿到它的人可以替你下棋。
restored = 备份已与现有内容合并。其中有棋谱 { $games } 局、文件 { $files } 个、在线座位 { $seats } 个。
restored-unsaved = 这里尚未保存，请保留该文件。

changed = 已改动
restore-original = 恢复原谱
shorten = 改短
discard = 放弃
ask-delete-detail = 笔记会一并删除。之后可在我的棋谱中撤销。
remove-file-going = 将移除 { $count } 局，连同文件自带的笔记。
remove-file-staying = 在这里改动过或其他文件中也有的 { $count } 局会保留。
game-deleted = 棋谱已删除
file-removed = 已移除：{ $name }

problem-unavailable = 部分已保存的内容现在无法读取。它们保持原样。
problem-game-copied = 另一个窗口也改动了这局棋。这里的更改保存在副本中，两份都在我的棋谱里。
problem-backup-damaged = 此备份不完整或已损坏。没有做任何更改。
problem-backup-newer = 此备份来自更新的版本，请先更新游戏。没有做任何更改。
problem-backup-incomplete = 部分已保存的内容现在无法读取，因此不在这份备份中。
