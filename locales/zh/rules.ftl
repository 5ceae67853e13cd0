rules-goal = 目标
rules-goal-text = 楚（青绿色）与汉（红色）轮流走棋，楚方先走。棋子放在线的交点上，走到对方棋子所在的点即可吃子。攻击对方的将，使它无路可逃，就是将死获胜。
rules-set-up = 开局之前
rules-set-up-text = 汉方先选择马和象的排列，楚方看过之后再选择自己的排列。
rules-piece = { $role ->
    [general] 将
    [guard] 士 · 3分
    [chariot] 车 · 13分
    [cannon] 包 · 7分
    [horse] 马 · 5分
    [elephant] 象 · 3分
   *[soldier] 卒和兵 · 2分
}
rules-piece-text = { $role ->
    [general] 画有斜线的方框叫九宫。将沿九宫的线走一步，不能离开九宫。
    [guard] 走法与将相同，也不能离开九宫。
    [chariot] 沿线走任意步数，直到被棋子挡住。也可以走九宫的斜线。
    [cannon] 无论走棋还是吃子，都要沿线恰好跳过一个棋子，也可以走九宫的斜线。包不能跳过包，也不能吃包。
    [horse] 先直走一步，再向外斜走一步。第一个点上有棋子就不能走。
    [elephant] 先直走一步，再向外斜走两步。途经的两个点上只要有棋子就不能走。
   *[soldier] 向前或向旁走一步，不能后退。在对方九宫里还可以沿斜线向前走。
}
rules-check = 将军与虚着
rules-check-text = 攻击将叫“将军”，化解它叫“应将”。任何一步都不能让自己的将受到攻击。没有被将军时，可以虚着，即停走一步。
rules-bikjang = 照面
rules-bikjang-text = 有棋子被吃之后，两将在同一直线上相对且中间无子，就是照面。下一步必须化解，否则对局结束，按分数判定。
rules-points = 分数
rules-points-text = 双方各自计算盘上棋子的分数。汉方后走，另加1.5贴分，所以不会同分。双方同意或走满400步时，也按分数判定。
rules-repetition = 重复局面
rules-repetition-text = 不能走子使同一局面第三次出现。双方都不足30分，或被将军而没有别的应法时除外。
rules-modern = 现代规则
rules-modern-text = “现代规则”是韩国网上的下法。不计照面，连续虚着或走满200步时按分数判定。除将和士以外，棋子不能在同样的两点之间第三次来回走，其间被将军或有吃子时除外。不论还剩多少分，同一局面都不能出现第四次。
rules-other-sets = 其他规则
rules-other-sets-text = “不计照面”允许两将相对。“传统规则”不按分数判定：照面（即使还没有吃子）、连续虚着、只能虚着、双方同意和走满400步都是和棋，重复局面也没有30分的例外。
rules-controls = 操作
rules-controls-text = 先点棋子，再点有标记的位置，也可以拖动棋子。再点一次该棋子即可取消。使用键盘时，方向键移动，Enter或Space选子和落子，Esc取消，Tab切换到按钮。
