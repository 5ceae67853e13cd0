//! A room, its connection and its players, in words.

use super::{Banner, Tone};
use crate::locale::Words;
use janggi_activity::RoomGame;
use janggi_online::{
    Delivery, DeliveryError, News, Nickname, Phrase, RoomCode, Status, Turn, WatchStatus, Watchers,
};

pub fn room_name(code: RoomCode, words: &Words) -> String {
    words.with("room-name", &[("code", &code.spaced())])
}

pub fn friends_name(name: &Nickname, words: &Words) -> String {
    name.text().map_or_else(|| words.get("friend"), str::to_owned)
}

pub fn friend_or_room(name: &Nickname, code: RoomCode, words: &Words) -> String {
    name.text().map_or_else(|| room_name(code, words), str::to_owned)
}

pub fn invitation_lead(host: &Nickname, words: &Words) -> String {
    host.text().map_or_else(
        || words.get("status-invited"),
        |name| words.with("invited-by", &[("name", name)]),
    )
}

pub fn news_id(news: News) -> &'static str {
    match news {
        News::Accepted => "news-accepted",
        News::YourMove => "your-move",
        News::GameOver => "game-ended",
        News::Rematch => "rematch-asked",
    }
}

pub fn turn_id(turn: Turn) -> &'static str {
    match turn {
        Turn::Yours => "your-move",
        Turn::RematchAsked => "rematch-question",
        Turn::Invited => "status-invited",
        Turn::Missed => "missed-request",
        Turn::JustEnded | Turn::Over => "game-ended",
        Turn::Friends => "friends-move",
        Turn::RematchProposed => "rematch-offered",
        Turn::Study => "shared-review",
        Turn::Unknown => "status-waiting",
        Turn::Elsewhere => "status-moved",
    }
}

/// Each unit is used from two on, so that no language needs a singular.
pub fn time_ago(seconds: u64, words: &Words) -> String {
    let units = [(86_400, "days-ago"), (3600, "hours-ago"), (60, "minutes-ago")];
    match units.into_iter().find(|(length, _)| seconds >= 2 * length) {
        Some((length, id)) => words.with(id, &[("count", &(seconds / length).to_string())]),
        None => words.get("just-now"),
    }
}

/// Of all the room's games.
pub fn score(game: &RoomGame, words: &Words) -> String {
    let [own, friends] = game.wins.map(|wins| wins.to_string());
    let name = friends_name(&game.friend, words);
    words.with("score", &[("own", &own), ("friends", &friends), ("name", &name)])
}

pub fn delivery_id(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::NotSent(_) => "not-sent",
        Delivery::Sent => "sent",
        Delivery::Delivered => "delivered",
    }
}

/// The message that says what happens next to the player's last action.
pub fn delivery_detail_id(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::NotSent(DeliveryError::Offline) => "not-sent-offline",
        Delivery::NotSent(DeliveryError::TooLarge) => "not-sent-too-large",
        Delivery::NotSent(DeliveryError::MailboxFull) => "not-sent-mailbox-full",
        Delivery::NotSent(DeliveryError::Unsaved) => "not-sent-unsaved",
        Delivery::Sent => "sent-detail",
        Delivery::Delivered => "delivered-detail",
    }
}

pub fn phrase_id(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Hello => "phrase-hello",
        Phrase::GoodMove => "phrase-good-move",
        Phrase::OneMoment => "phrase-one-moment",
        Phrase::Oops => "phrase-oops",
        Phrase::Thanks => "phrase-thanks",
        Phrase::Later => "phrase-later",
        Phrase::GoodGame => "phrase-good-game",
        Phrase::Goodbye => "phrase-goodbye",
    }
}

/// The message that names a state of the connection. With `-detail`, it says what to do.
pub fn status_id(status: Status) -> &'static str {
    match status {
        Status::Connecting => "status-connecting",
        Status::Waiting => "status-waiting",
        Status::OnTheirWay => "status-on-their-way",
        Status::Invited => "status-invited",
        Status::NobodyHere => "status-nobody-here",
        Status::Unanswered => "status-unanswered",
        Status::Connected => "status-connected",
        Status::Away => "status-away",
        Status::Reconnecting => "status-reconnecting",
        Status::Left => "status-left",
        Status::Full => "status-full",
        Status::Asking => "status-asking",
        Status::Declined => "status-declined",
        Status::Replaced => "status-replaced",
        Status::Moved => "status-moved",
        Status::Fetching => "status-fetching",
        Status::Unreachable => "status-unreachable",
        Status::NoServer => "status-no-server",
        Status::Busy => "status-busy",
        Status::NoRoute => "status-no-route",
        Status::NoWebRtc => "status-no-webrtc",
        Status::UpdateHere => "status-update-here",
        Status::UpdateThere => "status-update-there",
        Status::UpdateServer => "status-update-server",
        Status::Diverged => "status-diverged",
        Status::Elsewhere => "status-elsewhere",
    }
}

/// `None` while nobody watches.
pub fn watcher_count(watchers: Watchers, words: &Words) -> Option<String> {
    let Watchers::Invited(_, count @ 1..) = watchers else { return None };
    Some(words.with("watchers", &[("count", &count.to_string())]))
}

/// What a watcher is told while there is no game to follow.
pub fn watch_status(status: WatchStatus, has_study: bool, words: &Words) -> Banner {
    let id = match status {
        WatchStatus::Live if has_study => "watch-reviewing",
        WatchStatus::Live => "watch-preparing",
        WatchStatus::Deserted => "watch-deserted",
        WatchStatus::Full => "watch-full",
        WatchStatus::Closed => "watch-closed",
        WatchStatus::UpdateHere => status_id(Status::UpdateHere),
        WatchStatus::UpdateServer => status_id(Status::UpdateServer),
        WatchStatus::Connecting => status_id(Status::Connecting),
        WatchStatus::Reconnecting => status_id(Status::Reconnecting),
        WatchStatus::Unreachable => status_id(Status::Unreachable),
        WatchStatus::NoServer => status_id(Status::NoServer),
        WatchStatus::Busy => status_id(Status::Busy),
    };
    let is_usual = matches!(status, WatchStatus::Live | WatchStatus::Connecting);
    let tone = if is_usual { Tone::Plain } else { Tone::Caution };
    Banner { tone, lead: words.get(id), detail: words.get(&format!("{id}-detail")) }
}
