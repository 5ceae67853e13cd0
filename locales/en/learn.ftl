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

## The lessons of assets/lessons.json

lesson-general = The general
lesson-general-text = You play the blue side, Cho. Your general steps along any line of its palace. Tap it, then tap the red horse to capture it.
lesson-guard = The guard
lesson-guard-text = A guard moves like the general, and never leaves the palace either. Capture the horse with your guard.
lesson-soldier = The soldier
lesson-soldier-text = A soldier steps forward or sideways, never back. Capture the piece beside it, then the one ahead.
lesson-chariot = The chariot
lesson-chariot-text = The strongest piece slides any distance along a line. Capture both red pieces in two moves.
lesson-cannon = The cannon
lesson-cannon-text = A cannon must jump exactly one piece, to move or to capture. Jump your soldier and take the chariot.
lesson-cannon-limits = Cannon and cannon
lesson-cannon-limits-text = A cannon can neither jump nor capture another cannon, so the chariot is safe. Find the capture that is allowed.
lesson-horse = The horse
lesson-horse-text = A horse goes one point straight, then one diagonally outward. Capture the soldier.
lesson-blocked-leg = A blocked leg
lesson-blocked-leg-text = A horse cannot jump. Your own soldier blocks its way to the chariot. Capture the piece that it can reach.
lesson-elephant = The elephant
lesson-elephant-text = An elephant goes one point straight, then two diagonally, and cannot jump either. Capture both red pieces.
lesson-diagonals = Palace diagonals
lesson-diagonals-text = Chariots, cannons and soldiers may also follow the diagonals of a palace. Capture the horse with your chariot.
lesson-check = Check
lesson-check-text = An attack on the general is check, “janggun”. Move your chariot so that it attacks the red general.
lesson-answer = Answering check
lesson-answer-text = Now you are in check, and must answer at once: “meonggun”. Step aside, or put a guard in the way.
lesson-checkmate = Checkmate
lesson-checkmate-text = A check with no answer wins the game. One chariot already cuts off the escape. Checkmate with the other.
lesson-pass = The pass
lesson-pass-text = Unless you are in check, you never have to move. Press Pass.
lesson-bikjang = Bikjang
lesson-bikjang-text = The generals face each other. Leave it so, and the game ends on points, which Han leads. Step aside or block the line.
lesson-points = Points
lesson-points-text = Chariot 13, cannon 7, horse 5, elephant and guard 3, soldier 2; Han adds 1.5. You trail 13 to 18.5. Take the lead with one capture.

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
