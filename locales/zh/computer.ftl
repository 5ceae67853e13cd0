play-computer = 与电脑对弈
play-as = 执{ side }
level = { $level }级
computer-level = 电脑{ $level }级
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
