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
level-8 = 每步深思数秒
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
three-wins = 三连胜！
three-losses = 三连败。
try-level = 试试{ $name }
offers-resignation = 电脑愿意认输。
offers-resignation-detail = 也可以继续下到将死。
play-on = 继续下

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

## Why a move was a mistake. $by and $taken are pieces, and $count is the gaining side's own moves.

allows-checkmate = 这会让对方 { $count } 步杀。
allows-bikjang = 这会让{ side }方借照面按分数获胜。
allows-points = 这会让{ side }方在着数上限按分数获胜。
allows-fork = 这会让对方的{ $by }同时捉{ $other }和{ $taken }。
allows-fork-alike = 这会让对方的{ $by }捉双{ $taken }。
allows-capture = { $point }的{ $taken }会被对方的{ $by }吃掉。
allows-capture-later = { $count } 步后，{ $taken }会被对方的{ $by }吃掉。
allows-trade = { $point }的{ $taken }会被对方的{ $by }吃掉，兑子吃亏。
allows-trade-later = { $count } 步后，{ $taken }会被对方的{ $by }吃掉，兑子吃亏。
misses-checkmate = 错过了 { $count } 步杀。
misses-bikjang = 错过了借照面按分数获胜的机会。
misses-points = 错过了在着数上限按分数获胜的机会。
misses-fork = 本可以用{ $by }同时捉{ $other }和{ $taken }。
misses-fork-alike = 本可以用{ $by }捉双{ $taken }。
misses-capture = 本可以用{ $by }吃掉{ $point }的{ $taken }。
misses-capture-later = 本可以在 { $count } 步内用{ $by }吃掉{ $taken }。
misses-trade = 本可以用{ $by }吃掉{ $point }的{ $taken }，兑子占优。
misses-trade-later = 本可以在 { $count } 步内用{ $by }吃掉{ $taken }，兑子占优。
weakens = 局面会比最佳着法差。

## A player's own mistakes, as puzzles

learn-from-mistakes = 从失误中学习
find-better = 找出更好的着法
was-played = 第 { $number } 着走的是：{ $move }
not-that-one = 再试一着。
best-move = 这是最佳着法。
as-good = 这一着与最佳着法不相上下。
