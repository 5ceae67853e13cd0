continue = 继续对局
home = 首页
settings = 设置
notation-korean = 韩式
notation-algebraic = 代数

## Lists

my-games = 我的棋谱
no-games = 你下过的每一局都会保存在这里。
length = { $count } 步
played-online = 在线，执{ side }
search = 在 { $count } 局中搜索
no-match = 没有符合的棋谱。
delete = 删除
ask-delete = 要删除这局棋吗？

## Replay

moves = 着法
review = 复盘
looking-back = 正在回看
trying-moves = 正在试下
place-in-game = 第 { $ply } / { $count } 步
back-to-game = 回到对局
back-to-record = 回到棋谱
play-from-here = 从这里下
first-move = 到开头
previous-move = 上一步
next-move = 下一步
last-move = 到最后
details = 对局信息
comment = 评注
tag-cho = 楚方
tag-han = 汉方
tag-event = 赛事
tag-round = 轮次
tag-date = 日期
tag-site = 地点
tag-time-control = 时限
tag-result = 结果
tag-result-text = 棋谱所记结果

## Opening and exporting

open = 打开棋谱
open-detail = 可打开 .gib 或 PGN 棋谱、FEN 或链接，也可把文件拖到这里。
open-detail-no-drop = 可打开 .gib 或 PGN 棋谱、FEN 或链接。
choose-file = 选择文件
paste-here = 或粘贴到这里
open-button = 打开
ask-open = 要打开这份棋谱吗？
game-records = 棋谱
export = 导出
save-gib = 保存为 .gib
save-pgn = 保存为 PGN
export-all = 全部导出
copy-pgn = 复制 PGN
share-pgn = 分享 PGN
no-downloads = 此浏览器无法保存文件。请把文本存入备忘录，需要时粘贴到“打开棋谱”。
copy-fen = 复制 FEN
saved-to-downloads = 文件已保存到下载文件夹或主文件夹。
long-link = 链接很长，聊天软件可能截断。用文件更稳妥。
unwritable = 此格式无法保存 { $character } 等字符。在这里可原样打开，在其他程序中则显示为数字。

## Problems

broken-game = 无法读取的棋谱
problem-at-move = 第 { $number } 步（{ $quote }）：{ $cause }
problem-in = “{ $quote }”：{ $cause }
cause-unreadable = 这不是有效的着法。
cause-impossible = 没有棋子能这样走。
cause-ambiguous = 不止一个棋子能这样走。
cause-too-long = 棋谱最多 2,000 步。
cause-too-many-moves = 连同变着最多 10,000 步。
cause-note-too-long = 一条笔记最多 20,000 字。
cause-too-much-text = 一份棋谱的笔记合计最多 300,000 字。
cause-too-many-shapes = 每步最多 64 个箭头和圆圈，符号也最多 64 个。
cause-tag-too-long = 名字或信息最多 200 字。
cause-too-many-tags = 一份棋谱最多 100 项信息。
cause-large-game = 一份棋谱最多 16 MB。
cause-unclosed-comment = 评注的括号没有闭合。
cause-position = 初始局面无效。
cause-other-game = 这不是朝鲜象棋的棋谱。
cause-damaged-link = 链接不完整或已损坏。
cause-newer-link = 此链接需要更新的版本。
cause-damaged-record = 棋谱已损坏。
cause-newer-record = 此棋谱需要更新的版本。
cause-large-link = 链接的内容超过 2 MB，请改用文件。
cause-unused = 这部分未被采用。
cause-broken-side-line = 这步棋无法走出，变着只读到它之前。
cause-moves-in-note = 这些着法保存为笔记，而非变着。
cause-ranks-from-one = 无法确定行号从 0 还是从 1 开始，已按从 1 开始读取。请核对着法。
cause-ranks-from-zero = 无法确定行号从 0 还是从 1 开始，已按从 0 开始读取。请核对着法。
cause-closing-pass = 被将军时不能停着，因此略去了最后这一步。
cause-guessed-arrangement = 棋谱未注明马象布局，且不止一种与着法相符。请核对初始局面。
cause-not-arrangement = 这不是布局，已当作棋手的名字。
cause-guessed-turn = 未注明轮到哪方，已按楚方先走。
cause-unknown-rules = 无法识别此规则。
cause-other-piece = 所写的棋子与走动的棋子不符。
cause-garbled = 部分文字无法读取。请把文件存为 UTF-8 后重新打开。
cause-after-passes = pychess 在双方连续停着时终局，不会接受此 PGN。
cause-through-bikjang = pychess 在两将照面时终局，不会接受此 PGN。
problem-no-game = 其中没有 .gib 或 PGN 棋谱、FEN 或链接。
problem-file-unreadable = 无法读取文件。
problem-file-too-large = 文件超过 64 MB。
problem-file-unwritten = 无法保存文件。
problem-no-file-dialog = 此系统没有文件对话框。请把文件拖入窗口，或粘贴其内容。
problem-no-file-dialog-or-drop = 此系统没有文件对话框。请粘贴文件的内容。
problem-nothing-to-export = 还没有可导出的棋谱。
problem-font-unavailable = 无法下载姓名和评注所用的字体，部分文字无法显示。
