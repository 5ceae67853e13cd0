## Why a move is bad or good. $by, $piece and $other are pieces, $side is the side of $by, and $count is the
## gaining side's own moves.

## What a mistake allows

allows-checkmate = This allows checkmate in { $count }.
allows-bikjang = This lets { side } win on points by bikjang.
allows-passes = This lets { side } win on points by a second pass.
allows-points = This lets { side } win on points at the move limit.
allows-capture = This loses the { $piece } on { $point } to { side }’s { $by }.
allows-capture-later = In { $count } moves, this loses the { $piece } on { $point } to { side }’s { $by }.
allows-trade = This loses the { $piece } on { $point } to { side }’s { $by }, for less in return.
allows-trade-later = In { $count } moves, this loses the { $piece } to { side }’s { $by }, for less in return.
allows-fork = This lets { side }’s { $by } fork the { $other } and the { $piece }.
allows-fork-alike = This lets { side }’s { $by } fork two { $piece }s.
allows-double = This lets { side } attack the { $other } and the { $piece } at once.
allows-double-alike = This lets { side } attack two { $piece }s at once.
allows-pin = This loses the { $piece } on { $point }, pinned to the { $other }.
allows-skewer = This lets { side }’s { $by } attack the { $other }, with the { $piece } behind it.
allows-trap = This lets { side } trap the { $piece } on { $point }.

## What a mistake misses

misses-checkmate = This misses checkmate in { $count }.
misses-bikjang = This misses a win on points by bikjang.
misses-passes = This misses a win on points by a second pass.
misses-points = This misses a win on points at the move limit.
misses-capture = The { $by } could have taken the { $piece } on { $point }.
misses-capture-later = The { $by } could have won the { $piece } on { $point } in { $count } moves.
misses-trade = The { $by } could have won the { $piece } on { $point }, giving up less.
misses-trade-later = The { $by } could have won the { $piece } in { $count } moves, giving up less.
misses-fork = The { $by } could have forked the { $other } and the { $piece }.
misses-fork-alike = The { $by } could have forked two { $piece }s.
misses-double = One move could have attacked both the { $other } and the { $piece }.
misses-double-alike = One move could have attacked two { $piece }s.
misses-pin = A pin to the { $other } could have won the { $piece } on { $point }.
misses-skewer = The { $by } could have attacked the { $other }, with the { $piece } behind it.
misses-trap = The { $piece } on { $point } could have been trapped.

## What else is wrong with a move

flaw-blocks = This blocks the { $piece } on { $point }.
flaw-no-screen = This leaves the cannon on { $point } with no screen to jump.
flaw-shut-in = The chariot has little room on { $point }.
flaw-opens-file = This opens the file for the opposing chariot on { $point }.
flaw-general-out = This exposes the general at the front of the palace.
flaw-lone-soldier = This leaves the soldier on { $point } with no soldier beside it.
flaw-retreats = This sends the { $piece } back to the first rank.
flaw-idles = This passes when there is a better move to make.
flaw-exchanges = This gives the { $piece } for the { $other }, and the trade helps the opponent.
flaw-mate-threat = This lets { side } threaten checkmate with a move of the { $by }.
flaw-check = This exposes the general to check from { side }’s { $by }.
flaw-attack = This lets { side }’s { $by } attack the { $piece } on { $point }.
flaw-invasion = This lets { side }’s { $by } come in on { $point }.
neglects = There was a better move. { $purpose }
weakens = This leaves a worse position than the best move does.
playable = This is playable, but it is not the move that is asked for.

## What a good move wins

wins-checkmate = It leads to checkmate in { $count }.
wins-bikjang = It wins on points by bikjang.
wins-passes = It wins on points by a second pass.
wins-points = It wins on points at the move limit.
wins-capture = It wins the { $piece } on { $point }.
wins-capture-later = It wins the { $piece } in { $count } moves.
wins-trade = It wins the { $piece } on { $point }, giving up less.
wins-trade-later = It wins the { $piece } in { $count } moves, giving up less.
wins-fork = It forks the { $other } and the { $piece }.
wins-fork-alike = It forks two { $piece }s.
wins-double = It attacks the { $other } and the { $piece } at once.
wins-double-alike = It attacks two { $piece }s at once.
wins-pin = It wins the { $piece } on { $point }, pinned to the { $other }.
wins-skewer = It attacks the { $other }, with the { $piece } behind it.
wins-trap = It traps the { $piece } on { $point }.

## What else a good move does

purpose-stops-mate = It stops a threat of checkmate.
purpose-answers-check = It gets the general out of check.
purpose-answers-bikjang = It breaks the bikjang.
purpose-saves = It saves the { $piece } that is attacked on { $point }.
purpose-takes = It takes the { $piece } on { $point }.
purpose-threatens-mate = It threatens checkmate.
purpose-checks = It gives check, which must be answered.
purpose-attacks = It attacks the { $piece } on { $point }.
purpose-develops = It brings the { $piece } out from the first rank.
purpose-frees = It clears the way for the { $piece } on { $point }.
purpose-screens = It gives the cannon on { $point } a screen to jump.
purpose-opens-file = It opens the file for the chariot on { $point }.
purpose-centres-cannon = It puts a cannon at the front of the palace.
purpose-joins-soldiers = It puts two soldiers side by side, to guard each other.
purpose-shelters = It moves the general further back.
purpose-activates = It gives the { $piece } more room to move.
purpose-waits = It passes, and keeps every piece where it is.
purpose-improves = It is a quiet move that keeps the position together.
