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
level-8 = Thinks for a few seconds
thinking = The computer is thinking…
hint = Hint
problem-engine-unavailable = The computer player could not be loaded. Check your connection and try again.
engine-down = The computer player could not be loaded. Trying again…

## Review

analysing = Analysing { $done } / { $count }
mistake = Mistake
blunder = Blunder
better-was = Better: { $move }
try-again = Try again from here
