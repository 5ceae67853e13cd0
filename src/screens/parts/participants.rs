//! Who else is at a shared study, and the buttons that lead into one or on from it.

use bevy::ecs::system::SystemParam;

use super::room::{remedy, room_button};
use crate::platform::Announcement;
use crate::room::{Together, Watch, Watching};
use crate::rules::Happened;
use crate::screens::prelude::*;
use crate::wording::{friends_name, last_move, status_id, watch_status, watcher_count};
use janggi_activity::Rematch;
use janggi_online::{Status, WatchStatus};

#[derive(SystemParam)]
pub struct Participants<'w> {
    room: Option<Res<'w, CurrentRoom>>,
    watching: Option<Res<'w, Watching>>,
    history: Res<'w, History>,
}

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Review, announce);
}

/// Tells a screen reader who comes and goes, and which move the others have stepped to.
fn announce(
    participants: Participants,
    rules: Res<Rules>,
    words: Res<Words>,
    mut happened: MessageReader<Happened>,
    mut last: Local<(Option<String>, Vec<Move>)>,
    mut announcements: MessageWriter<Announcement>,
) {
    let is_own_doing = happened.read().count() > 0;
    let now = (participants.news(&words).map(|(_, news)| news), rules.shown().moves().to_vec());
    let before = std::mem::replace(&mut *last, now.clone());
    let is_led = participants.is_shared() && now.1 != before.1 && !is_own_doing;
    let step = last_move(rules.shown(), &words).filter(|_| is_led);
    let news = now.0.filter(|news| Some(news) != before.0.as_ref());
    announcements.write_batch(news.into_iter().chain(step).map(Announcement));
}

/// From a game that is over, or from a room's lobby.
pub fn study_button(room: &CurrentRoom, words: &Words) -> Button {
    match &room.view.shared_study {
        Some(shared_study) if shared_study.is_friend_here => {
            words.button("join-review", Together::Join).primary()
        }
        Some(_) if room.view.is_for_study => words.button("to-the-study", Together::Join),
        Some(_) => words.button("review-together", Together::Join),
        None => words.button("review-together", Together::Share),
    }
}

fn rematch_button(room: &CurrentRoom, words: &Words) -> Option<Button> {
    let game = room.game.as_ref()?;
    let button = match game.rematch {
        Some(Rematch::Asked) => words.button("accept-rematch", Together::Rematch).primary(),
        _ => words.button("rematch", Together::Rematch),
    };
    Some(button.enabled(game.may_act && game.rematch != Some(Rematch::Proposed)))
}

/// How things stand with the friend, and whether that needs the player's attention.
fn friends_news(room: &CurrentRoom, words: &Words) -> (String, bool) {
    let (view, name) = (&room.view, friends_name(&room.view.friend, words));
    let shared_study = view.shared_study.as_ref();
    let (id, is_pressing) = match room.game.as_ref().and_then(|game| game.rematch) {
        Some(Rematch::Asked) => ("rematch-asked", true),
        _ if view.status != Status::Connected => (status_id(view.status), true),
        _ if shared_study.is_some_and(|shared_study| !shared_study.may_edit) => {
            ("edits-wait", true)
        }
        Some(Rematch::Proposed) => ("rematch-proposed", false),
        _ if !shared_study.is_some_and(|it| it.is_friend_here) => ("friend-not-in-review", true),
        Some(Rematch::Declined) => ("rematch-declined", false),
        None if view.friend.text().is_none() => ("friend-here", false),
        None => ("friend-in-review", false),
    };
    (words.with(id, &[("name", &name)]), is_pressing)
}

impl Participants<'_> {
    pub fn is_shared(&self) -> bool {
        self.history.shows_shared()
    }

    /// For a shared study: a line of text, and the same for the title and a screen reader.
    pub fn news(&self, words: &Words) -> Option<(Node, String)> {
        let (news, is_pressing) = match (&self.room, &self.watching) {
            _ if !self.is_shared() => return None,
            (Some(room), _) => {
                let (news, is_pressing) = friends_news(room, words);
                let watchers = watcher_count(room.view.watchers, words);
                (watchers.into_iter().fold(news, |news, it| format!("{news} · {it}")), is_pressing)
            }
            (None, Some(watching)) => match watching.view.status {
                WatchStatus::Live => (words.get("watching"), false),
                status => (watch_status(status, true, words).lead, true),
            },
            (None, None) => return None,
        };
        let span = if is_pressing {
            strong(&news, SMALL, Tint::Accent)
        } else {
            plain(&news, SMALL, Tint::Muted)
        };
        Some((text(Align::Min, [span]), news))
    }

    /// The button that must stay in view, if there is one.
    pub fn first_button(&self, words: &Words) -> Option<Button> {
        if let Some(watching) = self.watching.as_ref().filter(|it| it.shared_study().is_some()) {
            let label = if self.is_shared() { "follow-players" } else { "watch-review" };
            let follow = words.button(label, Watch::Follow).primary();
            return Some(follow.enabled(!self.is_shared() || !watching.is_following));
        }
        let room = self.room.as_ref()?;
        if !self.is_shared() {
            let is_awaited = room.view.shared_study.as_ref().is_some_and(|it| it.is_friend_here);
            return is_awaited.then(|| study_button(room, words));
        }
        // The invitation is in the lobby, which is one step back.
        let is_alone = room.view.awaits_guest && room.view.status != Status::Connected;
        let invite = is_alone.then(|| words.button("invite", Go::Back));
        remedy(room, words).or_else(|| rematch_button(room, words)).or(invite)
    }

    pub fn other_buttons(&self, study: &Study, words: &Words) -> Vec<Button> {
        match &self.room {
            _ if self.watching.is_some() => Vec::new(),
            Some(room) if self.is_shared() => {
                vec![room_button(room, words), words.button("leave-room", Go::HOME)]
            }
            // A game that is still live would come out of it with an engine.
            _ => {
                let share = words.button("review-together", Together::Share);
                vec![share.enabled(study.may_analyse())]
            }
        }
    }
}
