## The lessons of assets/lessons.tsv

lesson-general = 将
lesson-general-text = 你执蓝色的楚方。你的将可沿九宫内的线走一步。先点击它，再点红马把它吃掉。
lesson-general-2 = 九宫边线的中点没有斜线。请吃掉够得着的棋子。
lesson-general-3 = 将不能走到受攻击的位置，而兵保护着象。请吃另一个棋子。

lesson-guard = 士
lesson-guard-text = 士的走法与将相同，也不能出九宫。请用士吃掉马。
lesson-guard-2 = 车在九宫外，士吃不到。请吃九宫内的棋子。
lesson-guard-3 = 沿着斜线走。请用士两步吃掉两个象。

lesson-soldier = 卒与兵
lesson-soldier-text = 卒可向前或横走一步，不能后退。先吃旁边的棋子，再吃前面的。
lesson-soldier-2 = 卒不能后退吃车。请吃掉够得着的棋子。
lesson-soldier-3 = 请用三步吃掉三个棋子。

lesson-chariot = 车
lesson-chariot-text = 车威力最大，可沿直线走任意远。请用两步吃掉两个红子。
lesson-chariot-2 = 车不能越子。请吃掉够得着的棋子。
lesson-chariot-3 = 车也能后退。请用三步吃掉三个棋子。

lesson-cannon = 包
lesson-cannon-text = 包无论走子还是吃子，都要隔一个棋子。请隔着卒吃掉车。
lesson-cannon-2 = 被隔的棋子叫包架，也可以是红子。请吃掉马。
lesson-cannon-3 = 请用两步吃掉车。每步都要有包架。

lesson-cannon-limits = 包与包
lesson-cannon-limits-text = 包不能隔包，也不能吃包，所以吃不到车。请找出能吃的棋子。
lesson-cannon-limits-2 = 有两个包架，但其中一个后面是包。请找出能吃的棋子。
lesson-cannon-limits-3 = 自己的包也不能当包架。请找出能吃的棋子。

lesson-horse = 马
lesson-horse-text = 马先直走一步，再向外斜走一步。请吃掉兵。
lesson-horse-2 = 第一步也可以横走。请用两步吃掉两个棋子。
lesson-horse-3 = 请用两步吃掉车。

lesson-blocked-leg = 蹩马腿
lesson-blocked-leg-text = 马不能越子。自己的卒挡住了吃车的路。请吃掉马够得着的棋子。
lesson-blocked-leg-2 = 红子也会蹩马腿。请吃掉马够得着的棋子。
lesson-blocked-leg-3 = 只有直走那一步上的棋子才会蹩马腿。请吃掉车。

lesson-elephant = 象
lesson-elephant-text = 象先直走一步，再斜走两步，同样不能越子。请吃掉两个红子。
lesson-elephant-2 = 途经的两点上只要有棋子，就走不了。请吃掉够得着的棋子。
lesson-elephant-3 = 象也能向旁边和后方走。请用两步吃掉两个棋子。

lesson-diagonals = 九宫斜线
lesson-diagonals-text = 车、包、卒也可以沿九宫的斜线走。请用车吃掉马。
lesson-diagonals-2 = 包隔着中心的棋子，从一角走到对角。请用包吃掉马。
lesson-diagonals-3 = 在红方九宫内，卒可以沿斜线前进。请吃掉士。

lesson-check = 将军
lesson-check-text = 攻击对方的将叫作将军。请走车，攻击红方的将。
lesson-check-2 = 请用马将军。
lesson-check-3 = 包将军也要有包架。请用包将军。

lesson-answer = 应将
lesson-answer-text = 现在你被将军，必须立即应将。请躲开，或者用士挡住。
lesson-answer-2 = 也可以吃掉将军的棋子。请应将。
lesson-answer-3 = 包把你的士当作包架。请撤掉包架，或者躲开。

lesson-checkmate = 将死
lesson-checkmate-text = 将军而对方无法应将，就赢了。一个车已封住退路，请用另一个车将死。

lesson-pass = 虚着
lesson-pass-text = 只要没被将军，就可以不走棋。请按“虚着”。

lesson-bikjang = 照面
lesson-bikjang-text = 两将照面。若不化解，就按分数定胜负，而汉方领先。请躲开或挡住。

lesson-points = 分数
lesson-points-text = 车13分，包7分，马5分，象和士3分，卒2分；汉方另加1.5分。你以13比18.5落后，请吃一子反超。
