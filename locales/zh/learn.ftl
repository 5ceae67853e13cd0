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
