play-computer = 与电脑对弈
play-as = { $side ->
    [cho] 执楚（先手）
   *[han] 执汉（后手）
}
level = { $name }
computer-level = 电脑（{ $name }）
level-name-1 = 入门
level-name-2 = 新手
level-name-3 = 初级
level-name-4 = 中级
level-name-5 = 高级
level-name-6 = 高手
level-name-7 = 专家
level-name-8 = 最强
level-1 = 适合第一盘棋
level-2 = 常常看漏
level-3 = 会看你的应着
level-4 = 能算简单的战术
level-5 = 不会白白丢子
level-6 = 能算好几步
level-7 = 不放过小失误
level-8 = 算得最深
thinking = 电脑正在思考…
hint = 提示
problem-engine-unavailable = 无法载入电脑棋手。请检查网络后重试。
engine-down = 无法载入电脑棋手，正在重试…
options = 选项
easier = 简单些
harder = 难一些
any-formation = 任意布局
opponent-detail = 选择难度档位，以及想练习应对的布局。
plays-formation = 使用{ $name }布局
gave-up-formation = 电脑没能走成{ $name }布局。
three-wins = 三连胜！
three-losses = 三连败。
try-level = 试试{ $name }
offers-resignation = 电脑愿意认输。
offers-resignation-detail = 也可以继续下到将死。
play-on = 继续下
coach = 教练
coach-line = 在最容易的三个难度中，走出丢子的着法前会提醒你。
look-out = 小心！
left-hanging = 走这一着后，{ $by }可以吃掉 { $point } 的{ $taken }。
move-anyway = 仍然走

## Review

analysing = 分析中 { $done } / { $count }
mistake = 失误
blunder = 败着
better-was = 更好的着法：{ $move }
try-again = 从这里重下
summary = 总结
summary-coming = 正在生成总结…
accuracy = 准确率
mistakes = 失误
blunders = 败着
performance = { side }方：准确率 { $accuracy }% · 失误 { $mistakes } · 败着 { $blunders }
turning-point = 转折点是第 { $number } 着，{ $move }。
no-turning-point = 这盘棋并非由某一着决定。
next-mistake = 下一失误
show-why = 看原因
show-better = 更好的变化
refutation = 对方的惩罚
better-line = 更好的变化

## A player's own mistakes, as puzzles

learn-from-mistakes = 从失误中学习
find-better = 找出更好的着法
was-played = 第 { $number } 着走的是：{ $move }
not-that-one = 再试一着。
best-move = 这是最佳着法。
as-good = 这一着与最佳着法不相上下。
