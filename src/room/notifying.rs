//! Putting a friend's news into words, for the desktop now and for a push later.

use bevy::prelude::*;

use super::{CurrentRoom, Friend, Friends};
use crate::locale::Words;
use crate::phase::Show;
use crate::platform::{Notice, Notices, Notification, Push};
use crate::wording::{friend_or_room, news_id};
use janggi_online::{News, RoomCode, Seat, Turn};

/// From the friend in that room.
#[derive(Event)]
pub struct Heard(pub RoomCode, pub Seat, pub News);

pub fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Friends>.or_else(resource_exists_and_changed::<Words>);
    let systems = (subscribe, prepare.run_if(is_stale), note_shown);
    app.add_observer(notify).add_systems(Update, systems.in_set(Show::Board));
}

fn notice(friend: &Friend, news: News, words: &Words) -> Notice {
    let (room, title) =
        (friend.code(), friend_or_room(&friend.summary.friend, friend.code(), words));
    Notice { topic: news.topic(room, friend.seat()), room, title, body: words.get(news_id(news)) }
}

fn notify(
    heard: On<Heard>,
    friends: Res<Friends>,
    words: If<Res<Words>>,
    mut notifications: MessageWriter<Notification>,
) {
    let Heard(code, seat, news) = *heard;
    if let Some(friend) = friends.iter().find(|it| (it.code(), it.seat()) == (code, seat)) {
        let Notice { title, body, .. } = notice(friend, news, &words);
        notifications.write(Notification(title, body));
    }
}

fn subscribe(room: If<Res<CurrentRoom>>, push: Res<Push>) {
    if let Some(command) = push.command().filter(|_| push.is_changed()) {
        room.tell(command);
    }
}

fn prepare(friends: Res<Friends>, words: If<Res<Words>>, mut notices: ResMut<Notices>) {
    let all = friends.iter().flat_map(|friend| News::ALL.map(|news| notice(friend, news, &words)));
    let waiting =
        friends.iter().filter(|it| it.summary.turn <= Turn::RematchAsked).map(Friend::code);
    let (fallback, shown) = (words.get("online-games"), notices.shown.clone());
    notices.set_if_neq(Notices { all: all.collect(), fallback, waiting: waiting.collect(), shown });
}

fn note_shown(room: Option<Res<CurrentRoom>>, notices: ResMut<Notices>) {
    let shown = room.map(|room| (room.code, room.view.push_key.clone()));
    notices.map_unchanged(|notices| &mut notices.shown).set_if_neq(shown);
}
