## The lessons of assets/lessons.tsv

lesson-general = The general
lesson-general-text = You play the blue side, Cho. Your general steps along any line of its palace. Tap it, then tap the red horse to capture it.
lesson-general-2 = From the middle of a palace edge there is no diagonal. Capture the piece that you can reach.
lesson-general-3 = A general may not step into an attack, and the soldier protects the elephant. Capture the other piece.

lesson-guard = The guard
lesson-guard-text = A guard moves like the general, and never leaves the palace either. Capture the horse with your guard.
lesson-guard-2 = The chariot is outside the palace, so your guard cannot take it. Capture the piece inside.
lesson-guard-3 = Follow the diagonals. Capture both elephants with your guard, in two moves.

lesson-soldier = The soldier
lesson-soldier-text = A soldier steps forward or sideways, never back. Capture the piece beside it, then the one ahead.
lesson-soldier-2 = Your soldier cannot go back for the chariot. Capture the piece that it can reach.
lesson-soldier-3 = Capture three pieces in three moves.

lesson-chariot = The chariot
lesson-chariot-text = The strongest piece slides any distance along a line. Capture both red pieces in two moves.
lesson-chariot-2 = A chariot cannot jump. Capture the piece that it can reach.
lesson-chariot-3 = It goes backward too. Capture three pieces in three moves.

lesson-cannon = The cannon
lesson-cannon-text = A cannon must jump exactly one piece, to move or to capture. Jump your soldier and take the chariot.
lesson-cannon-2 = The piece that it jumps is its screen, and may be red too. Capture the horse.
lesson-cannon-3 = Capture the chariot in two moves. Each needs a screen.

lesson-cannon-limits = Cannon and cannon
lesson-cannon-limits-text = A cannon can neither jump nor capture another cannon, so the chariot is safe. Find the capture that is allowed.
lesson-cannon-limits-2 = You have two screens, but a cannon stands behind one. Find the capture that is allowed.
lesson-cannon-limits-3 = Your own cannon is no screen either. Find the capture that is allowed.

lesson-horse = The horse
lesson-horse-text = A horse goes one point straight, then one diagonally outward. Capture the soldier.
lesson-horse-2 = The first step may be sideways too. Capture two pieces in two moves.
lesson-horse-3 = Capture the chariot in two moves.

lesson-blocked-leg = A blocked leg
lesson-blocked-leg-text = A horse cannot jump. Your own soldier blocks its way to the chariot. Capture the piece that it can reach.
lesson-blocked-leg-2 = A red piece blocks just as well. Capture the piece that your horse can reach.
lesson-blocked-leg-3 = Only a piece on the straight step blocks a horse. Capture the chariot.

lesson-elephant = The elephant
lesson-elephant-text = An elephant goes one point straight, then two diagonally, and cannot jump either. Capture both red pieces.
lesson-elephant-2 = A piece on either point that it passes blocks it. Capture the piece that it can reach.
lesson-elephant-3 = It also goes sideways and back. Capture two pieces in two moves.

lesson-diagonals = Palace diagonals
lesson-diagonals-text = Chariots, cannons and soldiers may also follow the diagonals of a palace. Capture the horse with your chariot.
lesson-diagonals-2 = A cannon goes from corner to corner, over a piece in the centre. Capture the horse with it.
lesson-diagonals-3 = In the red palace, your soldier may go diagonally forward. Capture the guard.

lesson-check = Check
lesson-check-text = An attack on the general is check, “janggun”. Move your chariot so that it attacks the red general.
lesson-check-2 = Give check with your horse.
lesson-check-3 = A cannon needs a screen to give check too. Give check with yours.

lesson-answer = Answering check
lesson-answer-text = Now you are in check, and must answer at once: “meonggun”. Step aside, or put a guard in the way.
lesson-answer-2 = You may also capture the piece that gives check. Get out of check.
lesson-answer-3 = The cannon uses your guard as its screen. Take the screen away, or step aside.

lesson-checkmate = Checkmate
lesson-checkmate-text = A check with no answer wins the game. One chariot already cuts off the escape. Checkmate with the other.

lesson-pass = The pass
lesson-pass-text = Unless you are in check, you never have to move. Press Pass.

lesson-bikjang = Bikjang
lesson-bikjang-text = The generals face each other. Leave it so, and the game ends on points, which Han leads. Step aside or block the line.

lesson-points = Points
lesson-points-text = Chariot 13, cannon 7, horse 5, elephant and guard 3, soldier 2; Han adds 1.5. You trail 13 to 18.5. Take the lead with one capture.

lesson-free-piece = A free piece
lesson-free-piece-text = Before each move, look at what you can capture. A piece that nothing protects is free. Take one with your chariot.
lesson-free-piece-2 = Find the free piece, and take it.
lesson-free-piece-3 = An elephant’s reach is easy to miss. Take the free piece.

lesson-protected = Is it protected?
lesson-protected-text = Before you capture, ask what could take back. Your chariot attacks two pieces. Take the one that is not protected.
lesson-protected-2 = One elephant would cost you your horse. Take the other.
lesson-protected-3 = A cannon protects from far away. Take the piece that is really free.

lesson-values = What pieces are worth
lesson-values-text = Chariot 13, cannon 7, horse 5, elephant and guard 3, soldier 2. Your horse has two captures. Choose the one worth more.
lesson-values-2 = A protected piece is still worth taking with a cheaper one. Give 7 points for 13.
lesson-values-3 = A free soldier, or a protected cannon? Make the capture that gains more.

lesson-move-away = Out of danger
lesson-move-away-text = After each of Han’s moves, ask what it attacks. This soldier attacks your horse. Move the horse to a safe point.
lesson-move-away-2 = What does this elephant attack? Save it.
lesson-move-away-3 = One of your pieces is attacked. Find it, and keep it safe.

lesson-protect = Protect or block
lesson-protect-text = You need not always run. Soldiers side by side protect each other. The chariot attacks a lone soldier: keep it safe.
lesson-protect-2 = Your horse shields your general, so it cannot move. Protect it.
lesson-protect-3 = The elephant attacks both horses. Block its way, and save them both.

lesson-exchange = Counting an exchange
lesson-exchange-text = Count the attackers and the defenders. You attack the horse twice, and Han protects it once, with a chariot. Win it.
lesson-exchange-2 = Two of your pieces can take the horse. Begin with the cheaper one.
lesson-exchange-3 = Which elephant? Count for each, and come out a piece ahead.

lesson-horse-fork = The horse’s fork
lesson-horse-fork-text = A fork attacks two pieces at once, and only one can escape. Give a check that also attacks the chariot, then take it.
lesson-horse-fork-2 = A fork needs no check. Attack the cannon and the elephant with your horse.
lesson-horse-fork-3 = Find the fork, and win the chariot.

lesson-elephant-fork = The elephant’s fork
lesson-elephant-fork-text = An elephant forks pieces that stand far apart. Give a check that also attacks the chariot, then take it.
lesson-elephant-fork-2 = Find the fork, and win the chariot.
lesson-elephant-fork-3 = Fork the horse and the cannon, then take the one that stays.

lesson-chariot-fork = Chariot and soldier forks
lesson-chariot-fork-text = A chariot attacks in several directions at once. Put it between the general and the horse, then take the horse.
lesson-chariot-fork-2 = Attack two unprotected pieces with one move, then take one.
lesson-chariot-fork-3 = Even a soldier can fork. Attack two pieces with this one.

lesson-cannon-fork = The cannon’s fork
lesson-cannon-fork-text = A cannon forks over two screens, and Han’s own pieces will do. Give a check that also attacks the chariot, then take it.
lesson-cannon-fork-2 = The piece that you jump becomes a screen for the way back. Win the chariot.
lesson-cannon-fork-3 = Attack the elephant and the horse with one move.

lesson-pin = The pin
lesson-pin-text = A piece that shields its general is pinned: it cannot leave the line. Pin the horse with your chariot, so that it cannot run.
lesson-pin-2 = This horse is pinned, but protected. Attack it again, with a cheap piece.
lesson-pin-3 = A pinned horse protects nothing. Take the piece that only seems safe.

lesson-skewer = The piece behind
lesson-skewer-text = When a general steps out of check, it uncovers whatever stands behind it. Give check, then take the chariot.
lesson-skewer-2 = Check from the correct side, and win the chariot.
lesson-skewer-3 = Which piece stands in line with the general? Win it.

lesson-discovery = Discovered attack
lesson-discovery-text = When your horse moves, the chariot behind it gives check. Move the horse so that it attacks Han’s chariot, then take that.
lesson-discovery-2 = Now let the horse give the check, and the chariot make the capture.
lesson-discovery-3 = Uncover a check, and win the chariot.

lesson-screens = Cannon screens
lesson-screens-text = Your cannon faces the general, but has no screen. Give it one that also attacks the chariot, then take the chariot.
lesson-screens-2 = Two screens are one too many. Move one away with a threat, and win the chariot.
lesson-screens-3 = Move a screen away with check, and let the cannon capture.

lesson-trap = Trapped pieces
lesson-trap-text = A piece with nowhere to go is lost once it is attacked. Han’s own pieces shut this chariot in. Attack it with your horse.
lesson-trap-2 = A cannon with no screen cannot move. Attack it before Han brings one.
lesson-trap-3 = A horse in the corner has two ways out. Attack it, and stop both.

lesson-defender = Removing the defender
lesson-defender-text = Only the horse protects the elephant. Trade horses first, and then the elephant is free. Win it.
lesson-defender-2 = The horse protects the cannon. Attack it with your soldier, so that one of them must fall.
lesson-defender-3 = This chariot protects two pieces. Draw it away with a trade, then take the other.

lesson-edge-soldier = Open a chariot’s file
lesson-edge-soldier-text = At the start, your own soldiers shut your chariots in. Most games begin by moving an edge soldier sideways. Open a file.
lesson-edge-soldier-2 = Han has opened one edge, and would take your chariot there. Open the other edge.
lesson-edge-soldier-3 = Han has opened the same file as you. Punish that.

lesson-horses-out = Horses first
lesson-horses-out-text = Bring a horse out early: it protects soldiers, and is a screen for a cannon. Move this one so that it protects your centre soldier.
lesson-horses-out-2 = Bring this horse out toward the centre, not to the edge.
lesson-horses-out-3 = A horse next to the guard can go to a front corner of the palace. Bring it there.

lesson-centre-cannon = The central cannon
lesson-centre-cannon-text = A cannon in front of your general guards the centre file, since no cannon can jump or take it. Jump your horse to get there.
lesson-centre-cannon-2 = Han’s cannon is in the centre already. Put yours in front of your general.
lesson-centre-cannon-3 = Two moves: make this horse a screen, then bring the cannon to the front of your general.

lesson-link-soldiers = Soldiers side by side
lesson-link-soldiers-text = Soldiers cannot go back, so do not hurry them forward. Side by side, they protect each other. Move the centre one next to another.
lesson-link-soldiers-2 = Link this soldier to its neighbour. That opens your second chariot’s file too.
lesson-link-soldiers-3 = Han has left a soldier on its own, with nothing to protect it. Take it.

lesson-elephants-out = Elephants out
lesson-elephants-out-text = An elephant needs room. The centre soldier has stepped aside, and its point is a fine post. Bring your elephant there.
lesson-elephants-out-2 = Bring this elephant out between two soldiers, which then protect it.
lesson-elephants-out-3 = Two moves: step the centre soldier to the left, then bring an elephant to the point that it left.

lesson-shelter = The general’s shelter
lesson-shelter-text = In the centre of the palace, your general can be checked from every side. Once your pieces are out, step it straight back.
lesson-shelter-2 = This general has stepped back. Put a guard in front of it.
lesson-shelter-3 = Another way leaves the general in the centre, with a guard at its side. Step this guard forward.

lesson-chariots-out = Chariots into play
lesson-chariots-out-text = A chariot in its corner does little. On the rank just ahead of your soldiers, it can swing to either wing. Bring this one there.
lesson-chariots-out-2 = Your horse and cannon have left the next file open. Put this chariot on it.
lesson-chariots-out-3 = Your other pieces are out. Bring the chariot on the open file to the rank just ahead of your soldiers.

lesson-early-traps = Early accidents
lesson-early-traps-text = Chariots in the corners are a cannon’s favourite target. Han’s cannon attacks one, over its own soldier. Save your chariot.
lesson-early-traps-2 = This time Han has overlooked your cannon. Win a chariot.
lesson-early-traps-3 = Han’s chariot has come out carelessly. What can take it?

lesson-gwima = Gwima
lesson-gwima-text = Gwima, the commonest formation, has one horse on a palace corner. First open the left chariot’s file, then bring the right horse toward the centre.
lesson-gwima-2 = Bring the cannon to the front of your general.
lesson-gwima-3 = Now the move that gives it its name: put the other horse on a front corner of the palace.
lesson-gwima-4 = Step the centre soldier to the right, then bring an elephant to the point that it left.

lesson-wonangma = Wonangma
lesson-wonangma-text = In Wonangma, the horses protect each other. It starts from inner elephants. Bring the right horse toward the centre, then the cannon before the general.
lesson-wonangma-2 = Bring the other horse toward the centre too.
lesson-wonangma-3 = Make room for a horse: step the centre soldier aside.
lesson-wonangma-4 = Move this horse to the centre, where the two horses protect each other.

lesson-yanggwima = Yanggwima
lesson-yanggwima-text = Yanggwima has a horse on each front corner of the palace. It starts from outer elephants. Put the left horse on its corner.
lesson-yanggwima-2 = Jump that horse, and bring the cannon to the front of your general.
lesson-yanggwima-3 = Put the other horse on the other front corner.

lesson-myeonsang = Myeonsang
lesson-myeonsang-text = In Myeonsang, an elephant stands in front of the general, so both cannons are free to attack. First put this horse on a front corner of the palace.
lesson-myeonsang-2 = Jump the horse with your left cannon, so that both cannons stand side by side.
lesson-myeonsang-3 = Now bring the elephant to the front of your general.

lesson-yanggwisang = Yanggwisang
lesson-yanggwisang-text = The rare Yanggwisang has elephants on both front corners of the palace. Bring the right horse toward the centre, then the cannon before the general.
lesson-yanggwisang-2 = The general and a guard block the left elephant. Step the general straight back, then the left guard straight forward.
lesson-yanggwisang-3 = The way is clear. Bring the left elephant to the far front corner of the palace.
lesson-yanggwisang-4 = Step the right guard straight forward, then bring the right elephant to the other corner.

lesson-two-chariots = Two chariots
lesson-two-chariots-text = One chariot takes away the general’s escape, and the other gives check. Yours holds the centre file already. Mate in one.
lesson-two-chariots-2 = Check with one chariot, then with the other. Mate in two.
lesson-two-chariots-3 = From a palace corner, a chariot holds the diagonal too. Mate in two.

lesson-palace-centre = The centre of the palace
lesson-palace-centre-text = From the centre of the palace, a chariot attacks every point of it. If nothing can take it there, that is mate. Mate in one.
lesson-palace-centre-2 = An elephant can protect the centre from far away. Mate in one.
lesson-palace-centre-3 = Take the guards one after the other. Mate in two.

lesson-chariot-soldier = Chariot and soldier
lesson-chariot-soldier-text = In the palace, a soldier is a strong attacker. This one holds the centre, so the general cannot step forward. Mate in one.
lesson-chariot-soldier-2 = Now the soldier gives the check, and the chariot protects it. Mate in one.
lesson-chariot-soldier-3 = Drive the general back with your soldier. Mate in two.

lesson-horse-chariot = Horse and chariot
lesson-horse-chariot-text = A horse gives check from outside the palace, where no guard can take it. Your chariot holds the way out. Mate in one.
lesson-horse-chariot-2 = The horse drives the general out, and the chariot finishes. Mate in two.
lesson-horse-chariot-3 = Now the chariot goes first. Mate in two.

lesson-elephant-chariot = Elephant and chariot
lesson-elephant-chariot-text = An elephant gives check from far away. Your chariot holds the general’s only free point. Mate in one.
lesson-elephant-chariot-2 = Here the elephant holds the way out. Mate in one.
lesson-elephant-chariot-3 = Drive the general to where your elephant can check it. Mate in two.

lesson-cannon-mate = Cannon mates
lesson-cannon-mate-text = A cannon needs one screen to move, and another to give check. Your chariot holds the centre file. Mate in one.
lesson-cannon-mate-2 = The cannon is in place, but has no screen. Mate in one.
lesson-cannon-mate-3 = This cannon has one screen too many. Mate in one.

lesson-double-check = Double check
lesson-double-check-text = When two pieces give check at once, taking or blocking just one of them is no answer. Give a double check that mates.
lesson-double-check-2 = A chariot can give check and be a screen at once. Mate in one.
lesson-double-check-3 = Begin with a double check. Mate in two.

lesson-smothered = The smothered general
lesson-smothered-text = Han’s own pieces fill every point around the general. Any check that cannot be stopped is mate. Mate in one.
lesson-smothered-2 = Even an elephant can do it alone. Mate in one.
lesson-smothered-3 = This guard cannot leave its file, so it makes a fine screen. Mate in one.

lesson-sacrifice = Giving up a chariot
lesson-sacrifice-text = Mate is worth any piece. Give up one chariot to draw this guard out of the other’s way. Mate in two.
lesson-sacrifice-2 = One chariot stands behind the other. Mate in two.
lesson-sacrifice-3 = Which chariot must go first? Mate in two.

lesson-quiet-move = The quiet move
lesson-quiet-move-text = A check often just chases the general away. First bring up another piece, without check. Mate in two.
lesson-quiet-move-2 = Shut the general in first. Mate in two.
lesson-quiet-move-3 = Let the horse take away the centre first. Mate in two.

lesson-two-soldiers = Two soldiers
lesson-two-soldiers-text = Two soldiers can mate a lone general. One takes the centre of the palace, and the other protects it. Mate in one.
lesson-two-soldiers-2 = Bring the second soldier into the palace first. Mate in two.
lesson-two-soldiers-3 = Soldiers cannot go back, so do not rush past the general. Mate in two.

lesson-horse-soldier = Horse and soldier
lesson-horse-soldier-text = A horse and a soldier can mate a lone general. The horse protects the centre of the palace, and the soldier steps in. Mate in one.
lesson-horse-soldier-2 = The horse is in place. Mate in two.
lesson-horse-soldier-3 = Now the horse has a way to go. Mate in three.

lesson-stop-mate = Seeing mate coming
lesson-stop-mate-text = The same patterns work against you. Your general is smothered, and the horse threatens mate. Stop it.
lesson-stop-mate-2 = Han threatens to take your guard with mate. Stop it, and lose nothing.
lesson-stop-mate-3 = Find Han’s threat of mate. Stop it, and lose nothing.

lesson-using-bikjang = Bikjang as a weapon
lesson-using-bikjang-text = When you lead on points, a bikjang that Han cannot break wins the game. Your chariot holds the centre file. Face Han’s general.
lesson-using-bikjang-2 = You lead, so Han must answer a bikjang as it would a check. Uncover one, and win the chariot.
lesson-using-bikjang-3 = Now you trail, so you must break the bikjang. Your horse is attacked too. Answer both with one move.
