//! The rooms that this device has a seat in, each of which is a friend, and looking in their
//! mailboxes.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::CurrentRoom;
use super::entering::random_token;
use super::notifying::Heard;
use crate::dialog_queue::Dialogs;
use crate::extra_fonts::ExtraFonts;
use crate::navigation::Screen;
use crate::phase::Show;
use crate::platform::{Driver, Networking, Push, RoomHandle, Saves, Waker};
use crate::saves::SavesChanged;
use janggi_online::{Event, Incident, RoomCode, Seat, Summary, Turn, Venue};
use janggi_store::StoredRoom;

/// Of rooms whose mailbox is looked at, the most pressing first. The server limits lookups.
const MAX_CHECKS: usize = 40;
const BETWEEN_CHECKS: Duration = Duration::from_secs(30);

pub struct Friend {
    pub summary: Summary,
    stored: StoredRoom,
}

impl Friend {
    pub fn code(&self) -> RoomCode {
        self.stored.code
    }

    pub fn seat(&self) -> Seat {
        self.stored.membership.seat
    }
}

/// The most pressing first, and then the latest.
#[derive(Resource, Default, Deref)]
pub struct Friends(Vec<Friend>);

#[derive(Resource, Default)]
struct Checks {
    running: Vec<(RoomCode, Seat, RoomHandle)>,
    due: Duration,
}

pub fn plugin(app: &mut App) {
    let check_now = |mut checks: ResMut<Checks>| checks.due = Duration::ZERO;
    let is_stale = on_message::<SavesChanged>.or_else(room_has_changed);
    let systems = (read.run_if(is_stale), hear, check_now.run_if(resource_changed::<Push>), check);
    app.init_resource::<Friends>()
        .init_resource::<Checks>()
        .add_systems(OnEnter(Screen::Start), (read, check_now))
        .add_systems(OnEnter(Screen::Rooms), (read, check_now))
        .add_systems(Update, systems.chain().in_set(Show::Prepare));
}

/// In what a notification or the badge says of it.
fn room_has_changed(
    room: Option<Res<CurrentRoom>>,
    mut last: Local<Option<(String, Seat, bool)>>,
) -> bool {
    let now = room
        .map(|it| (format!("{} {}", it.code, it.view.friend), it.view.seat, it.view.is_awaited()));
    std::mem::replace(&mut *last, now.clone()) != now
}

fn read(saves: Res<Saves>, mut friends: ResMut<Friends>, mut fonts: ResMut<ExtraFonts>) {
    let earlier = std::mem::take(&mut friends.0);
    let describe = |stored: StoredRoom| {
        let same = earlier.iter().find(|it| it.stored.membership == stored.membership);
        let summary =
            same.map(|it| it.summary.clone()).or_else(|| Summary::of(&stored.membership))?;
        fonts.want_for([&summary.friend.to_string()]);
        Some(Friend { summary, stored })
    };
    friends.0 = saves.friends().into_iter().filter_map(describe).collect();
    friends.0.sort_by_key(|it| (!it.summary.is_unsent, it.summary.turn));
}

fn hear(mut checks: ResMut<Checks>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    checks.running.retain_mut(|(code, seat, room)| {
        let (is_done, mut news) = (room.is_done(), None);
        while let Some(event) = room.next_event() {
            match event {
                Event::FriendActed(_, latest) => news = latest,
                // The rest is told in the room, where it comes again.
                Event::Incident(incident @ Incident::Undone) => {
                    dialogs.report(super::explain(incident))
                }
                _ => {}
            }
        }
        if let Some(news) = news {
            commands.run_system_cached(read);
            commands.trigger(Heard(*code, *seat, news));
        }
        !is_done
    });
}

/// While the rooms are listed, and while a window that can notify is in the background.
fn check(
    friends: Res<Friends>,
    mut checks: ResMut<Checks>,
    (screen, window, push): (Res<State<Screen>>, Single<&Window, With<PrimaryWindow>>, Res<Push>),
    current: Option<Res<CurrentRoom>>,
    (saves, network): (Res<Saves>, Res<Networking>),
    (time, waker): (Res<Time<Real>>, Res<Waker>),
) {
    let is_listed = matches!(**screen, Screen::Start | Screen::Rooms);
    let is_wanted = is_listed || *push == Push::Needless && !window.focused || push.is_changed();
    if !is_wanted || time.elapsed() < checks.due {
        return;
    }
    let is_idle = |it: &&Friend| {
        let is_running =
            checks.running.iter().any(|(code, seat, _)| (*code, *seat) == (it.code(), it.seat()));
        !is_running
            && it.summary.turn != Turn::Elsewhere
            && current.as_ref().is_none_or(|room| room.code != it.code())
    };
    let begin = |friend: &Friend| {
        let Venue::Server(server) = &friend.stored.venue else { return None };
        network.may_contact(server).then_some(())?;
        let (room, seat) = saves.check(&friend.stored, random_token())?;
        let (driver, room) = Driver::new(room, seat);
        push.command().into_iter().for_each(|command| room.tell(command));
        network.run(driver, friend.code(), friend.stored.venue.clone(), false);
        Some((friend.code(), friend.seat(), room))
    };
    let begun: Vec<_> = friends.iter().filter(is_idle).filter_map(begin).take(MAX_CHECKS).collect();
    checks.running.extend(begun);
    checks.due = time.elapsed() + BETWEEN_CHECKS;
    if !checks.running.is_empty() {
        waker.wake_after(BETWEEN_CHECKS);
    }
}
