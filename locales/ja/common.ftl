## At hand whichever language is shown: for the language menu, the title and searching.

title = チャンギ
language-name = 日本語
side = { $side ->
    [cho] 楚
   *[han] 漢
}
role = { $role ->
    [general] 将
    [guard] 士
    [chariot] 車
    [cannon] 包
    [horse] 馬
    [elephant] 象
   *[soldier] { $side ->
        [cho] 卒
       *[han] 兵
    }
}
arrangement = { $arrangement ->
    [inner] 内象配置
    [outer] 外象配置
    [left] 左象配置
   *[right] 右象配置
}
result = { $winner ->
    [cho] 楚の勝ち
    [han] 漢の勝ち
   *[draw] 引き分け
}
formation = { $formation ->
    [gwima] 隅馬
    [wonangma] 鴛鴦馬
    [yanggwima] 両隅馬
    [myeonsang] 面象
   *[yanggwisang] 両隅象
}
pairing = { $pairing ->
    [matsang] 向かい象
   *[eotsang] すれ違い象
}
formation-of-side = { side }は{ $name }
# Other ways to ask for the same, with | between them.
search-arrangement = { $arrangement ->
    [inner] 内象
    [outer] 外象
    [left] 左象
   *[right] 右象
}
search-won = { side }勝ち|{ side }勝
search-lost = { side }の負け|{ side }負け
search-drawn = 引分
unfinished = 指しかけ
you-won = あなたの勝ち
you-lost = あなたの負け
