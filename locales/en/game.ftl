tagline = Korean chess, under the Korea Janggi Federation’s scoring rules.
title-with-status = { $status } – { title }

## Names. Other messages use these with their own $side and $role.

arrangement-label = { arrangement }
rule-set = { $rules ->
    [federation] Federation
    [no-bikjang] No bikjang
    [modern] Modern
   *[traditional] Traditional
}
rule-set-summary = { $rules ->
    [federation] Points decide. No draws.
    [no-bikjang] Points decide. The generals may face each other.
    [modern] As Korea plays online: no bikjang, 200 moves.
   *[traditional] Bikjang or two passes is a draw.
}

## Buttons

rules = Rules
sound-on = Sound on
sound-off = Sound off
language = Language
one-device = On one device
next = Next
start = Start
back = Back
close = Close
cancel = Cancel
more = More
pass = Pass
pass-unavailable = not while in check
take-back = Take back
propose = Decide on points
propose-draw = Offer a draw
accept = Accept
decline = Decline
resign = Resign
resign-as = { side } resigns
resign-for = Resign for { side }
flip = Flip board
new-game = New game
play-anyway = End the game
pass-anyway = Pass anyway

## Set-up

choose-arrangement = { side }, choose your arrangement
arrangement-hint = Left to right, as seen from your own seat.
arrangement-hint-across = Left and right are as Han sees them.
han-chose = Han chose { arrangement }.
first-mover = { side } moves first.
rule-set-heading = Rule set
rule-set-choice = Rule set: { rule-set }

## Play

to-move = to move
turn = { side } to move
how-to-move = Tap a piece, then a marked point.
last-move-was = Last move: { $move }
move-count = { $count } / { $limit } moves
check-mark = check
call-check = Check!
call-checkmate = Checkmate
janggun = Janggun!
janggun-detail = Check. { side } must save the general.
meonggun = Meonggun!
meonggun-detail = The check is answered.
meonggun-janggun = Meonggun, janggun!
passed = { side } passed.
both-passed = Both passed. You can decide on points.
two-passes = Two passes in a row end the game, and then { verdict }.
bikjang = Bikjang!
bikjang-detail = The generals face each other. Unless this move breaks it, { verdict }.
verdict = { $winner ->
    [cho] Cho wins on points
    [han] Han wins on points
   *[draw] the game is drawn
}
proposed = { $rules ->
    [traditional] { side } offers a draw.
   *[other] { side } proposes to decide on points.
}
proposed-detail = If it is accepted, { verdict }.
declined = The proposal was declined.

## Questions

ask-new-game = Start a new game?
ask-new-game-detail = This game is not finished. It stays in My games.
ask-bikjang = End the game by bikjang?
ask-bikjang-detail = The generals would still face each other, so { verdict }.
ask-pass = Pass while behind on points?

## Results

won-by-checkmate = { result }
won-by-resignation = { result }
won-on-points = { result }
result-reason = { $reason ->
    [checkmate] Checkmate.
    [bikjang] Bikjang was left unbroken.
    [passes] Both sides passed.
    [stalemate] Only a pass was left.
    [limit] { $limit } moves were played.
    [resignation] { side } resigned.
   *[agreement] Both sides agreed.
}
result-points = Cho { $cho }, Han { $han } points.

## Refused moves

refused-game-over = The game is over.
refused-no-piece = Pick one of your pieces first.
refused-opponents-piece = It is { side }’s turn.
refused-own-piece = Your own piece stands there.
refused-wrong-shape = { $role ->
    [chariot] A chariot moves straight along a line.
    [cannon] A cannon moves straight along a line, over one piece.
    [horse] A horse moves one point straight, then one diagonally.
    [elephant] An elephant moves one point straight, then two diagonally.
    [soldier] A soldier moves one point forward or sideways.
   *[other] The { role } moves one point along the palace lines.
}
refused-leaves-palace = The general and the guards stay in the palace.
refused-backward = A soldier never moves back.
refused-blocked-leg = A piece on the way blocks its leg.
refused-blocked-line = A chariot cannot jump over a piece.
refused-no-screen = A cannon needs one piece to jump over.
refused-too-many-screens = A cannon jumps over only one piece.
refused-cannon-over-cannon = A cannon cannot jump over a cannon.
refused-cannon-takes-cannon = A cannon cannot capture a cannon.
refused-leaves-check = That would leave your general in check.
refused-pass-in-check = You cannot pass while in check.
refused-repetition = That would repeat the same position a third time.
refused-fourth-repetition = That would repeat the same position a fourth time.
refused-to-and-fro = A piece may not go to and fro a third time.

## Problems

problem = Something went wrong
problem-settings-unreadable = Your settings could not be read, so the defaults are in use. The old ones were kept aside.
problem-no-display = Janggi cannot open a window. Run it from a desktop, with X11 or Wayland and the libxkbcommon libraries.
problem-no-clipboard = This desktop keeps its clipboard from the game. Open a file instead, or type the text.
problem-no-graphics = Janggi found no usable graphics. Install or update your graphics driver (on Linux, a Vulkan driver such as mesa-vulkan-drivers).
problem-language-unavailable = That language could not be downloaded. Check your connection and try again.

## For screen readers

said-piece = { side } { role }
said-move = { $piece } { $from } to { $to }
said-capture = { said-move }, takes { $taken }
said-took-back = Taken back.
said-armed = { $action }? Tap again to confirm.
board = Board
