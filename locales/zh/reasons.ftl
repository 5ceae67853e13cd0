## Why a move was a mistake. $by and $taken are pieces, and $count is the gaining side's own moves.

allows-checkmate = 这会让对方 { $count } 步杀。
allows-bikjang = 这会让{ side }方借照面按分数获胜。
allows-points = 这会让{ side }方在着数上限按分数获胜。
allows-fork = 这会让对方的{ $by }同时捉{ $other }和{ $taken }。
allows-fork-alike = 这会让对方的{ $by }捉双{ $taken }。
allows-capture = { $point }的{ $taken }会被对方的{ $by }吃掉。
allows-capture-later = { $count } 步后，{ $taken }会被对方的{ $by }吃掉。
allows-trade = { $point }的{ $taken }会被对方的{ $by }吃掉，兑子吃亏。
allows-trade-later = { $count } 步后，{ $taken }会被对方的{ $by }吃掉，兑子吃亏。
misses-checkmate = 错过了 { $count } 步杀。
misses-bikjang = 错过了借照面按分数获胜的机会。
misses-points = 错过了在着数上限按分数获胜的机会。
misses-fork = 本可以用{ $by }同时捉{ $other }和{ $taken }。
misses-fork-alike = 本可以用{ $by }捉双{ $taken }。
misses-capture = 本可以用{ $by }吃掉{ $point }的{ $taken }。
misses-capture-later = 本可以在 { $count } 步内用{ $by }吃掉{ $taken }。
misses-trade = 本可以用{ $by }吃掉{ $point }的{ $taken }，兑子占优。
misses-trade-later = 本可以在 { $count } 步内用{ $by }吃掉{ $taken }，兑子占优。
weakens = 局面会比最佳着法差。
