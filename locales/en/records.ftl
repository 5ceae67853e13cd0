continue = Continue
home = Start screen
settings = Settings
notation-korean = Korean
notation-algebraic = algebraic

## Lists

my-games = My games
no-games = Every game that you play is kept here.
length = Moves: { $count }
played-online = Online, as { side }
search = Search this file ({ $count })
no-match = No game matches.
delete = Delete
ask-delete = Delete this game?

## Replay

moves = Moves
review = Review
looking-back = Looking back
trying-moves = Trying other moves
place-in-game = Move { $ply } of { $count }
back-to-game = Back to the game
back-to-record = To the record
play-from-here = Play from here
first-move = To the start
previous-move = Previous move
next-move = Next move
last-move = To the end
details = Details
comment = Comment
tag-cho = Cho
tag-han = Han
tag-event = Event
tag-round = Round
tag-date = Date
tag-site = Place
tag-time-control = Time control
tag-result = Result
tag-result-text = Result as recorded

## Opening and exporting

open = Open a record
open-detail = A .gib or PGN record, a FEN or a link. You can also drop a file here.
open-detail-no-drop = A .gib or PGN record, a FEN or a link.
choose-file = Choose a file
paste-here = Or paste here
open-button = Open
ask-open = Open this record?
game-records = Game records
export = Export
save-gib = Save as .gib
save-pgn = Save as PGN
export-all = Export all
copy-pgn = Copy as PGN
share-pgn = Share as PGN
no-downloads = This browser cannot save a file. Keep the text in a note, and paste it into Open a record.
copy-fen = Copy FEN
saved-to-downloads = The file is in your Downloads folder, or else your home folder.
long-link = The link is long, and a chat app may cut it. A file is safer.
unwritable = This format cannot hold some of the characters, such as { $character }. They come back here, but other programs show numbers for them.

## Problems

broken-game = This game cannot be read
problem-at-move = Move { $number } ({ $quote }): { $cause }
problem-in = “{ $quote }”: { $cause }
cause-unreadable = That is not a move.
cause-impossible = No piece can make that move.
cause-ambiguous = More than one piece can make that move.
cause-too-long = A game may have at most 2,000 moves.
cause-too-many-moves = A game and its side lines may have at most 10,000 moves.
cause-note-too-long = A note may have at most 20,000 characters.
cause-too-much-text = A game’s notes may have at most 300,000 characters in all.
cause-too-many-shapes = A move may have at most 64 arrows and circles, and as many marks.
cause-tag-too-long = A name or a detail may have at most 200 characters.
cause-too-many-tags = A game may have at most 100 details.
cause-large-game = A game may take at most 16 MB.
cause-unclosed-comment = A comment is not closed.
cause-position = The starting position is not a possible one.
cause-other-game = This game is not Janggi.
cause-damaged-link = The link is cut short or damaged.
cause-newer-link = The link needs a newer version of the game.
cause-damaged-record = The game is damaged.
cause-newer-record = The game needs a newer version of this program.
cause-large-link = The link holds more than 2 MB. Ask for a file instead.
cause-unused = This was not used.
cause-broken-side-line = That move cannot be made, so its side line ends before it.
cause-moves-in-note = These moves were kept as a note, not as a side line.
cause-ranks-from-one = The record may count ranks from 0 or from 1. They were read as 1 to 10: check the moves.
cause-ranks-from-zero = The record may count ranks from 0 or from 1. They were read as 0 to 9: check the moves.
cause-closing-pass = Our rules have no pass in check, so the game ends before this last move.
cause-guessed-arrangement = The arrangements are not given, and more than one fits the moves. Check the start.
cause-not-arrangement = That is not an arrangement, so it was taken for a player’s name.
cause-guessed-turn = The side to move is not given, so Cho moves first.
cause-unknown-rules = These rules are not known here.
cause-other-piece = The piece that moves is not the one that is named.
cause-garbled = Some characters could not be read. Save the file as UTF-8 and open it again.
cause-after-passes = pychess will refuse the PGN here: it ends a game at two passes.
cause-through-bikjang = pychess will refuse the PGN here: it ends a game at facing generals.
problem-no-game = That holds no .gib or PGN record, FEN or link.
problem-file-unreadable = The file could not be read.
problem-file-too-large = The file is larger than 64 MB.
problem-file-unwritten = The file could not be saved.
problem-no-file-dialog = This system has no file dialog. Drop the file on the window, or paste its text.
problem-no-file-dialog-or-drop = This system has no file dialog. Paste the file’s text instead.
problem-nothing-to-export = There is no game to export yet.
problem-font-unavailable = The font for names and comments could not be downloaded, so some characters are missing.
