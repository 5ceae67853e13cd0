## Why a move was a mistake. $by and $taken are pieces, and $count is the gaining side's own moves.

allows-checkmate = This allows checkmate in { $count }.
allows-bikjang = This lets { side } win on points by bikjang.
allows-points = This lets { side } win on points at the move limit.
allows-fork = This lets { side }’s { $by } fork the { $other } and the { $taken }.
allows-fork-alike = This lets { side }’s { $by } fork two { $taken }s.
allows-capture = This loses the { $taken } on { $point } to { side }’s { $by }.
allows-capture-later = In { $count } moves, this loses the { $taken } to { side }’s { $by }.
allows-trade = This loses the { $taken } on { $point } to { side }’s { $by }, for less in return.
allows-trade-later = In { $count } moves, this loses the { $taken } to { side }’s { $by }, for less in return.
misses-checkmate = This misses checkmate in { $count }.
misses-bikjang = This misses a win on points by bikjang.
misses-points = This misses a win on points at the move limit.
misses-fork = The { $by } could have forked the { $other } and the { $taken }.
misses-fork-alike = The { $by } could have forked two { $taken }s.
misses-capture = The { $by } could have taken the { $taken } on { $point }.
misses-capture-later = The { $by } could have won the { $taken } in { $count } moves.
misses-trade = The { $by } could have won the { $taken } on { $point }, giving up less.
misses-trade-later = The { $by } could have won the { $taken } in { $count } moves, giving up less.
weakens = This leaves a worse position than the best move does.
