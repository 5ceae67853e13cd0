//! The room that the player is in, shared between the screen and its `Connection`.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Waker;

use super::{
    Deed, Dialer, Directions, Membership, Peer, RoomCode, Seat, Series, Session, Status, Token,
    Violation,
};
use crate::table::Denial;

/// Where one seat is kept between runs.
pub trait SeatStore: Send {
    /// False once another window has taken the seat over.
    fn is_held(&self) -> bool;
    fn save(&mut self, membership: &Membership) -> io::Result<()>;
    /// The player has left the room.
    fn leave(&mut self, membership: &Membership);
}

/// Something that went wrong, and that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Unsaved,
    Peer(Violation),
}

/// The room as the player sees it now.
pub struct RoomView {
    pub status: Status,
    /// Known once the server has answered.
    pub directions: Option<Directions>,
    /// Present once the two have met.
    pub series: Option<Series>,
    pub may_act: bool,
}

pub(super) struct RoomState {
    pub session: Session<Peer>,
    pub dialer: Dialer,
    pub directions: Option<Directions>,
    /// As last stored.
    pub membership: Membership,
    /// Each kind once, so that a peer cannot bury the game in dialogs.
    pub incidents: Vec<Incident>,
    /// How many of them the player has been told.
    told: usize,
    /// Given up on leaving.
    store: Option<Box<dyn SeatStore>>,
    saved_revision: Option<(bool, Option<(usize, usize)>)>,
    /// Whether the player has acted since the connection last looked.
    pub has_news: bool,
    pub connection: Option<Waker>,
}

impl RoomState {
    pub fn status(&self) -> Status {
        if self.store.as_ref().is_some_and(|store| !store.is_held()) {
            return Status::Elsewhere;
        }
        let membership = &self.membership;
        self.dialer.status(self.session.contact(), membership.seat, membership.is_paired())
    }

    pub fn has_left(&self) -> bool {
        self.store.is_none()
    }

    /// Call it before anything is sent, so that a crash cannot unsay it.
    pub fn save_changes(&mut self) {
        let revision = Some(self.session.revision());
        if self.saved_revision != revision
            && let Some(store) = self.store.as_mut().filter(|store| store.is_held())
        {
            self.saved_revision = revision;
            self.membership = self.session.membership();
            if store.save(&self.membership).is_err() {
                self.report(Incident::Unsaved);
            }
        }
    }

    pub fn report(&mut self, incident: Incident) {
        if !self.incidents.contains(&incident) {
            self.incidents.push(incident);
        }
    }

    fn wake_connection(&mut self) {
        self.has_news = true;
        if let Some(connection) = self.connection.take() {
            connection.wake();
        }
    }
}

#[derive(Clone)]
pub struct Room {
    pub code: RoomCode,
    pub seat: Seat,
    state: Arc<Mutex<RoomState>>,
}

impl Room {
    /// The seed must be random. Fails if the stored history is not a possible one.
    pub fn enter(
        code: RoomCode,
        membership: Membership,
        store: Box<dyn SeatStore>,
        seed: Token,
    ) -> Result<Room, Violation> {
        let seat = membership.seat;
        let mut state = RoomState {
            session: Session::new(&membership, seed)?,
            dialer: Dialer::default(),
            directions: None,
            membership,
            incidents: Vec::new(),
            told: 0,
            store: Some(store),
            saved_revision: None,
            has_news: false,
            connection: None,
        };
        state.save_changes();
        Ok(Room { code, seat, state: Arc::new(Mutex::new(state)) })
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, RoomState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn seat_key(&self) -> String {
        self.lock().membership.seat_key()
    }

    pub fn view(&self) -> RoomView {
        let state = self.lock();
        let status = state.status();
        RoomView {
            status,
            directions: state.directions.clone(),
            series: state.session.series(),
            may_act: state.session.may_act() && status != Status::Elsewhere,
        }
    }

    /// What has gone wrong since the last call.
    pub fn take_incidents(&self) -> Vec<Incident> {
        let state = &mut *self.lock();
        let told = std::mem::replace(&mut state.told, state.incidents.len());
        state.incidents[told..].to_vec()
    }

    pub fn act(&self, deed: Deed) -> Result<(), Denial> {
        let mut state = self.lock();
        state.session.act(deed)?;
        state.save_changes();
        state.wake_connection();
        Ok(())
    }

    /// Says goodbye, and ends the connection.
    pub fn leave(&self) {
        let mut state = self.lock();
        if let Some(mut store) = state.store.take().filter(|store| store.is_held()) {
            store.leave(&state.session.membership());
            state.session.leave();
        } else {
            // Another window speaks for the seat now, so nothing more may be sent from this one.
            state.session.hung_up();
        }
        state.wake_connection();
    }
}
