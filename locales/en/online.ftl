play-online = Play online
online-hint = Create a room and send its code to a friend, or join theirs.
create-room = Create room
code-or-link = Code or link
join = Join
room-code = Room code
invitation = Invitation
copy-link = Copy link
copy-code = Copy code
copied = Copied
share = Share
save = Save
leave = Leave
leave-room = Leave room
ask-leave = Leave this room?
ask-leave-detail = The game is not finished. To come back to it, join with the code { $code }.
ask-leave-idle = To come back, join with the code { $code }.
ask-leave-empty = Your friend has not come yet, and will find nobody here.
ask-join = Join room { $code }?
leaves-room = You would leave this room.

reach-anywhere = Send the link, or let your friend scan this.
reach-anywhere-by-code = Your friend needs this code and the same server.
reach-this-network = This room works on this network only.
reach-this-network-by-code = This room works on this network only. Your friend enters the code in the desktop game.
reach-this-device = Only this device can reach the room at this address.

server = Room server
server-none = This network
server-chosen = Your server
server-address = Server address
server-detail = To play over the internet, both of you use one janggi-server. Leave this empty to play on this network.
server-silent = The room server does not answer. Check your connection.

## In a game

you = You
your-move = Your move
friends-move = Your friend’s move
your-turn-call = Your turn!
friend-arranging = { side } is choosing an arrangement
rematch = Rematch
rematch-question = Rematch?
rematch-proposed = You proposed a rematch.
rematch-asked = Your friend proposes a rematch.
rematch-declined = Your friend declined a rematch.

## The connection

status-connecting = Connecting
status-connecting-detail = This takes a few seconds.
status-waiting = Waiting for your friend
status-waiting-detail = You can switch apps to send the code.
status-check-code = Nobody here yet
status-check-code-detail = Check the code. If it is right, the game starts when your friend is back.
status-connected = Connected
status-connected-detail = Your friend is here.
status-away = Friend away
status-away-detail = The game goes on when they are back.
status-reconnecting = Reconnecting
status-reconnecting-detail = No move is lost.
status-left = Friend left
status-left-detail = They can return with the same code.
status-full = Room full
status-full-detail = Two players already have its seats.
status-unreachable = Server unreachable
status-unreachable-detail = Check your connection. The game keeps trying.
status-no-server = No room server
status-no-server-detail = This address has no room server. Ask its owner to run janggi-server, or host a room from the desktop game.
status-busy = Server busy
status-busy-detail = Too many tries from your network. Wait a minute.
status-no-route = No route
status-no-route-detail = A network blocks the way. Try the same Wi-Fi, or a server with TURN.
status-no-webrtc = No WebRTC
status-no-webrtc-detail = Online play needs WebRTC. Turn it on, or try another browser.
status-update-here = Update needed
status-update-here-detail = Your game is older than your friend’s. Update or reload it.
status-update-there = Friend must update
status-update-there-detail = Their game is older than yours.
status-diverged = Games differ
status-diverged-detail = Your friend’s record is not yours. Start a new room.
status-elsewhere = In another tab
status-elsewhere-detail = Reload to go on here instead.

## Problems

problem-bad-code = That is not a room’s code or link. A code has 8 digits.
problem-bad-server = That is not a server’s address. One looks like https://example.org/janggi.
problem-foreign-link = That link is for another site. Open it in your browser’s address bar.
problem-cannot-host = This device could not open a port for the room. Check its firewall, or set a room server.
problem-open-elsewhere = That game is open in another window.
problem-game-unreadable = A saved game is damaged, or from a newer version. It was kept aside, unchanged.
problem-game-deleted = That game was deleted in another window.
problem-storage-blocked = This browser blocks storage, so your games will not be kept once the page is closed. Export a game to keep it.
problem-game-unsaved = The game could not be saved. The storage may be full. You can go on playing.
problem-no-clipboard = The clipboard is not available.
text-to-copy = Text to copy
problem-peer-illegal = The other device sent a move that the rules forbid. It was ignored.
problem-peer-rewrote = The other device tried to change earlier moves. Your game is as it was.
problem-peer-garbled = The other device sent a message that made no sense. It was ignored.
