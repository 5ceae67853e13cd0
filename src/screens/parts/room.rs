//! The buttons that lead to a room, or belong to the one that the player is in.

use super::list;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::palette::{ACCENT, MUTED, TEXT};
use crate::platform::{self, Push};
use crate::room::{CurrentRoom, Enter, Friend, Seating};
use crate::ui::{BODY, Button, Look, Node, SMALL, plain, row, strong};
use crate::wording::{Banner, friend_or_room, room_name, time_ago, turn_id};
use janggi_online::{Delivery, Status, Summary, Turn};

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

pub fn notify_button(room: &CurrentRoom, push: &Push, words: &Words) -> Option<Button> {
    let key = room.view.push_key.clone().filter(|_| *push == Push::Off)?;
    Some(Button::subscribe(words.get("notify-me"), Some(key)))
}

/// While the player waits for a friend who is away: how each of them can hear of the next move.
/// The banner says so if this player cannot.
pub fn while_away(
    room: &CurrentRoom,
    push: &Push,
    banner: &mut Banner,
    words: &Words,
) -> Vec<Button> {
    let view = &room.view;
    let is_friends_turn = view.series.as_ref().is_some_and(|it| it.awaits(view.seat.other()))
        && matches!(view.status, Status::Away | Status::Left);
    let is_sent = matches!(view.delivery, Some(Delivery::Sent | Delivery::Delivered));
    if !is_sent || !is_friends_turn && !view.awaits_guest {
        return Vec::new();
    }
    if *push == Push::Unavailable {
        banner.detail = format!("{} {}", banner.detail, words.get("no-push"));
    }
    let is_untold = view.subscribed.is_some_and(|it| !it[view.seat.other() as usize]);
    let tell = room
        .link()
        .filter(|_| is_friends_turn && (is_untold || *push == Push::Unavailable))
        .map(|link| {
            let (label, text) =
                (words.get("tell-friend"), format!("{} {link}", words.get("tell-friend-text")));
            if platform::can_share() {
                Button::share(label, text)
            } else {
                Button::copy(label, text)
            }
        });
    notify_button(room, push, words).into_iter().chain(tell).collect()
}

/// Who it is, whose turn it is and since when, and the score. `is_wide` leaves room for Rematch.
pub fn friend_entry(friend: &Friend, is_wide: bool, words: &Words) -> Node {
    let Summary { turn, since, wins: [own, friends], is_unsent, .. } = friend.summary;
    let (code, seat) = (friend.code(), friend.seat());
    let facts = [
        Some(words.get(if is_unsent { "not-sent" } else { turn_id(turn) })),
        (own + friends > 0).then(|| format!("{own} – {friends}")),
        since.map(|since| time_ago(platform::unix_time().saturating_sub(since), words)),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let is_pressing = is_unsent || turn <= Turn::JustEnded;
    let facts = if is_pressing { strong(facts, SMALL, ACCENT) } else { plain(facts, SMALL, MUTED) };
    let name = strong(friend_or_room(&friend.summary.friend, code, words), BODY, TEXT);
    let entry = list::entry([name, facts], Enter::Return(code, seat));
    if !is_wide || !matches!(turn, Turn::RematchAsked | Turn::JustEnded | Turn::Over) {
        return entry;
    }
    let rematch = Button::new(words.get("rematch"), Enter::Rematch(code, seat));
    row([entry, rematch.node().width(96.0)]).height(list::ROW_HEIGHT)
}

/// For the window. The room's trouble takes the turn's place, unless that needs the player.
pub fn title(turn: String, is_pressing: bool, trouble: Option<String>) -> String {
    match trouble {
        Some(trouble) if is_pressing => format!("{turn} · {trouble}"),
        Some(trouble) => trouble,
        None => turn,
    }
}
