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

## Review

analysing = 分析中 { $done } / { $count }
mistake = 失误
blunder = 败着
better-was = 更好的着法：{ $move }
try-again = 从这里重下
