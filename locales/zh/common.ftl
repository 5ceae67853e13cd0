## At hand whichever language is shown: for the language menu, the title and searching.

title = 朝鲜象棋
language-name = 中文
side = { $side ->
    [cho] 楚
   *[han] 汉
}
role = { $role ->
    [general] 将
    [guard] 士
    [chariot] 车
    [cannon] 包
    [horse] 马
    [elephant] 象
   *[soldier] { $side ->
        [cho] 卒
       *[han] 兵
    }
}
arrangement = { $arrangement ->
    [inner] 内象布局
    [outer] 外象布局
    [left] 左象布局
   *[right] 右象布局
}
result = { $winner ->
    [cho] 楚方胜
    [han] 汉方胜
   *[draw] 和棋
}
formation = { $formation ->
    [gwima] 士角马
    [wonangma] 鸳鸯马
    [yanggwima] 双士角马
    [myeonsang] 面象
   *[yanggwisang] 双士角象
}
pairing = { $pairing ->
    [matsang] 列象
   *[eotsang] 顺象
}
formation-of-side = { side }方{ $name }
# Other ways to ask for the same, with | between them.
search-arrangement = { $arrangement ->
    [inner] 内象
    [outer] 外象
    [left] 左象
   *[right] 右象
}
search-won = { side }胜
search-lost = { side }方负|{ side }负
search-drawn = 和局
unfinished = 未下完
you-won = 你赢了
you-lost = 你输了
