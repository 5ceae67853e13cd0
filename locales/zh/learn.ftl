learn = 学习
tutorial = 入门教程
mate-in = { $count }步杀
solved-count = 已完成 { $done } / { $count }
contents = 从列表中选择
puzzle-number = 第{ $number }题
solved = 已完成
puzzle-text = 你执{ side }。无论对方如何应对，请在{ $count }步内将死对方。
missed = 不是这一步，请再试试。
good-move = 很好，请继续。
well-done = 做得好！
skip = 跳过
again = 再来一次
finish = 完成
first-game = 与电脑下第一盘
problem-progress-unreadable = 无法读取学习进度，原记录已另行保存。

## The lessons of assets/lessons.json

lesson-general = 将
lesson-general-text = 你执蓝色的楚方。你的将可沿九宫内的线走一步。先点击它，再点红马把它吃掉。
lesson-guard = 士
lesson-guard-text = 士的走法与将相同，也不能出九宫。请用士吃掉马。
lesson-soldier = 卒与兵
lesson-soldier-text = 卒可向前或横走一步，不能后退。先吃旁边的棋子，再吃前面的。
lesson-chariot = 车
lesson-chariot-text = 车威力最大，可沿直线走任意远。请用两步吃掉两个红子。
lesson-cannon = 包
lesson-cannon-text = 包无论走子还是吃子，都要隔一个棋子。请隔着卒吃掉车。
lesson-cannon-limits = 包与包
lesson-cannon-limits-text = 包不能隔包，也不能吃包，所以吃不到车。请找出能吃的棋子。
lesson-horse = 马
lesson-horse-text = 马先直走一步，再向外斜走一步。请吃掉兵。
lesson-blocked-leg = 蹩马腿
lesson-blocked-leg-text = 马不能越子。自己的卒挡住了吃车的路。请吃掉马够得着的棋子。
lesson-elephant = 象
lesson-elephant-text = 象先直走一步，再斜走两步，同样不能越子。请吃掉两个红子。
lesson-diagonals = 九宫斜线
lesson-diagonals-text = 车、包、卒也可以沿九宫的斜线走。请用车吃掉马。
lesson-check = 将军
lesson-check-text = 攻击对方的将叫作将军。请走车，攻击红方的将。
lesson-answer = 应将
lesson-answer-text = 现在你被将军，必须立即应将。请躲开，或者用士挡住。
lesson-checkmate = 将死
lesson-checkmate-text = 将军而对方无法应将，就赢了。一个车已封住退路，请用另一个车将死。
lesson-pass = 虚着
lesson-pass-text = 只要没被将军，就可以不走棋。请按“虚着”。
lesson-bikjang = 照面
lesson-bikjang-text = 两将照面。若不化解，就按分数定胜负，而汉方领先。请躲开或挡住。
lesson-points = 分数
lesson-points-text = 车13分，包7分，马5分，象和士3分，卒2分；汉方另加1.5分。你以13比18.5落后，请吃一子反超。

## Handicaps

handicap = 让子
handicap-detail = 较强的一方让出棋子。在计分和照面规则中，让出的棋子视为已被吃掉。
handicap-giver = 让子方
handicap-first = 先行方
handicap-first-unavailable = 让子时汉方才可先行
handicap-chariot = 车
handicap-cannon = 包
handicap-horse = 马
handicap-elephant = 象
handicap-summary = { side }方让子（视为被吃）：{ $pieces }
handicap-several = { $piece }×{ $count }
done = 完成
