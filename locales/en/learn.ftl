learn = Learn
tutorial = Tutorial
mate-in = Mate in { $count }
solved-count = { $done } of { $count } done
contents = All lessons and puzzles
puzzle-number = Puzzle { $number }
solved = Solved
puzzle-text = You play { side }. Checkmate, whatever the defence. Moves allowed: { $count }.
missed = Not that move. Try another.
good-move = Good. Go on.
well-done = Well done!
skip = Skip
again = Once more
finish = Finish
first-game = Play level 1
problem-progress-unreadable = Your progress could not be read. It was kept aside.

## Handicaps

handicap = Handicap
handicap-detail = The stronger side gives up pieces. They count as captured, for points and for bikjang.
handicap-giver = Given by
handicap-first = First move
handicap-first-unavailable = Han only with a handicap
handicap-chariot = Chariots
handicap-cannon = Cannons
handicap-horse = Horses
handicap-elephant = Elephants
handicap-summary = { side } gives up, as if captured: { $pieces }
handicap-several = { $piece }×{ $count }
done = Done
