## At hand whichever language is shown: for the language menu, the title and searching.

title = Janggi
language-name = English
side = { $side ->
    [cho] Cho
   *[han] Han
}
role = { $role ->
    [general] general
    [guard] guard
    [chariot] chariot
    [cannon] cannon
    [horse] horse
    [elephant] elephant
   *[soldier] soldier
}
arrangement = { $arrangement ->
    [inner] Inner elephants
    [outer] Outer elephants
    [left] Left elephants
   *[right] Right elephants
}
result = { $winner ->
    [cho] Cho wins
    [han] Han wins
   *[draw] Draw
}
formation = { $formation ->
    [gwima] Gwima
    [wonangma] Wonangma
    [yanggwima] Yanggwima
    [myeonsang] Myeonsang
   *[yanggwisang] Yanggwisang
}
pairing = { $pairing ->
    [matsang] Matsang
   *[eotsang] Eotsang
}
formation-of-side = { side }: { $name }
# Other ways to ask for the same, with | between them.
search-arrangement = { $arrangement ->
    [inner] inner
    [outer] outer
    [left] left
   *[right] right
}
search-won = { side } won|{ side } win
search-lost = { side } lost|{ side } loses
search-drawn = drawn|draws
unfinished = Unfinished
you-won = You won
you-lost = You lost
