tagline = 采用大韩将棋联盟计分规则的朝鲜象棋。
title-with-status = { $status } – { title }

## Names. Other messages use these with their own $side and $role.

arrangement-label = { arrangement }
rule-set = { $rules ->
    [federation] 联盟计分制
    [no-bikjang] 不计照面
    [modern] 现代规则
   *[traditional] 传统规则
}
rule-set-summary = { $rules ->
    [federation] 按分数定胜负，没有和棋。
    [no-bikjang] 按分数定胜负，两将可以照面。
    [modern] 韩国网上的下法：不计照面，最多200步。
   *[traditional] 照面或连续虚着为和棋。
}

## Buttons

rules = 规则
sound-on = 声音已开
sound-off = 声音已关
language = 语言
one-device = 双人对弈
next = 继续
start = 开始对局
back = 返回
close = 关闭
cancel = 取消
more = 更多
pass = 虚着
pass-unavailable = 被将军时不可用
take-back = 悔棋
propose = 按分数判定
propose-draw = 提和
accept = 接受
decline = 拒绝
resign = 认输
resign-as = { side }方认输
resign-for = 替{ side }方认输
flip = 翻转棋盘
new-game = 新对局
play-anyway = 结束对局
pass-anyway = 仍然虚着

## Set-up

choose-arrangement = 请{ side }方选择布局
arrangement-hint = 从自己的座位看，由左到右。
arrangement-hint-across = 左右以汉方的座位为准。
han-chose = 汉方选择了{ arrangement }。
first-mover = { side }方先行。
rule-set-heading = 对局规则
rule-set-choice = 规则：{ rule-set }

## Play

to-move = 走棋
turn = 轮到{ side }方
how-to-move = 先点棋子，再点有标记的位置。
last-move-was = 上一步：{ $move }
move-count = { $count } / { $limit }步
check-mark = 将军
call-check = 将军！
call-checkmate = 将死
janggun = 将军！
janggun-detail = { side }方必须应将。
meonggun = 应将！
meonggun-detail = 将军已化解。
meonggun-janggun = 应将，反将！
passed = { side }方虚着。
both-passed = 双方都已虚着，可以按分数判定。
two-passes = 双方连续虚着则对局结束，{ verdict }。
bikjang = 照面！
bikjang-detail = 两将相对。这一步若不化解，{ verdict }。
verdict = { $winner ->
    [cho] 楚方以分数获胜
    [han] 汉方以分数获胜
   *[draw] 本局为和棋
}
proposed = { $rules ->
    [traditional] { side }方提和。
   *[other] { side }方提议按分数判定。
}
proposed-detail = 若接受，{ verdict }。
declined = 提议已被拒绝。

## Questions

ask-new-game = 要开始新对局吗？
ask-new-game-detail = 本局还没有结束。本局会保留在“我的棋谱”中。
ask-bikjang = 要以照面结束对局吗？
ask-bikjang-detail = 两将仍然相对，因此{ verdict }。
ask-pass = 分数落后，仍要虚着吗？

## Results

won-by-checkmate = { result }
won-by-resignation = { result }
won-on-points = { side }方以分数获胜
result-reason = { $reason ->
    [checkmate] 将死。
    [bikjang] 照面未被化解。
    [passes] 双方连续虚着。
    [stalemate] 除虚着外无棋可走。
    [limit] 已走满{ $limit }步。
    [resignation] { side }方认输。
   *[agreement] 双方达成一致。
}
result-points = 楚{ $cho }分，汉{ $han }分。

## Refused moves

refused-game-over = 对局已经结束。
refused-no-piece = 请先选择自己的棋子。
refused-opponents-piece = 现在轮到{ side }方。
refused-own-piece = 那里有自己的棋子。
refused-wrong-shape = { $role ->
    [chariot] 车沿线直走。
    [cannon] 包沿线直走，须跳过一个棋子。
    [horse] 马先直走一步，再斜走一步。
    [elephant] 象先直走一步，再斜走两步。
    [soldier] 卒和兵向前或向旁走一步。
   *[other] 将和士沿九宫的线走一步。
}
refused-leaves-palace = 将和士不能离开九宫。
refused-backward = 卒和兵不能后退。
refused-blocked-leg = 途中有棋子蹩腿。
refused-blocked-line = 车不能跳过棋子。
refused-no-screen = 包需要跳过一个棋子。
refused-too-many-screens = 包只能跳过一个棋子。
refused-cannon-over-cannon = 包不能跳过包。
refused-cannon-takes-cannon = 包不能吃包。
refused-leaves-check = 这样走，自己会被将军。
refused-pass-in-check = 被将军时不能虚着。
refused-repetition = 同一局面不能出现第三次。
refused-fourth-repetition = 同一局面不能出现第四次。
refused-to-and-fro = 同一棋子不能第三次来回走。

## Problems

problem = 出现了问题
problem-settings-unreadable = 无法读取设置，已改用默认设置。原来的设置已另行保留。
problem-no-display = 朝鲜象棋无法打开窗口。请在装有X11或Wayland以及libxkbcommon库的桌面环境中运行。
problem-no-clipboard = 此桌面不允许游戏使用剪贴板。请打开文件，或直接输入。
problem-no-graphics = 没有可用的图形设备。请安装或更新显卡驱动（Linux上需要mesa-vulkan-drivers等Vulkan驱动）。
problem-language-unavailable = 无法下载该语言，请检查网络后重试。

## For screen readers

said-piece = { side }方{ role }
said-move = { $piece }从{ $from }到{ $to }
said-capture = { said-move }，吃{ $taken }
said-took-back = 已悔棋。
said-armed = { $action }？再点一次即确认。
board = 棋盘
