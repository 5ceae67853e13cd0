# The library, its search, formations and the opening explorer.

## Formations

formations = { $cho }对{ $han }
formations-paired = { $both }（{ pairing }）
tag-formation = 阵形

## Search

search-games = 搜索：棋手、比赛、结果、阵形
search-found = 找到 { $count } 局
search-among = 在 { $count } 局中搜索
games-with-position = 含此局面的棋谱

## The library

library-loading = 正在读取棋谱…
importing = 正在添加：{ $count } 局
exporting = 正在导出：{ $count } 局
library-stop = 停止
imported-new = 已添加 { $count } 局
imported-known = 已有 { $count } 局
imported-broken = 无法读取 { $count } 局
imported-doubtful = 有提示 { $count } 局
imported-stopped = 已停止
pasted-games = 粘贴的棋谱
file-detail = 文件 · { $count } 局
file-incomplete = 未完成：请再打开一次
has-notes = 有笔记
remove-file = 移除此文件
ask-remove-file = 要从我的棋谱中移除此文件吗？
record-warnings = 请核对棋谱

## The explorer

explorer-book = 棋谱集
explorer-none = 没有从这里继续的棋谱。
explorer-closed = 对局进行中无法查看。
explorer-loading = 正在加载…
explorer-failed = 开局资料下载失败。
explorer-retry = 重试
explorer-move = { $move }。{ $games } 局。楚胜 { $cho }%，汉胜 { $han }%。
explorer-credit = 棋谱集 POBSIZ/JANGGI_DOT_COM 的 23,888 局

## Problems

problem-file-over-a-gigabyte = 文件超过 1 GB。
problem-too-many-files = 这些文件合计超过 256 MB，请分批打开。
problem-library-unchanged = 未能从存储中删除，空间可能已满。
problem-library-unavailable = 部分以前打开的棋谱现在无法读取，或来自更新的版本。它们保持原样。
problem-library-damaged = 部分以前打开的棋谱已损坏，已另行保管。再次打开那些文件即可恢复。
problem-library-full = 其余棋谱无法添加：上限为 1,000,000 局，浏览器中为 100,000 局。请先移除文件。
problem-import-interrupted = 添加文件时游戏被关闭。再次打开这些文件即可添加其余棋谱。
problem-import-incomplete = 部分棋谱无法读取或带有提示。再次打开文件即可查看。
problem-export-large = 导出的文件太大，无法在这里再次打开。桌面版可打开 1 GB 以内的文件。

## Sets

set = 合集
size-of-set = 合集 · { $count } 项
kept-set = 保存在我的棋谱中
empty-set = 打开棋谱，在“分发”中添加。
position-alone = 局面
add-study-to-set = 把棋谱加入合集
add-guess-to-set = 作为猜着题加入
add-position-to-set = 只加入此局面
choose-set = 加入哪个合集？
new-set = 新合集
name-of-set = 合集名称
rename-set = 改名
added-to-set = 已加入合集
open-set = 打开合集
next-study = 下一项
previous-study = 上一项
arrange-set = 移动或移除
move-up = 上移
move-down = 下移
remove-from-set = 从合集中移除
ask-remove-from-set = 确认移除
ask-delete-set = 要删除此合集吗？
ask-delete-set-detail = 我的棋谱中已有的会保留，其余一起删除。
long-set-link = 链接最多 60,000 个字符，放不下此合集。请发送文件。
problem-set-unnamed = 请输入合集名称。
problem-set-full = 合集最多 100 项、2 MB，每项最多 97 条信息。
problem-set-deleted = 已被删除。
problem-set-unreadable = 无法读取一个合集，已另行保留。
