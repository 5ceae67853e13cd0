//! The room that the player is in, shared between the screen and its `Connection`.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Waker;

use super::dialer::{Dialer, Outlook};
use super::postman::Postman;
use super::relay::Relay;
use super::replica::Revision;
use super::status::Progress;
use super::{
    Deed, Delivery, Directions, Holdup, LookupError, Membership, Nickname, Phrase, RoomCode, Seat,
    SeatRequest, Series, ServerUrl, Session, Status, Ticket, Token, Violation,
};
use crate::table::Denial;

/// Where one seat is kept between runs.
pub trait SeatStore: Send {
    /// False once another window has taken the seat over.
    fn is_held(&self) -> bool;
    /// Whether that window has left the seat again.
    fn is_vacant(&self) -> bool;
    fn save(&mut self, membership: &Membership) -> io::Result<()>;
    /// The player has left the room.
    fn leave(&mut self, membership: &Membership);
}

/// Something that went wrong, and that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Unsaved,
    Peer(Violation),
    DamagedPost,
    /// A deed gave way to an earlier one of this player's, which this device did not know of.
    Undone,
}

/// The room as the player sees it now.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    /// It changes if the other player grants this device another seat.
    pub seat: Seat,
    pub status: Status,
    /// Known once the server has answered.
    pub directions: Option<Directions>,
    /// Present once the two have met.
    pub series: Option<Series>,
    /// Whether this is a host whose guest has yet to act.
    pub awaits_guest: bool,
    pub may_act: bool,
    pub may_speak: bool,
    pub delivery: Option<Delivery>,
    pub friend: Nickname,
    /// Whether the friend speaks only version 1.
    pub is_friend_old: bool,
    /// Whether this device can ask for the seat that it was refused.
    pub can_ask: bool,
    /// This player's request for a seat, while it stands.
    pub own_request: Option<SeatRequest>,
    /// A stranger's, for the absent friend's seat.
    pub seat_request: Option<SeatRequest>,
}

pub(super) struct RoomState {
    pub session: Session,
    pub dialer: Dialer,
    pub relay: Relay,
    pub postman: Postman,
    pub directions: Option<Directions>,
    /// The room's server, if it has the relay and the post.
    pub relay_server: Option<ServerUrl>,
    /// As last stored.
    pub membership: Membership,
    /// Each kind once, so that a peer cannot bury the game in dialogs.
    incidents: Vec<Incident>,
    /// How many of them the player has been told.
    told: usize,
    /// Given up on leaving.
    store: Option<Box<dyn SeatStore>>,
    saved_revision: Option<Revision>,
    /// Whether the player left while this window still spoke for the seat.
    pub may_post_last_letter: bool,
    /// Whether the player has acted since the connection last looked.
    pub has_news: bool,
    pub connection: Option<Waker>,
}

impl RoomState {
    pub fn status(&self) -> Status {
        if self.store.as_ref().is_some_and(|store| !store.is_held()) {
            return Status::Elsewhere;
        }
        let me = &self.session.replica;
        let progress = match (me.secret, &me.ledger) {
            (None, _) => Progress::Unmet(me.seat),
            (Some(_), None) => Progress::Fetching,
            (Some(_), Some(_)) => Progress::Met,
        };
        match Status::of(self.session.contact(), self.outlook(progress), progress) {
            // The secret is agreed a little before the first letter comes.
            Status::Reconnecting if self.session.is_newcomer => Status::Connecting,
            Status::Waiting if self.relay.has_visitor() => Status::OnTheirWay,
            status => status,
        }
    }

    /// What signalling says, unless the relay knows better.
    fn outlook(&self, progress: Progress) -> Outlook {
        use Outlook::*;
        let has_seat = progress != Progress::Unmet(Seat::Guest);
        match self.dialer.outlook {
            _ if self.session.gives_way() => {
                if self.relay_server.is_some() {
                    Alone
                } else {
                    Full
                }
            }
            Alone | Full if self.relay.is_opening() => Trying,
            Full | NoRoute | Failed(LookupError::NoWebRtc) if self.session.has_relayed_link() => {
                Unanswered
            }
            Full if has_seat && self.relay.is_open() => Alone,
            Failed(LookupError::Busy) if self.relay.is_open() => Alone,
            outlook => outlook,
        }
    }

    pub fn delivery(&self) -> Option<Delivery> {
        let has_no_post = self.directions.is_some() && self.relay_server.is_none();
        self.session.delivery(if has_no_post { Holdup::NoPost } else { self.postman.holdup })
    }

    /// Without the games, which take long to copy.
    fn view(&self) -> RoomView {
        let (session, status) = (&self.session, self.status());
        let is_here = status != Status::Elsewhere;
        RoomView {
            seat: session.replica.seat,
            status,
            directions: self.directions.clone(),
            series: None,
            awaits_guest: self.membership.awaits_guest(),
            may_act: session.replica.may_act() && is_here,
            may_speak: session.may_speak() && is_here,
            delivery: self.delivery().filter(|_| is_here && status != Status::Moved),
            friend: session.replica.ties.friend.note.name.clone(),
            is_friend_old: session.replica.ties.friend.is_old(),
            can_ask: session.can_ask() && is_here,
            own_request: session.own_request().cloned(),
            seat_request: session.seat_request().filter(|_| is_here).cloned(),
        }
    }

    /// Differs whenever the screen should.
    pub fn glance(&self) -> impl PartialEq + use<> {
        (self.view(), self.session.replica.revision(), self.incidents.len())
    }

    pub fn has_left(&self) -> bool {
        self.store.is_none()
    }

    /// Call it before anything is sent, so that a crash cannot unsay it.
    pub fn save_changes(&mut self) {
        let has_lost_deed = std::mem::take(&mut self.session.replica.has_lost_deed);
        self.report(has_lost_deed.then_some(Incident::Undone));
        let revision = Some(self.session.replica.revision());
        if self.saved_revision != revision
            && let Some(store) = self.store.as_mut().filter(|store| store.is_held())
        {
            self.saved_revision = revision;
            self.membership = self.session.membership();
            let failure = store.save(&self.membership).err();
            self.report(failure.map(|_| Incident::Unsaved));
        }
    }

    pub fn report(&mut self, incident: Option<Incident>) {
        self.incidents.extend(incident.filter(|it| !self.incidents.contains(it)));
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
        let mut state = RoomState {
            session: Session::new(&membership, seed)?,
            dialer: Dialer::default(),
            relay: Relay::default(),
            postman: Postman::default(),
            directions: None,
            relay_server: None,
            membership,
            incidents: Vec::new(),
            told: 0,
            store: Some(store),
            saved_revision: None,
            may_post_last_letter: false,
            has_news: false,
            connection: None,
        };
        state.save_changes();
        Ok(Room { code, state: Arc::new(Mutex::new(state)) })
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, RoomState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn seat_key(&self) -> String {
        self.lock().membership.seat_key()
    }

    pub fn view(&self) -> RoomView {
        let state = self.lock();
        RoomView { series: state.session.series(), ..state.view() }
    }

    /// What has gone wrong since the last call.
    pub fn take_incidents(&self) -> Vec<Incident> {
        let state = &mut *self.lock();
        let told = std::mem::replace(&mut state.told, state.incidents.len());
        state.incidents[told..].to_vec()
    }

    /// Whether the window that took the seat from this one has left it.
    pub fn is_vacant(&self) -> bool {
        self.lock().store.as_ref().is_some_and(|store| store.is_vacant())
    }

    /// What the friend has said since the last call.
    pub fn take_phrase(&self) -> Option<Phrase> {
        self.lock().session.take_phrase()
    }

    fn change<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state.session);
        state.save_changes();
        state.wake_connection();
        result
    }

    pub fn act(&self, deed: Deed) -> Result<(), Denial> {
        self.change(|session| session.act(deed))
    }

    pub fn rename(&self, name: &Nickname) {
        self.change(|session| session.rename(name));
    }

    pub fn say(&self, phrase: Phrase) -> Result<(), Denial> {
        self.change(|session| session.say(phrase))
    }

    pub fn ask_for_seat(&self) {
        self.change(Session::ask_for_seat);
    }

    pub fn answer_request(&self, number: u16, grants: bool) {
        self.change(|session| session.answer_request(number, grants));
    }

    /// What carries the seat to another device. From now on the post holds the history for it.
    pub fn share_seat(&self) -> Option<Ticket> {
        self.change(Session::share_seat)
    }

    /// Says goodbye, and ends the connection.
    pub fn leave(&self) {
        let mut state = self.lock();
        let store = state.store.take().filter(|store| store.is_held());
        state.may_post_last_letter = store.is_some();
        if let Some(mut store) = store {
            store.leave(&state.session.membership());
            state.session.leave();
        } else {
            // Another window speaks for the seat now, so nothing more may be sent from this one.
            state.session.hung_up(true);
            state.session.hung_up(false);
        }
        state.wake_connection();
    }
}
