play-computer = Play the computer
play-as = { $side ->
    [cho] Play Cho
   *[han] Play Han
}
level = Level { $level }
computer-level = Computer, level { $level }
level-name-1 = Beginner
level-name-2 = Novice
level-name-3 = Casual
level-name-4 = Steady
level-name-5 = Skilled
level-name-6 = Strong
level-name-7 = Expert
level-name-8 = Toughest
level-1 = For your first game
level-2 = Often overlooks a threat
level-3 = Looks at your reply
level-4 = Sees short tactics
level-5 = Leaves nothing loose
level-6 = Reads well ahead
level-7 = Punishes small slips
level-8 = Reads deepest of all
thinking = The computer is thinking…
hint = Hint
problem-engine-unavailable = The computer player could not be loaded. Check your connection and try again.
engine-down = The computer player could not be loaded. Trying again…
options = Options
easier = Easier
harder = Harder
any-formation = Any formation
opponent-detail = Choose a step, and a formation to practise against.
plays-formation = Plays { $name }
gave-up-formation = The computer had to give up building { $name }.
three-wins = Three wins in a row!
three-losses = Three losses in a row.
try-level = Try level { $level }
offers-resignation = The computer offers to resign.
offers-resignation-detail = You may play on to mate.
play-on = Play on
coach = Coach
coach-line = At levels 1 to 3, warns you before you leave a piece to be taken.
look-out = Look out!
left-hanging = After this move, { $by } can take { $taken } on { $point }.
move-anyway = Move anyway

## Review

analysing = Analysing { $done } / { $count }
mistake = Mistake
blunder = Blunder
better-was = Better: { $move }
try-again = Try again from here
summary = Summary
summary-coming = The summary is on its way…
accuracy = Accuracy
mistakes = Mistakes
blunders = Blunders
performance = { side }: accuracy { $accuracy }% · mistakes { $mistakes } · blunders { $blunders }
turning-point = The game turned on move { $number }, { $move }.
no-turning-point = No one move decided the game.
next-mistake = Next mistake
show-why = Show why
show-better = Better line
refutation = Refutation
better-line = The better line

## A player's own mistakes, as puzzles

learn-from-mistakes = Learn from your mistakes
find-better = Find a better move
was-played = Move { $number } was: { $move }
not-that-one = Try another.
best-move = That is the best move.
as-good = That is about as good as the best.
