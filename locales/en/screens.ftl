## The start screen and the menus

tab-play = Play
your-games = Your games
one-device-line = Take turns on this screen
online-line = Invite a friend by link or code
level-line = Level { $level }, { $name }
level-heading = Level
side-heading = Your side
invite-heading = Invite a friend
join-heading = Join a friend
invited-line = You play { side }. You need not be here at the same time.
new-to-janggi = New to Janggi?
next-exercise = Up next
lessons = Lessons
puzzles = Puzzles
cho-was = Cho: { $name }
theme = Theme
theme-dark = dark
theme-light = light

## A game

mode-online = Online
mode-computer = Computer
points = points
presence-here = Here
presence-away = Away
games-won = Games won: { $count }
you-won-by-checkmate = { you-won }
you-won-by-resignation = { you-won }
you-won-on-points = { you-won }
you-lost-by-checkmate = { you-lost }
you-lost-by-resignation = { you-lost }
you-lost-on-points = { you-lost }
own-result = { $own } · { $result }

## Where there is room for one word. short-X stands for the message X.

short-thinking = Thinking
short-contents = Contents
short-propose = Points
short-propose-draw = Draw
short-flip = Flip
short-new-game = New
short-next-mistake = Next mistake
short-play-from-here = Play
short-try-again = Retry
short-back-to-record = Return
short-back-to-game = To the game
short-next-side-line = Side line
short-review-together = Together
short-join-review = Join
short-watch-review = Watch
short-follow-players = Follow
short-accept-rematch = Rematch
short-continue-here = Continue
short-ask-for-seat = Ask
short-stop-watching = Stop
short-previous-move = Look back
short-open = Open
short-edit-position = Set up
short-export-all = Export
short-clear-board = Clear
short-remove-file = Remove
