//! The buttons that lead to a room, or belong to the one that the player is in.

use super::diagram::thumbnail;
use crate::room::{Friend, Seating};
use crate::screens::prelude::*;
use crate::wording::{friend_or_room, room_name, time_ago, turn_id};
use janggi_online::{Delivery, Status, Summary, Turn};

/// What the player can do about the room's status, if anything.
pub fn remedy(room: &CurrentRoom, words: &Words) -> Option<Button> {
    let button = if matches!(room.view.status, Status::Elsewhere | Status::Moved) {
        words.button("continue-here", Enter::TakeBack(room.code, room.view.seat))
    } else if room.view.can_ask {
        words.button("ask-for-seat", Seating::Ask)
    } else {
        return None;
    };
    Some(button.primary())
}

/// It shows the code, and opens the rest.
pub fn room_button(room: &CurrentRoom, words: &Words) -> Button {
    Button::new("room", room_name(room.code, words), Dialog::Room)
}

pub fn notify_button(room: &CurrentRoom, push: &Push, words: &Words) -> Option<Button> {
    let key = room.view.push_key.clone().filter(|_| *push == Push::Off)?;
    Some(words.subscribe_button("notify-me", Some(key)))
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
            let text = format!("{} {link}", words.get("tell-friend-text"));
            let button =
                if platform::can_share() { Words::share_button } else { Words::copy_button };
            button(words, "tell-friend", text)
        });
    notify_button(room, push, words).into_iter().chain(tell).collect()
}

/// Who it is, whose turn it is and since when, and the score. `may_lead` if no earlier row is gold.
pub fn friend_row(friend: &Friend, may_lead: bool, words: &Words) -> Node {
    let Summary { turn, since, wins: [own, friends], is_unsent, position, game, .. } =
        friend.summary;
    let (code, seat) = (friend.code(), friend.seat());
    let state = words.get(if is_unsent { "not-sent" } else { turn_id(turn) });
    let score = (own + friends > 0).then(|| format!("{own} – {friends}"));
    let since = since.map(|since| time_ago(platform::unix_time().saturating_sub(since), words));
    let facts: Vec<String> = [Some(state.clone()), score, since].into_iter().flatten().collect();
    let name = friend_or_room(&friend.summary.friend, code, words);
    let label = format!("{name}\n{}", facts.join(" · "));
    let is_pressing = is_unsent || turn <= Turn::JustEnded;
    let look = if is_pressing && may_lead { Look::Featured } else { Look::Card };
    let button = Button::new("friend", label, Enter::Return(code, seat)).look(look);
    let picture = thumbnail(position, seat.side(game));
    let key = (code.to_string(), seat as u8);
    if matches!(turn, Turn::RematchAsked | Turn::JustEnded | Turn::Over) {
        let rematch = words.button("rematch", Enter::Rematch(code, seat)).keyed(&key);
        let entry = game_row(button.keyed(key), picture, [name, facts.join(" · ")], None);
        let rematch = rematch.look(Look::Card).tool().padding(8.0, 0.0).centred();
        return row([entry, rematch.natural().optional()]);
    }
    let lines = [name, facts[usize::from(is_pressing)..].join(" · ")];
    game_row(button.keyed(key), picture, lines, is_pressing.then_some(state))
}

/// A game that is under way. `call` says that it waits for this player.
pub fn game_row(
    button: Button,
    picture: Node,
    [name, facts]: [String; 2],
    call: Option<String>,
) -> Node {
    let lines = |facts| {
        column([excerpt(strong(&name, BODY, Tint::Text)), caption(facts)]).gap(1.0).centred()
    };
    let Some(call) = call else {
        return button.list_row_of(picture, lines(facts), icon("onward", 18.0, Tint::Faint));
    };
    let both = [call.as_str(), &facts].join(" · ").trim_end_matches([' ', '·']).to_owned();
    let (beside, under) = (row([lines(facts), pill(call, Tint::Gold)]), lines(both));
    let fitting = first_that_fits([beside, under]);
    button.list_row_of(picture, fitting, Node::default().width(0.0))
}

/// For the window. The room's trouble takes the turn's place, unless that needs the player.
pub fn title(turn: String, is_pressing: bool, trouble: Option<String>) -> String {
    match trouble {
        Some(trouble) if is_pressing => format!("{turn} · {trouble}"),
        Some(trouble) => trouble,
        None => turn,
    }
}
