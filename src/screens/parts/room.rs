//! The buttons that lead to a room, or belong to the one that the player is in.

use super::list;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::palette::{ACCENT, MUTED, TEXT};
use crate::room::{CurrentRoom, Enter, KnownRoom, Seating};
use crate::ui::{BODY, Button, Look, Node, SMALL, plain, strong};
use crate::wording::room_name;
use janggi_online::{Status, Turn};

/// What the player can do about the room's status, if anything.
pub fn remedy(room: &CurrentRoom, words: &Words) -> Option<Button> {
    let button = if matches!(room.view.status, Status::Elsewhere | Status::Moved) {
        Button::new(words.get("continue-here"), Enter::TakeBack(room.code, room.view.seat))
    } else if room.view.can_ask {
        Button::new(words.get("ask-for-seat"), Seating::Ask)
    } else {
        return None;
    };
    Some(button.look(Look::Primary))
}

/// It shows the code, and opens the rest.
pub fn room_button(room: &CurrentRoom, words: &Words) -> Button {
    Button::new(room_name(room.code, words), Dialog::Room)
}

/// Whose turn it is there, and with whom.
pub fn room_entry(room: &KnownRoom, words: &Words) -> Node {
    let (id, colour) = match room.summary.turn {
        _ if room.summary.is_unsent => ("not-sent", ACCENT),
        Turn::Yours => ("your-move", ACCENT),
        Turn::JustEnded | Turn::Over => ("game-ended", ACCENT),
        Turn::Friends => ("friends-move", TEXT),
        Turn::Study => ("shared-review", TEXT),
        Turn::Unknown => ("status-waiting", TEXT),
    };
    let name = room_name(room.code(), words);
    let name = room.summary.friend.text().map_or(name.clone(), |it| format!("{it} · {name}"));
    let spans = [strong(words.get(id), BODY, colour), plain(name, SMALL, MUTED)];
    list::entry(spans, Enter::Return(room.code(), room.seat()))
}

/// For the window. The room's trouble takes the turn's place, unless that needs the player.
pub fn title(turn: String, is_pressing: bool, trouble: Option<String>) -> String {
    match trouble {
        Some(trouble) if is_pressing => format!("{turn} · {trouble}"),
        Some(trouble) => trouble,
        None => turn,
    }
}
