//! The nickname and the set phrases, on their way between the screen and the room.

use std::time::Duration;

use bevy::prelude::*;

use super::CurrentRoom;
use crate::locale::Words;
use crate::phase::Think;
use crate::platform::{Announcement, Waker};
use crate::settings::UserSettings;
use crate::wording::{friends_name, phrase_id};
use janggi_online::{Command, Phrase};

const SHOWN_FOR: Duration = Duration::from_secs(8);

#[derive(Event, Clone, Debug)]
pub struct Say(pub Phrase);

/// From the friend.
#[derive(Event)]
pub struct Hear(pub Phrase);

/// What each player's card shows, and until when.
#[derive(Resource, Default)]
pub struct Talk {
    pub own: Option<(Phrase, Duration)>,
    pub friends: Option<(Phrase, Duration)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Talk>()
        .add_observer(say)
        .add_observer(hear)
        .add_systems(PreUpdate, (forget, rename).in_set(Think::Save));
}

fn say(
    say: On<Say>,
    room: If<Res<CurrentRoom>>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut talk: ResMut<Talk>,
) {
    if room.view.may_speak {
        room.tell(Command::Say(say.0));
        talk.own = Some((say.0, time.elapsed() + SHOWN_FOR));
        waker.wake_after(SHOWN_FOR);
    }
}

fn hear(
    hear: On<Hear>,
    room: If<Res<CurrentRoom>>,
    settings: Res<UserSettings>,
    words: If<Res<Words>>,
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut talk: ResMut<Talk>,
    mut announcements: MessageWriter<Announcement>,
) {
    if !settings.mute_phrases {
        talk.friends = Some((hear.0, time.elapsed() + SHOWN_FOR));
        waker.wake_after(SHOWN_FOR);
        let (name, text) = (friends_name(&room.view.friend, &words), words.get(phrase_id(hear.0)));
        announcements
            .write(Announcement(words.with("said-by", &[("name", &name), ("text", &text)])));
    }
}

fn forget(room: Option<Res<CurrentRoom>>, time: Res<Time<Real>>, mut talk: ResMut<Talk>) {
    let is_over = |(_, until): &mut (Phrase, Duration)| room.is_none() || time.elapsed() >= *until;
    talk.own.take_if(is_over);
    talk.friends.take_if(is_over);
}

fn rename(room: If<Res<CurrentRoom>>, settings: Res<UserSettings>) {
    if settings.is_changed() {
        room.tell(Command::Rename(settings.nickname.clone()));
    }
}
