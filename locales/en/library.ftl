# The library, its search, formations and the opening explorer.

## Formations

formations = { $cho } v { $han }
formations-paired = { $both } ({ pairing })
tag-formation = Formation

## Search

search-games = Search: player, event, result, formation
search-found = Games found: { $count }
search-among = Search these games ({ $count })
games-with-position = Games with this position

## The library

library-loading = Reading your games…
importing = Adding games: { $count }
exporting = Exporting games: { $count }
library-stop = Stop
imported-new = Added to My games: { $count }
imported-known = Already there: { $count }
imported-broken = Not readable: { $count }
imported-doubtful = With warnings: { $count }
imported-stopped = Stopped
pasted-games = Pasted games
file-detail = File · Games: { $count }
file-incomplete = Incomplete: open it again
has-notes = With notes
remove-file = Remove file
ask-remove-file = Remove this file from My games?
record-warnings = Check this record

## The explorer

explorer-book = Collection
explorer-none = No game goes on from here.
explorer-closed = Not while the game is being played.
explorer-loading = Loading…
explorer-failed = The openings could not be downloaded.
explorer-retry = Try again
explorer-move = { $move }. Games: { $games }. Cho won { $cho }%, Han { $han }%.
explorer-credit = 23,888 games of the collection POBSIZ/JANGGI_DOT_COM

## Problems

problem-file-over-a-gigabyte = The file is larger than 1 GB.
problem-too-many-files = Together these files are larger than 256 MB. Open fewer at a time.
problem-library-unchanged = That could not be removed from the storage, which may be full.
problem-library-unavailable = Some games of your opened files cannot be read now, or are from a newer version. They were left unchanged.
problem-library-damaged = Some games of your opened files are damaged, and were kept aside. Open those files again to bring them back.
problem-library-full = My games has no room for the rest: it holds 1,000,000 opened games, or 100,000 in a browser. Remove a file first.
problem-import-interrupted = The game was closed while it was adding files. Open them again to add the rest.
problem-import-incomplete = Some of the opened games could not be read, or came with warnings. Open the files again to see which.
problem-export-large = The exported file is too large to open here again. The desktop game opens up to 1 GB.

## Sets

set = Set
size-of-set = Set · Studies: { $count }
kept-set = Kept in My games
empty-set = To add a study, open it and choose Hand out.
position-alone = Position
add-study-to-set = Add the study to a set
add-guess-to-set = Add it as “guess the move”
add-position-to-set = Add only this position
choose-set = Add to which set?
new-set = New set
name-of-set = Name of the set
rename-set = Rename
added-to-set = Added to the set
open-set = Open the set
next-study = Next study
previous-study = Previous study
arrange-set = Move or remove
move-up = Move up
move-down = Move down
remove-from-set = Remove from the set
ask-remove-from-set = Remove it
ask-delete-set = Delete this set?
ask-delete-set-detail = Studies that are listed in My games stay. The rest go with it.
long-set-link = A link may have 60,000 characters, and this set needs more. Send the file.
problem-set-unnamed = Give the set a name.
problem-set-full = A set holds up to 100 studies and 2 MB, with up to 97 details in each study.
problem-set-deleted = It has been deleted.
problem-set-unreadable = A set could not be read. It was kept aside.
