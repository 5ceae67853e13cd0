## The lessons of assets/lessons.tsv

lesson-general = The general
lesson-general-text = You play the blue side, Cho. Your general steps along any line of its palace. Tap it, then tap the red horse to capture it.
lesson-general-2 = From the middle of a palace edge there is no diagonal. Capture the piece that you can reach.
lesson-general-3 = A general may not step into an attack, and the soldier protects the elephant. Capture the other piece.

lesson-guard = The guard
lesson-guard-text = A guard moves like the general, and never leaves the palace either. Capture the horse with your guard.
lesson-guard-2 = The chariot is outside the palace, so your guard cannot take it. Capture the piece inside.
lesson-guard-3 = Follow the diagonals. Capture both elephants with your guard, in two moves.

lesson-soldier = The soldier
lesson-soldier-text = A soldier steps forward or sideways, never back. Capture the piece beside it, then the one ahead.
lesson-soldier-2 = Your soldier cannot go back for the chariot. Capture the piece that it can reach.
lesson-soldier-3 = Capture three pieces in three moves.

lesson-chariot = The chariot
lesson-chariot-text = The strongest piece slides any distance along a line. Capture both red pieces in two moves.
lesson-chariot-2 = A chariot cannot jump. Capture the piece that it can reach.
lesson-chariot-3 = It goes backward too. Capture three pieces in three moves.

lesson-cannon = The cannon
lesson-cannon-text = A cannon must jump exactly one piece, to move or to capture. Jump your soldier and take the chariot.
lesson-cannon-2 = The piece that it jumps is its screen, and may be red too. Capture the horse.
lesson-cannon-3 = Capture the chariot in two moves. Each needs a screen.

lesson-cannon-limits = Cannon and cannon
lesson-cannon-limits-text = A cannon can neither jump nor capture another cannon, so the chariot is safe. Find the capture that is allowed.
lesson-cannon-limits-2 = You have two screens, but a cannon stands behind one. Find the capture that is allowed.
lesson-cannon-limits-3 = Your own cannon is no screen either. Find the capture that is allowed.

lesson-horse = The horse
lesson-horse-text = A horse goes one point straight, then one diagonally outward. Capture the soldier.
lesson-horse-2 = The first step may be sideways too. Capture two pieces in two moves.
lesson-horse-3 = Capture the chariot in two moves.

lesson-blocked-leg = A blocked leg
lesson-blocked-leg-text = A horse cannot jump. Your own soldier blocks its way to the chariot. Capture the piece that it can reach.
lesson-blocked-leg-2 = A red piece blocks just as well. Capture the piece that your horse can reach.
lesson-blocked-leg-3 = Only a piece on the straight step blocks a horse. Capture the chariot.

lesson-elephant = The elephant
lesson-elephant-text = An elephant goes one point straight, then two diagonally, and cannot jump either. Capture both red pieces.
lesson-elephant-2 = A piece on either point that it passes blocks it. Capture the piece that it can reach.
lesson-elephant-3 = It also goes sideways and back. Capture two pieces in two moves.

lesson-diagonals = Palace diagonals
lesson-diagonals-text = Chariots, cannons and soldiers may also follow the diagonals of a palace. Capture the horse with your chariot.
lesson-diagonals-2 = A cannon goes from corner to corner, over a piece in the centre. Capture the horse with it.
lesson-diagonals-3 = In the red palace, your soldier may go diagonally forward. Capture the guard.

lesson-check = Check
lesson-check-text = An attack on the general is check, “janggun”. Move your chariot so that it attacks the red general.
lesson-check-2 = Give check with your horse.
lesson-check-3 = A cannon needs a screen to give check too. Give check with yours.

lesson-answer = Answering check
lesson-answer-text = Now you are in check, and must answer at once: “meonggun”. Step aside, or put a guard in the way.
lesson-answer-2 = You may also capture the piece that gives check. Get out of check.
lesson-answer-3 = The cannon uses your guard as its screen. Take the screen away, or step aside.

lesson-checkmate = Checkmate
lesson-checkmate-text = A check with no answer wins the game. One chariot already cuts off the escape. Checkmate with the other.

lesson-pass = The pass
lesson-pass-text = Unless you are in check, you never have to move. Press Pass.

lesson-bikjang = Bikjang
lesson-bikjang-text = The generals face each other. Leave it so, and the game ends on points, which Han leads. Step aside or block the line.

lesson-points = Points
lesson-points-text = Chariot 13, cannon 7, horse 5, elephant and guard 3, soldier 2; Han adds 1.5. You trail 13 to 18.5. Take the lead with one capture.
