# Reviewing together, and watchers.

review-together = Review together
shared-review = Reviewing together
join-review = Join the review
to-the-study = To the study
invited-to-position = Your friend has set up this position. You play { side }.
friend-sees-position = Your friend is looking at the position, and has yet to start.
invite = Invite
accept-rematch = Accept rematch
friend-here = With your friend
friend-in-review = With { $name }
friend-not-in-review = { $name } is not looking
edits-wait = Too many changes wait for your friend
ask-leave-study = The study stays in My games. To come back, join with the code { $code }.

## Watchers

watch-link = Watch link
watch-link-detail = Up to 20 people can watch with this link. They see both names, and cannot play.
end-watch-link = End the watch link
end-watch-link-again = Tap again to end it
watchers = { $count } watching
watching = Watching
stop-watching = Stop watching
watch-review = Watch the review
follow-players = Follow the players
watch-preparing = The players are getting ready
watch-preparing-detail = The board shows here as soon as they begin.
watch-reviewing = The players are reviewing
watch-reviewing-detail = You can follow along.
watch-deserted = No player is here
watch-deserted-detail = It goes on when one is back. If none comes, ask for a new link.
watch-full = 20 are watching already
watch-full-detail = You get the next free place.
watch-closed = Watching has ended
watch-closed-detail = The players have ended this link.

## Problems

problem-bad-watch-link = That watch link is cut short, or from a newer version. Ask a player to send it again.
problem-edit-refused = With your friend’s changes, one of yours would have made the study or a note too long. It was left out.
problem-line-kept = Your friend had just written a note in that line, so it was not deleted.
problem-peer-too-fast = The other device sent changes too fast. They are ignored until it connects again.
problem-review-unreadable = The shared study on this device is damaged, or from a newer version. It was kept aside. Your friend’s copy takes its place.
