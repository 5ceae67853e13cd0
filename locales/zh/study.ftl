## Annotating

annotate = 评注
note = 笔记
mark = 符号
pen = 画笔
undo = 撤销
redo = 重做
rub-out = 擦除
side-line = 变着
next-side-line = 下一个变着
promote = 提升
make-main-line = 设为主线
delete-from-here = 从此处删除
edit-details = 编辑信息
not-kept = 未保存
how-to-draw = 拖动画箭头，点按画圆圈。
noted-mark = •
said-noted = 有笔记
said-arrow = { $colour }箭头，从 { $from } 到 { $to }
said-circle = { $colour }圆圈，{ $from }
colour-green = 绿色
colour-red = 红色
colour-blue = 蓝色
colour-yellow = 黄色

## Marks, by their numbers in PGN

mark-1 = 好棋
mark-3 = 妙手
mark-5 = 有趣
mark-6 = 疑问手
mark-2 = 失误
mark-4 = 败着
mark-18 = 楚胜势
mark-14 = 楚稍优
mark-10 = 均势
mark-15 = 汉稍优
mark-19 = 汉胜势

## The engine and the solver

analyse = 分析
engine = 引擎
openings = 开局
depth = 深度 { $depth }
side-mates-in = { side }：{ $count } 步杀
side-wins-in = { side }：{ $count } 步胜
no-help-while-live = 在线对局进行中无法使用。
solve = 解杀局
solve-detail = 寻找{ side }方最快的杀法。
solve-any-moves = 任意着法
solve-checks-only = 仅限连将
stop = 停止
solving = 搜索中… 已试局面：{ $count }
solving-stopped = 已停止。
no-mate-within = { $count } 步之内没有杀法。
no-mate-by-checks-within = { $count } 步之内没有连将杀。
solved-by-checks = { side }：连将 { $count } 步杀
show-solution = 查看解法
copy-problem-link = 复制题目链接
must-check = 每一步都必须将军。
escaped = 已无法按时将死。请悔棋再试别的着法。
no-solution = 此题无解。

## The editor

edit-position = 摆棋
study = 研究
play = 对局
tool-move = 移动
tool-remove = 移除
clear-board = 清空棋盘
starting-position = 初始局面
play-computer-as = 执{ side }与电脑对弈
how-to-shift = 随意移动棋子，或选择要放置的棋子。
how-to-remove = 点按要移除的棋子。
how-to-place = 点按要放置的位置：{ $piece }
needs-general = { side }方没有将。
too-many = { $piece }最多 { $count } 个。
outside-palace = { $point } 的将或士在九宫之外。
in-check-out-of-turn = { side }方正被将军，应由{ side }方走棋。
already-mate = { side }方已被将死。
problem-set-up-unreadable = 无法读取上次摆的局面，已另行保留。

## For a class

guess = 猜下一着
stop-guessing = 结束猜着
short-stop-guessing = 全部显示
guess-question = { turn }。请找出下一着。
guess-right = 走对了！
guess-told = 答案
guess-side-line = 这是变着。
guess-wrong = 不是这一着。再试一着。
guess-over = 这是最后一着。
guess-answer = 查看答案
short-guess-answer = 答案
guess-again = 再试一着
short-guess-again = 再试
autoplay = 自动播放
stop-autoplay = 停止自动播放
board-only = 只看棋盘
leave-board-only = 退出只看棋盘
hand-out = 分发
copy-guess-link = 复制猜着链接
