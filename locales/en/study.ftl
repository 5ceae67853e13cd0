## Annotating

annotate = Annotate
note = Note
mark = Mark
pen = Pen
undo = Undo
redo = Redo
rub-out = Rub out
side-line = Side line
next-side-line = Next side line
promote = Promote
make-main-line = Make main line
delete-from-here = Delete from here
edit-details = Edit details
not-kept = Not kept
how-to-draw = Drag for an arrow, tap for a circle.
noted-mark = •
said-noted = has a note
said-arrow = { $colour } arrow from { $from } to { $to }
said-circle = { $colour } circle on { $from }
colour-green = Green
colour-red = Red
colour-blue = Blue
colour-yellow = Yellow

## Marks, by their numbers in PGN

mark-1 = Good
mark-3 = Brilliant
mark-5 = Interesting
mark-6 = Dubious
mark-2 = Mistake
mark-4 = Blunder
mark-18 = Cho is winning
mark-14 = Cho is better
mark-10 = Even
mark-15 = Han is better
mark-19 = Han is winning

## The engine and the solver

analyse = Analyse
engine = Engine
openings = Openings
depth = depth { $depth }
side-mates-in = { side }: mate in { $count }
side-wins-in = { side }: win in { $count }
no-help-while-live = Not while an online game is being played.
solve = Solve
solve-detail = Finds the quickest forced mate for { side }.
solve-any-moves = With any moves
solve-checks-only = By checks only
stop = Stop
solving = Searching… Positions tried: { $count }
solving-stopped = Stopped.
no-mate-within = No mate in { $count } or fewer.
no-mate-by-checks-within = No mate by checks in { $count } or fewer.
solved-by-checks = { side }: mate in { $count }, by checks
show-solution = Show the solution
copy-problem-link = Copy a “solve this” link
must-check = Every move must give check.
escaped = There is no mate in time now. Take back, and try another move.
no-solution = This problem has no solution.

## The editor

edit-position = Set up a position
study = Study
play = Play
tool-move = Move
tool-remove = Erase
clear-board = Clear board
starting-position = Starting position
play-computer-as = Play { side } against the computer
how-to-shift = Move any piece anywhere, or choose one to add.
how-to-remove = Tap a piece to take it off.
how-to-place = Tap a point to place: { $piece }
needs-general = { side } has no general.
too-many = Too many: { $piece }. The most is { $count }.
outside-palace = The general or guard on { $point } is outside its palace.
in-check-out-of-turn = { side } is in check, so it must be { side }’s turn.
already-mate = { side } is checkmated already.
problem-set-up-unreadable = The position that you last set up could not be read. It was kept aside.

## For a class

guess = Guess the move
stop-guessing = Stop guessing
short-stop-guessing = Show all
guess-question = { turn }. Find the move.
guess-right = That is the move!
guess-told = The answer
guess-side-line = That is a side line.
guess-wrong = That is not the move. Try another.
guess-over = That was the last move.
guess-answer = Show the answer
short-guess-answer = Answer
guess-again = Try another move
short-guess-again = Try again
autoplay = Autoplay
stop-autoplay = Stop autoplay
board-only = Board only
leave-board-only = Leave board only
hand-out = Hand out
copy-guess-link = Copy a “guess the move” link
