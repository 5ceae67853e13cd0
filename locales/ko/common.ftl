## At hand whichever language is shown: for the language menu, the title and searching.

title = 장기
language-name = 한국어
side = { $side ->
    [cho] 초
   *[han] 한
}
role = { $role ->
    [general] 궁
    [guard] 사
    [chariot] 차
    [cannon] 포
    [horse] 마
    [elephant] 상
   *[soldier] { $side ->
        [cho] 졸
       *[han] 병
    }
}
arrangement = { $arrangement ->
    [inner] 안상차림
    [outer] 바깥상차림
    [left] 왼상차림
   *[right] 오른상차림
}
result = { $winner ->
    [cho] 초 승리
    [han] 한 승리
   *[draw] 무승부
}
formation = { $formation ->
    [gwima] 귀마
    [wonangma] 원앙마
    [yanggwima] 양귀마
    [myeonsang] 면상
   *[yanggwisang] 양귀상
}
pairing = { $pairing ->
    [matsang] 맞상
   *[eotsang] 엇상
}
formation-of-side = { side } { $name }
# Other ways to ask for the same, with | between them.
search-arrangement = { $arrangement ->
    [inner] 안상
    [outer] 바깥상
    [left] 왼상
   *[right] 오른상
}
search-won = { side } 승
search-lost = { side } 패
search-drawn = 비김
unfinished = 두던 대국
you-won = 이겼습니다
you-lost = 졌습니다
