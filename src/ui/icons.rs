//! Which icon of the Lucide set stands for what. scripts/assets/fonts.js cuts the font down to these.

/// By a button's id.
#[rustfmt::skip]
pub fn glyph(id: &str) -> Option<char> {
    Some(match id {
        "back" | "previous-move" => '\u{e06e}', // chevron-left
        "onward" | "next-move" => '\u{e06f}', // chevron-right
        "first-move" => '\u{e072}', // chevrons-left
        "last-move" => '\u{e073}', // chevrons-right
        "rules" | "tutorial" | "openings" => '\u{e05f}', // book-open
        "sound-on" | "unmute-friend" => '\u{e1ab}', // volume-2
        "sound-off" | "mute-friend" => '\u{e1ac}', // volume-x
        "language" => '\u{e0fe}', // languages
        "more" => '\u{e0b6}', // ellipsis
        "close" | "decline" | "stop-watching" => '\u{e1b2}', // x
        "accept" | "done" | "sent" | "solved" | "chosen" => '\u{e06c}', // check
        "delivered" => '\u{e38e}', // check-check
        "not-sent" => '\u{e087}', // clock
        "not-saved" | "may-be-erased" => '\u{e193}', // triangle-alert
        "tab-play" | "play" | "play-from-here" | "first-game" => '\u{e2b4}', // swords
        "learn" | "short-lesson" | "learn-from-mistakes" => '\u{e234}', // graduation-cap
        "my-games" | "games-with-position" => '\u{e100}', // library
        "settings" | "server-chosen" | "server-none" | "options" | "rule-set-choice" => '\u{e154}', // settings
        "one-device" | "other-device" => '\u{e163}', // smartphone
        "play-online" | "invite" | "join-as-friend" => '\u{e1a2}', // user-plus
        "play-computer" | "engine" => '\u{e0a9}', // cpu
        "online-games" | "room" | "review-together" | "join-review" | "to-the-study" | "watch-review" | "follow-players" => '\u{e1a4}', // users
        "pass" | "skip" => '\u{e160}', // skip-forward
        "take-back" | "undo" | "back-to-record" | "restore-original" => '\u{e2a1}', // undo-2
        "redo" => '\u{e2a0}', // redo-2
        "propose" | "propose-draw" | "handicap" => '\u{e212}', // scale
        "resign" | "resign-for" => '\u{e0d1}', // flag
        "flip" | "turn" => '\u{e046}', // arrow-down-up
        "new-game" => '\u{e13d}', // plus
        "rematch" | "accept-rematch" | "rematch-question" | "again" | "retry" | "try-again" | "starting-position" => '\u{e148}', // rotate-ccw
        "hint" => '\u{e1c2}', // lightbulb
        "say" => '\u{e116}', // message-circle
        "review" | "analyse" | "study" => '\u{e151}', // search
        "export" | "share" | "export-all" => '\u{e156}', // share-2
        "moves" | "contents" | "summary" => '\u{e106}', // list
        "continue" | "continue-here" | "play-on" | "move-anyway" => '\u{e13c}', // play
        "notify-me" | "stop-notifying" => '\u{e059}', // bell
        "copy-link" | "copy-picture" | "copy-code" | "copy-fen" | "copy-pgn" | "copy-backup" | "copy-problem-link" => '\u{e09e}', // copy
        "save-gib" | "save-picture" | "save-pgn" | "back-up" => '\u{e0b2}', // download
        "open" | "restore" | "choose-file" | "file" => '\u{e247}', // folder-open
        "home" => '\u{e0f5}', // house
        "leave-room" | "leave" => '\u{e10e}', // log-out
        "type-move" => '\u{e284}', // keyboard
        "annotate" | "note" | "edit-details" | "your-name" | "friends-name" => '\u{e1f9}', // pencil
        "pen" => '\u{e493}', // move-up-right
        "next-mistake" | "mark" => '\u{e077}', // circle-alert
        "next-side-line" | "promote" | "make-main-line" => '\u{e0e2}', // git-branch
        "delete" | "delete-from-here" | "remove-friend" | "remove-file" | "clear-board" => '\u{e18d}', // trash
        "details" => '\u{e0f9}', // info
        "edit-position" => '\u{e0ff}', // layout-grid
        "solve" | "puzzles" => '\u{e29c}', // puzzle
        "watch-link" | "watchers" | "picture-pieces" => '\u{e0ba}', // eye
        "guess" => '\u{e082}', // circle-question-mark
        "guess-answer" => '\u{e0ba}', // eye
        "guess-again" => '\u{e2a1}', // undo-2
        "stop-guessing" => '\u{e106}', // list
        "leave-board-only" => '\u{e1b2}', // x
        "autoplay" => '\u{e13c}', // play
        "stop-autoplay" => '\u{e12e}', // pause
        "board-only" => '\u{e112}', // maximize
        "hand-out" => '\u{e234}', // graduation-cap
        "copy-guess-link" => '\u{e09e}', // copy
        "new-set" | "add-study-to-set" | "add-guess-to-set" | "add-position-to-set" => '\u{e13d}', // plus
        "set" | "open-set" => '\u{e1d1}', // list-ordered
        "rename-set" => '\u{e1f9}', // pencil
        "arrange-set" => '\u{e046}', // arrow-down-up
        "move-up" => '\u{e04a}', // arrow-up
        "move-down" => '\u{e042}', // arrow-down
        "remove-from-set" => '\u{e18d}', // trash
        "next-study" => '\u{e049}', // arrow-right
        "previous-study" => '\u{e048}', // arrow-left
        "picture" => '\u{e0f6}', // image
        "animation" => '\u{e0d0}', // film
        "sheet" => '\u{e141}', // printer
        _ => return None,
    })
}
