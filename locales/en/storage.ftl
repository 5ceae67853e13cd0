# Saving, backups, and what can be undone.

## When a write fails

not-saved = Not saved
not-saved-detail = Your latest changes could not be saved. The storage may be full. The game keeps trying, and a backup holds them meanwhile.
not-saved-blocked = This browser blocks storage, so your games are lost when the page is closed. A backup keeps them.
not-saved-seat = Your seat could not be saved. You can play, but closing the game loses the seat. Keep the link to your seat once your friend has come.
not-sent-unsaved = It goes once this device has saved it.
saved = Saved
saved-detail = Everything has been saved now.

## When the browser may erase its storage

games-expire = Erased after 7 days away
games-expire-detail = See how to keep this browser’s games
keep-games = Keep your games
may-be-erased = May be erased
may-be-erased-detail = This browser may erase your games and seats when it needs the space. Installing the game makes that less likely, and a backup brings them back.
seat-may-be-erased = This browser may erase your seat.
install = Install
install-on-home-screen = This browser erases them after 7 days away, but the installed game does not. In Safari, tap Share, then Add to Home Screen. It starts empty, so back up here and restore there.
install-in-dock = This browser erases them after 7 days away, but the installed game does not. In Safari, choose File, then Add to Dock. It starts empty, so back up here and restore there.

## Backups

back-up = Back up
restore = Restore
backups = Backups
copy-backup = Copy the backup
backup-detail = The backup holds your games, files, progress, settings and online seats.
backup-is-private = Keep it private: whoever has it can play as you.
restored = The backup was added to what was here. It held games: { $games }, files: { $files }, online seats: { $seats }.
restored-unsaved = It is not saved here yet, so keep the file.

## Changing and deleting

changed = Changed
restore-original = Restore original
shorten = Shorten it
discard = Discard
ask-delete-detail = Its notes go with it. My games then offers Undo.
remove-file-going = Games that go, with any notes that they came with: { $count }
remove-file-staying = Games that stay, as changed here or in another file: { $count }
game-deleted = Game deleted
file-removed = Removed: { $name }

## Problems

problem-unavailable = Some of what is saved cannot be read now. It was left unchanged.
problem-game-copied = Another window has changed this game too. Your changes go on in a copy, and My games has both.
problem-backup-damaged = This backup is cut short or damaged. Nothing was changed.
problem-backup-newer = This backup is from a newer version. Update the game first. Nothing was changed.
problem-backup-incomplete = Some of what is saved cannot be read now, and is missing from this backup.
