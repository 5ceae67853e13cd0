//! The rooms that this device has a seat in, and whose turn it is in each.

use std::time::Duration;

use bevy::prelude::*;
use futures::channel::oneshot::Receiver;

use crate::extra_fonts::ExtraFonts;
use crate::navigation::Screen;
use crate::phase::Show;
use crate::platform::{Networking, Saves, Waker};
use crate::saves::SavesChanged;
use janggi_online::{RoomCode, Seat, Summary, Turn, Venue};
use janggi_store::StoredRoom;

/// Of rooms whose mailbox is looked at: the unfinished ones first, then the latest.
const MAX_CHECKS: usize = 20;
const BETWEEN_CHECKS: Duration = Duration::from_secs(30);

pub struct KnownRoom {
    pub summary: Summary,
    stored: StoredRoom,
    check: Option<Receiver<Option<Summary>>>,
}

impl KnownRoom {
    pub fn code(&self) -> RoomCode {
        self.stored.code
    }

    pub fn seat(&self) -> Seat {
        self.stored.membership.seat
    }

    fn is_unfinished(&self) -> bool {
        self.summary.turn != Turn::Over || self.summary.is_unsent
    }
}

#[derive(Resource, Default)]
pub struct KnownRooms {
    /// The latest first.
    rooms: Vec<KnownRoom>,
    next_check: Option<Duration>,
}

impl KnownRooms {
    /// The most pressing first.
    pub fn unfinished(&self) -> Vec<&KnownRoom> {
        let mut rooms: Vec<_> = self.rooms.iter().filter(|room| room.is_unfinished()).collect();
        rooms.sort_by_key(|room| room.summary.turn);
        rooms
    }
}

pub fn plugin(app: &mut App) {
    let is_shown = in_state(Screen::Start).or_else(in_state(Screen::Rooms));
    let check_soon = |mut known: ResMut<KnownRooms>| known.next_check = Some(Duration::ZERO);
    let systems = (read.run_if(on_message::<SavesChanged>), check).chain();
    app.init_resource::<KnownRooms>()
        .add_systems(OnEnter(Screen::Start), (read, check_soon))
        .add_systems(OnEnter(Screen::Rooms), (read, check_soon))
        .add_systems(Update, systems.in_set(Show::Prepare).run_if(is_shown));
}

fn read(saves: Res<Saves>, mut known: ResMut<KnownRooms>) {
    let mut earlier = std::mem::take(&mut known.rooms);
    let describe = |stored: StoredRoom| match earlier
        .iter()
        .position(|room| room.stored.membership == stored.membership)
    {
        Some(index) => Some(earlier.swap_remove(index)),
        None => Some(KnownRoom { summary: Summary::of(&stored.membership)?, stored, check: None }),
    };
    known.rooms = saves.recent_rooms().into_iter().filter_map(describe).collect();
}

fn check(
    mut known: ResMut<KnownRooms>,
    saves: Res<Saves>,
    network: Res<Networking>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut fonts: ResMut<ExtraFonts>,
) {
    let KnownRooms { rooms, next_check } = &mut *known;
    if next_check.take_if(|due| time.elapsed() >= *due).is_some() {
        let mut checked: Vec<_> = rooms.iter_mut().collect();
        checked.retain(|it| it.stored.membership.is_paired() && !it.stored.membership.has_moved());
        checked.sort_by_key(|room| !room.is_unfinished());
        for room in checked.into_iter().take(MAX_CHECKS) {
            if let Venue::Server(server) = &room.stored.venue
                && network.may_contact(server)
                && !saves.is_open_elsewhere(&room.stored)
            {
                let membership = room.stored.membership.clone();
                room.check = Some(network.check_mailbox(room.code(), server.clone(), membership));
                if room.is_unfinished() && next_check.is_none() {
                    *next_check = Some(time.elapsed() + BETWEEN_CHECKS);
                    waker.wake_after(BETWEEN_CHECKS);
                }
            }
        }
    }
    for room in rooms {
        if let Some(Ok(Some(Some(summary)))) = room.check.as_mut().map(Receiver::try_recv) {
            room.summary = summary;
        }
        if room.is_unfinished() {
            fonts.want_for([&room.summary.friend.to_string()]);
        }
    }
}
