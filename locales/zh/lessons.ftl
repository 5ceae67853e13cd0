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

lesson-free-piece = 白吃一子
lesson-free-piece-text = 走棋前，先看能吃哪个棋子。没有保护的棋子可以白吃。请用车吃掉它。
lesson-free-piece-2 = 请找出能白吃的棋子，吃掉它。
lesson-free-piece-3 = 象能走到的地方容易看漏。请白吃一子。

lesson-protected = 有没有保护？
lesson-protected-text = 吃子前，先看会不会被吃回。你的车捉着两个棋子，请吃没有保护的那个。
lesson-protected-2 = 吃其中一个象会丢马。请吃另一个。
lesson-protected-3 = 包能从远处保护。请吃真正没有保护的棋子。

lesson-values = 棋子的大小
lesson-values-text = 车13分，包7分，马5分，象和士3分，卒2分。马能吃两个棋子，请吃分数高的。
lesson-values-2 = 即使有保护，用小子换大子也合算。请用7分换13分。
lesson-values-3 = 白吃一个兵，还是吃有保护的包？请选得分多的。

lesson-move-away = 躲开攻击
lesson-move-away-text = 汉方每走一步，都要看它在捉哪个棋子。这个兵正在捉你的马。请把马走到安全的位置。
lesson-move-away-2 = 这个象在捉哪个棋子？请保住它。
lesson-move-away-3 = 你有一个棋子被捉。请找出来，保住它。

lesson-protect = 保护和挡路
lesson-protect-text = 不一定要逃。并排的卒能互相保护。车正在捉单个的卒，请保住它。
lesson-protect-2 = 马挡在将的前面，不能走开。请保护它。
lesson-protect-3 = 象同时捉两个马。请挡住它的路，把两个都保住。

lesson-exchange = 计算交换
lesson-exchange-text = 数一数攻击和保护的棋子。你有两个棋子捉马，汉方只有一个车保护。请吃掉马。
lesson-exchange-2 = 你有两个棋子能吃马。请先用小子吃。
lesson-exchange-3 = 该吃哪个象？请分别算一算，多得一子。

lesson-horse-fork = 马捉双
lesson-horse-fork-text = 捉双是同时攻击两个棋子，对方只能逃一个。请将军的同时捉车，再吃掉车。
lesson-horse-fork-2 = 捉双不一定要将军。请用马同时捉包和象。
lesson-horse-fork-3 = 请找出捉双，吃掉车。

lesson-elephant-fork = 象捉双
lesson-elephant-fork-text = 象能同时捉两个很远的棋子。请将军的同时捉车，再吃掉车。
lesson-elephant-fork-2 = 请找出捉双，吃掉车。
lesson-elephant-fork-3 = 请同时捉马和包，再吃掉没逃的那个。

lesson-chariot-fork = 车、卒捉双
lesson-chariot-fork-text = 车能同时攻击几个方向。请把车走到将和马之间，再吃掉马。
lesson-chariot-fork-2 = 请一步捉两个没有保护的棋子，再吃掉一个。
lesson-chariot-fork-3 = 卒也能捉双。请用这个卒同时捉两个棋子。

lesson-cannon-fork = 包捉双
lesson-cannon-fork-text = 有两个包架，包就能捉双，汉方的棋子也能当包架。请将军的同时捉车，再吃掉车。
lesson-cannon-fork-2 = 刚隔过的棋子，回头还能当包架。请吃掉车。
lesson-cannon-fork-3 = 请一步同时捉象和马。

lesson-pin = 牵制
lesson-pin-text = 挡在将前的棋子被牵制，不能离开这条线。请用车牵制马，让它逃不掉。
lesson-pin-2 = 这个马被牵制，但有保护。请再用小子捉它。
lesson-pin-3 = 被牵制的马保护不了别的棋子。请吃掉它保护不了的那个。

lesson-skewer = 将后面的棋子
lesson-skewer-text = 将一躲开，后面的棋子就能吃了。请先将军，再吃掉车。
lesson-skewer-2 = 请从正确的方向将军，吃掉车。
lesson-skewer-3 = 哪个棋子和将在一条线上？请吃掉它。

lesson-discovery = 闪击
lesson-discovery-text = 马一走开，后面的车就将军。请走马捉汉方的车，再吃掉它。
lesson-discovery-2 = 这次请用马将军，再用车吃子。
lesson-discovery-3 = 请闪开将军，吃掉车。

lesson-screens = 包架
lesson-screens-text = 包对着将，但没有包架。请做一个同时捉车的包架，再吃掉车。
lesson-screens-2 = 两个包架就多了。请走开一个，同时捉车，再吃掉车。
lesson-screens-3 = 请走开一个包架并将军，再用包吃子。

lesson-trap = 无路可走
lesson-trap-text = 无路可走的棋子，一捉就死。这个车被自己的棋子挡住了。请用马捉它。
lesson-trap-2 = 没有包架的包走不了。请在汉方做包架之前捉它。
lesson-trap-3 = 角上的马只有两条出路。请捉它，同时封住两条路。

lesson-defender = 去掉保护
lesson-defender-text = 只有马保护着象。先兑马，象就能白吃。请吃掉象。
lesson-defender-2 = 马保护着包。请用卒捉马，必能得一子。
lesson-defender-3 = 这个车保护着两个棋子。请先兑子把它引开，再吃另一个。

lesson-edge-soldier = 打开车路
lesson-edge-soldier-text = 开局时，自己的卒挡着车。多数对局从横走边卒开始。请打开一条车路。
lesson-edge-soldier-2 = 汉方打开了一边，你在同一边打开就会丢车。请打开另一边。
lesson-edge-soldier-3 = 汉方打开了同一条线。请不要错过。

lesson-horses-out = 先出马
lesson-horses-out-text = 马要先出，它能保护卒，也能当包架。请把这个马走到能保护中卒的位置。
lesson-horses-out-2 = 请把这个马向中间走，不要走到边上。
lesson-horses-out-3 = 士旁边的马可以走到九宫的前角。请走到那里。

lesson-centre-cannon = 中包
lesson-centre-cannon-text = 将前面的包能守住中路，因为对方的包不能隔它，也不能吃它。请隔着马走到那里。
lesson-centre-cannon-2 = 汉方的包已经到了中路。请把你的包也走到将前。
lesson-centre-cannon-3 = 分两步：先用这个马做包架，再把包走到将前。

lesson-link-soldiers = 卒要相连
lesson-link-soldiers-text = 卒不能后退，不要随意前进。并排的卒能互相保护。请把中卒走到另一个卒旁边。
lesson-link-soldiers-2 = 请把这个卒和旁边的卒连起来。另一条车路也就打开了。
lesson-link-soldiers-3 = 汉方有一个兵落单，没有保护。请吃掉它。

lesson-elephants-out = 出象
lesson-elephants-out-text = 象需要空间。中卒已经让开，那里是个好位置。请把象走过去。
lesson-elephants-out-2 = 请把这个象走到两个卒之间，让卒保护它。
lesson-elephants-out-3 = 分两步：先把中卒向左走，再把象走到它原来的位置。

lesson-shelter = 将的防守
lesson-shelter-text = 将在九宫中心，每个方向都可能被将军。出子以后，请把将向正后方退一步。
lesson-shelter-2 = 将已经退后。请把士走到将前面的九宫中心。
lesson-shelter-3 = 也可以让将留在中心，把士放在旁边。请把这个士向前走一步。

lesson-chariots-out = 出车
lesson-chariots-out-text = 角上的车作用不大。在卒前面的那条横线上，它能左右调动。请把这个车走到那里。
lesson-chariots-out-2 = 马和包走开后，旁边的直线空了。请把这个车走到那条线上。
lesson-chariots-out-3 = 别的棋子已经出动。请把车路已通的车走到卒前面的那条横线上。

lesson-early-traps = 开局的失误
lesson-early-traps-text = 角上的车最容易被包打。汉方的包正隔着兵捉你的车。请保住车。
lesson-early-traps-2 = 这次是汉方没注意你的包。请吃掉车。
lesson-early-traps-3 = 汉方的车出得太随意。用哪个棋子能吃掉它？

lesson-gwima = 士角马
lesson-gwima-text = 士角马是最常见的布局，一个马站在九宫的角上。请先打开左边的车路，再把右马向中间走。
lesson-gwima-2 = 请把包走到将前。
lesson-gwima-3 = 布局因这一步得名：请把另一个马走到九宫的前角。
lesson-gwima-4 = 请把中卒向右走，再把象走到它原来的位置。

lesson-wonangma = 鸳鸯马
lesson-wonangma-text = 鸳鸯马的两个马互相保护，从内象布局开始。请把右马向中间走，再把包走到将前。
lesson-wonangma-2 = 请把另一个马也向中间走。
lesson-wonangma-3 = 给马让出位置：请横走中卒。
lesson-wonangma-4 = 请把这个马走到中路，让两个马互相保护。

lesson-yanggwima = 双士角马
lesson-yanggwima-text = 双士角马在九宫的两个前角各放一个马，从外象布局开始。请把左马走到前角。
lesson-yanggwima-2 = 请隔着这个马，把包走到将前。
lesson-yanggwima-3 = 请把另一个马走到另一个前角。

lesson-myeonsang = 面象
lesson-myeonsang-text = 面象把象放在将前，两个包都能用来进攻。请先把这个马走到九宫的前角。
lesson-myeonsang-2 = 请用左包隔着马走，让两个包并排。
lesson-myeonsang-3 = 现在请把象走到将前。

lesson-yanggwisang = 双士角象
lesson-yanggwisang-text = 双士角象比较少见，在九宫的两个前角各放一个象。请把右马向中间走，再把包走到将前。
lesson-yanggwisang-2 = 将和士挡着左象。请把将向正后方退一步，再把左士向正前方走一步。
lesson-yanggwisang-3 = 路通了。请把左象走到九宫另一边的前角。
lesson-yanggwisang-4 = 请把右士向正前方走一步，再把右象走到另一个前角。

lesson-two-chariots = 双车
lesson-two-chariots-text = 一个车封住退路，另一个车将军。中路已经被你控制。请一步将死。
lesson-two-chariots-2 = 两个车轮流将军。请两步将死。
lesson-two-chariots-3 = 车在九宫的角上还能控制斜线。请两步将死。

lesson-palace-centre = 九宫中心
lesson-palace-centre-text = 车在九宫中心能攻击九宫的每一点。只要吃不掉它，就是将死。请一步将死。
lesson-palace-centre-2 = 象能从远处保护九宫中心。请一步将死。
lesson-palace-centre-3 = 把士一个个吃掉。请两步将死。

lesson-chariot-soldier = 车卒配合
lesson-chariot-soldier-text = 卒进了九宫威力就很大。这个卒控制着中心，将不能向前走。请一步将死。
lesson-chariot-soldier-2 = 这次由卒将军，车来保护。请一步将死。
lesson-chariot-soldier-3 = 用卒把将赶到底线。请两步将死。

lesson-horse-chariot = 车马配合
lesson-horse-chariot-text = 马能在九宫外将军，士吃不到它。车已经封住退路。请一步将死。
lesson-horse-chariot-2 = 先用马赶将，再用车将死。请两步将死。
lesson-horse-chariot-3 = 这次先走车。请两步将死。

lesson-elephant-chariot = 车象配合
lesson-elephant-chariot-text = 象能从远处将军。将唯一的空位已被车控制。请一步将死。
lesson-elephant-chariot-2 = 这里由象封住退路。请一步将死。
lesson-elephant-chariot-3 = 把将赶到象能将军的位置。请两步将死。

lesson-cannon-mate = 用包将死
lesson-cannon-mate-text = 包走动要包架，将军也要包架。车已经控制中路。请一步将死。
lesson-cannon-mate-2 = 包已经到位，只差包架。请一步将死。
lesson-cannon-mate-3 = 这个包多了一个包架。请一步将死。

lesson-double-check = 双将
lesson-double-check-text = 两个棋子同时将军，只吃掉或挡住一个没有用。请用双将将死。
lesson-double-check-2 = 车可以一边将军，一边当包架。请一步将死。
lesson-double-check-3 = 从双将开始。请两步将死。

lesson-smothered = 闷杀
lesson-smothered-text = 将的旁边全是汉方自己的棋子。只要将军挡不住，就是将死。请一步将死。
lesson-smothered-2 = 一个象也能做到。请一步将死。
lesson-smothered-3 = 这个士离不开它的直线，正好当包架。请一步将死。

lesson-sacrifice = 弃车
lesson-sacrifice-text = 只要能将死，弃哪个棋子都可以。弃一个车引开这个士，给另一个车让路。请两步将死。
lesson-sacrifice-2 = 车的后面还有一个车。请两步将死。
lesson-sacrifice-3 = 该先走哪个车？请两步将死。

lesson-quiet-move = 先不将军
lesson-quiet-move-text = 将军常常只是把将赶走。先不将军，再调一个棋子过来。请两步将死。
lesson-quiet-move-2 = 先封住将的退路。请两步将死。
lesson-quiet-move-3 = 先用马控制九宫中心。请两步将死。

lesson-two-soldiers = 双卒
lesson-two-soldiers-text = 两个卒就能将死单将。一个占九宫中心，另一个保护它。请一步将死。
lesson-two-soldiers-2 = 先让另一个卒进九宫。请两步将死。
lesson-two-soldiers-3 = 卒不能后退，不要走过头。请两步将死。

lesson-horse-soldier = 马卒配合
lesson-horse-soldier-text = 马和卒能将死单将。马保护九宫中心，卒走进去。请一步将死。
lesson-horse-soldier-2 = 马已经到位。请两步将死。
lesson-horse-soldier-3 = 这次马还很远。请三步将死。

lesson-stop-mate = 防止被将死
lesson-stop-mate-text = 这些杀法对你也一样。你的将被自己的棋子挡住，马下一步就能将死。请防住。
lesson-stop-mate-2 = 汉方下一步要吃士将死。请防住，不要丢子。
lesson-stop-mate-3 = 请找出汉方的杀着并防住，不要丢子。

lesson-using-bikjang = 利用照面
lesson-using-bikjang-text = 分数领先时，汉方化解不了照面，你就赢了。车已经控制中路。请让两将照面。
lesson-using-bikjang-2 = 你领先，汉方必须立即化解照面。请走开马形成照面，吃掉车。
lesson-using-bikjang-3 = 这次你落后，必须化解照面。马也正被捉。请一步解决两个问题。
