rules-goal = The goal
rules-goal-text = Two sides, Cho (blue-green) and Han (red), take turns, and Cho begins. Pieces stand where the lines cross, and capture by landing on an opposing piece. Attack the opposing general so that it has no escape, and you win.
rules-set-up = Before the first move
rules-set-up-text = Han chooses the order of its horses and elephants. Cho sees that choice, then makes its own.
rules-piece = { $role ->
    [general] General
    [guard] Guard · 3 points
    [chariot] Chariot · 13 points
    [cannon] Cannon · 7 points
    [horse] Horse · 5 points
    [elephant] Elephant · 3 points
   *[soldier] Soldier · 2 points
}
rules-piece-text = { $role ->
    [general] Steps one point along a line of the palace, the box with the cross, and never leaves it.
    [guard] Steps like the general, and also stays in the palace.
    [chariot] Slides any distance along a line, palace diagonals included, until a piece is in the way.
    [cannon] Travels along a line, palace diagonals included, and must jump exactly one piece to move or capture. It can neither jump nor capture another cannon.
    [horse] Goes one point straight, then one diagonally outward. A piece on the first point blocks it.
    [elephant] Goes one point straight, then two diagonally outward. A piece on either point that it passes blocks it.
   *[soldier] Steps one point forward or sideways, never back. In the opposing palace it may also step forward along a diagonal.
}
rules-check = Check and passing
rules-check-text = An attack on the general is check, called “janggun”; the answer is called “meonggun”. No move may leave your own general attacked. When you are not in check, you may pass instead of moving.
rules-bikjang = Bikjang
rules-bikjang-text = After the first capture, generals that face each other with nothing between them are in bikjang. The next move must break it, or the game ends and points decide.
rules-points = Points
rules-points-text = Each side counts its pieces on the board. Han moves second and adds 1.5, so there is no tie. Points also decide when both players agree, and after 400 moves.
rules-repetition = Repetition
rules-repetition-text = You may not move a piece so that a position occurs a third time, unless both sides have under 30 points, or you are in check with no other escape.
rules-modern = Modern rules
rules-modern-text = “Modern” is how Korea plays online. There is no bikjang. Points decide after two passes in a row, and after 200 moves. No piece but the general and the guards may go to and fro a third time, unless a check or a capture came between. No position may occur a fourth time, however few points are left.
rules-other-sets = Other rule sets
rules-other-sets-text = “No bikjang” lets the generals face each other freely. “Traditional” has no points decision: bikjang (even before a capture), two passes in a row, having only a pass, agreement and move 400 are draws, and the repetition ban has no 30-point exception.
rules-controls = Controls
rules-controls-text = Tap a piece and then a marked point, or drag the piece. Tap it again to put it down. On a keyboard, the arrows move, Enter or Space picks and places, Esc cancels, and Tab reaches the buttons.
