# Reviewing together, and watchers.

review-together = 一起复盘
shared-review = 正在一起复盘
join-review = 加入复盘
to-the-study = 前往复盘
invited-to-position = 朋友摆好了这个局面，你执{ side }。
friend-sees-position = 朋友正在看局面，开始后即可对弈。
invite = 邀请朋友
accept-rematch = 接受再来一局
friend-here = 与朋友一起
friend-in-review = 与{ $name }一起
friend-not-in-review = { $name }没在看
edits-wait = 待发给朋友的修改太多
ask-leave-study = 复盘会留在我的棋谱中。要回来，请用房间号 { $code } 加入。

## Watchers

watch-link = 观战链接
watch-link-detail = 最多 20 人可用此链接观战。他们能看到双方名字，但不能下棋。
end-watch-link = 结束观战
end-watch-link-again = 再点一次即结束
watchers = { $count } 人观战
watching = 观战中
stop-watching = 退出观战
watch-review = 观看复盘
follow-players = 跟随棋手
watch-preparing = 棋手正在准备
watch-preparing-detail = 开始后会立即显示在这里。
watch-reviewing = 棋手正在复盘
watch-reviewing-detail = 你可以一起看。
watch-deserted = 棋手不在
watch-deserted-detail = 回来后即可继续。若一直没人，请要一个新链接。
watch-full = 已有 20 人观战
watch-full-detail = 有空位时会自动进入。
watch-closed = 观战已结束
watch-closed-detail = 棋手已关闭此链接。

## Problems

problem-bad-watch-link = 观战链接不完整或来自更新的版本，请让棋手重新发送。
problem-edit-refused = 加上朋友的修改后棋谱或笔记会过长，你的一处修改未能加入。
problem-line-kept = 朋友刚在该变化中写了笔记，因此没有删除。
problem-peer-too-fast = 对方设备发送修改过快，重新连接前将被忽略。
problem-review-unreadable = 本机上的共享复盘已损坏或来自更新的版本，已另行保存，将使用朋友的副本。
