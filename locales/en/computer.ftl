play-computer = Play the computer
play-as = Play { side }
level = Level { $level }
computer-level = Computer, level { $level }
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
