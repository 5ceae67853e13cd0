//! The room that the player is in, shared between the screen and its `Connection`.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Waker;
use std::time::Duration;

use super::dialer::{Dialer, Outlook};
use super::mailbox::MailboxClient;
use super::relay::Relay;
use super::replica::Revision;
use super::status::JoinState;
use super::watch::Broadcaster;
use super::{
    Delivery, DeliveryError, Directions, EditConflict, LookupError, Membership, Nickname, Phrase,
    RoomAction, RoomCode, SavedCopy, Seat, SeatRequest, Series, ServerUrl, Session, SharedStudy,
    SharedStudyView, Status, Ticket, Token, Violation, WatchKey,
};
use janggi_records::{Edit, Record};
use janggi_rules::Move;
use janggi_table::Denial;

/// A step in a shared study is stored no more often than this, since the whole study is written.
const BETWEEN_STORED_STEPS: Duration = Duration::from_secs(1);
const BETWEEN_RETRIES: Duration = Duration::from_secs(3);

/// How it stands with all that a seat has given its store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Done,
    Pending,
    Failed,
}

/// Where one seat is kept between runs.
pub trait SeatStore: Send {
    /// False once another window has taken the seat over.
    fn is_held(&self) -> bool;
    /// Whether that window has left the seat again.
    fn is_vacant(&self) -> bool;
    /// Begins to store the seat. `saving` tells how far that has got.
    fn save(&mut self, membership: &Membership);
    /// The shared study, as it was last saved.
    fn shared_study(&mut self) -> Option<SharedStudy>;
    fn save_shared_study(&mut self, shared_study: Option<&SharedStudy>);
    fn saving(&self) -> Saving;
    /// Wakes a task when a write has ended.
    fn wake_after_write(&self, waker: &Waker);
    /// Tries again what could not be stored.
    fn retry(&self);
    /// The player has left the room, and another window may have the seat.
    fn leave(&mut self, membership: &Membership);
}

/// Something that went wrong, and that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Peer(Violation),
    DamagedMessage,
    /// An action gave way to an earlier one of this player's, which this device did not know of.
    Undone,
}

/// Whether anyone can watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watchers {
    /// The server has yet to answer.
    Unknown,
    /// No link has been made, or it was ended.
    Uninvited,
    /// With the link's key, and how many are there.
    Invited(WatchKey, usize),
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
    /// Whether this device can ask for the seat that it was refused.
    pub can_ask: bool,
    /// This player's request for a seat, while it stands.
    pub own_request: Option<SeatRequest>,
    /// A stranger's, for the absent friend's seat.
    pub seat_request: Option<SeatRequest>,
    /// Whether the room was opened for a study, and so has no game.
    pub is_for_study: bool,
    /// Absent while a game is live.
    pub shared_study: Option<SharedStudyView>,
    pub watchers: Watchers,
}

pub(super) struct RoomState {
    pub session: Session,
    pub dialer: Dialer,
    pub relay: Relay,
    pub mailbox_client: MailboxClient,
    pub directions: Option<Directions>,
    /// Known once it has answered.
    pub server: Option<ServerUrl>,
    /// While there is a watch link.
    pub broadcaster: Option<Broadcaster>,
    /// As last stored.
    pub membership: Membership,
    /// Each kind once, so that a peer cannot bury the game in dialogs.
    incidents: Vec<Incident>,
    /// How many of them the player has been told.
    told: usize,
    pub store: Box<dyn SeatStore>,
    pub has_left: bool,
    next_retry: Duration,
    saved_revision: Option<Revision>,
    /// The shared study's revision and serial as last stored, and when that was.
    saved_study: (u64, u64, Duration),
    /// Whether the player left while this window still spoke for the seat.
    pub may_mail_last_sync: bool,
    /// Whether the player has acted since the connection last looked.
    pub has_news: bool,
    pub connection: Option<Waker>,
}

impl RoomState {
    pub fn status(&self) -> Status {
        if !self.has_left && !self.store.is_held() {
            return Status::Elsewhere;
        }
        let me = &self.session.replica;
        let progress = match (me.secret, &me.log) {
            (None, _) => JoinState::Unmet(me.seat),
            (Some(_), None) => JoinState::Fetching,
            (Some(_), Some(_)) => JoinState::Met,
        };
        match Status::of(self.session.contact(), self.outlook(progress), progress) {
            // The secret is agreed a little before the first sync message comes.
            Status::Reconnecting if self.session.is_newcomer => Status::Connecting,
            Status::Waiting if self.relay.has_visitor() => Status::OnTheirWay,
            status => status,
        }
    }

    /// What signalling says, unless the relay knows better.
    fn outlook(&self, progress: JoinState) -> Outlook {
        use Outlook::*;
        let has_seat = progress != JoinState::Unmet(Seat::Guest);
        match self.dialer.outlook {
            _ if self.session.gives_way() => Alone,
            Alone if !self.dialer.has_web_rtc && self.relay.is_blocked() => NoWebRtc,
            Alone | Full if self.relay.is_opening() => Trying,
            Full | NoRoute | NoWebRtc if self.session.has_relayed_link() => Unanswered,
            Full if has_seat && self.relay.is_open() => Alone,
            Failed(LookupError::Busy) if self.relay.is_open() => Alone,
            outlook => outlook,
        }
    }

    pub fn delivery(&self) -> Option<Delivery> {
        let is_unsaved = self.store.saving() == Saving::Failed;
        let error = self.mailbox_client.delivery_error;
        self.session.delivery(if is_unsaved { DeliveryError::Unsaved } else { error })
    }

    /// Without the games and the study, which take long to copy.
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
            friend: session.replica.peer_state.friend.note.name.clone(),
            can_ask: session.can_ask() && is_here,
            own_request: session.own_request().cloned(),
            seat_request: session.seat_request().filter(|_| is_here).cloned(),
            is_for_study: session.replica.peer_state.is_for_study,
            shared_study: None,
            watchers: self.watchers(),
        }
    }

    fn watchers(&self) -> Watchers {
        let key = self.session.replica.peer_state.watchers.key;
        match (key, self.broadcaster.as_ref().filter(|broadcaster| Some(broadcaster.key) == key)) {
            _ if self.directions.is_none() => Watchers::Unknown,
            (_, Some(broadcaster)) => {
                Watchers::Invited(broadcaster.watch_key(), broadcaster.watcher_count())
            }
            (Some(key), None) => Watchers::Invited(key.watch_key(), 0),
            (None, None) => Watchers::Uninvited,
        }
    }

    /// Differs whenever the screen should.
    pub fn glance(&self) -> impl PartialEq + use<> {
        let session = &self.session;
        let shared_study = (session.study_sync.serial, session.is_friend_in_study());
        (self.view(), session.replica.revision(), shared_study, self.incidents.len())
    }

    /// Nothing may be sent unless this holds, so that a crash cannot unsay it.
    pub fn is_stored(&self) -> bool {
        self.store.saving() == Saving::Done
    }

    fn may_save(&self) -> bool {
        !self.has_left && self.store.is_held()
    }

    pub fn save_changes(&mut self) {
        let has_lost_action = std::mem::take(&mut self.session.replica.has_lost_action);
        self.report(has_lost_action.then_some(Incident::Undone));
        let revision = Some(self.session.replica.revision());
        if self.saved_revision != revision && self.may_save() {
            self.saved_revision = revision;
            self.membership = self.session.membership();
            self.store.save(&self.membership);
        }
        self.save_shared_study(BETWEEN_STORED_STEPS);
        if self.store.saving() == Saving::Failed && self.session.now >= self.next_retry {
            self.next_retry = self.session.now + BETWEEN_RETRIES;
            self.store.retry();
        }
    }

    fn save_shared_study(&mut self, between_steps: Duration) {
        let (study_sync, now) = (&self.session.study_sync, self.session.now);
        let (revision, serial, time) = self.saved_study;
        if (revision != study_sync.revision
            || serial != study_sync.serial && now >= time + between_steps)
            && self.may_save()
        {
            self.saved_study = (study_sync.revision, study_sync.serial, now);
            self.store.save_shared_study(study_sync.shared_study.as_ref());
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
        mut store: Box<dyn SeatStore>,
        seed: Token,
    ) -> Result<Room, Violation> {
        let mut session = Session::new(&membership, seed)?;
        if let Some(shared_study) = store.shared_study() {
            session.restore_study(shared_study);
        }
        let mut state = RoomState {
            session,
            dialer: Dialer::default(),
            relay: Relay::default(),
            mailbox_client: MailboxClient::default(),
            directions: None,
            server: None,
            broadcaster: None,
            membership,
            incidents: Vec::new(),
            told: 0,
            store,
            has_left: false,
            next_retry: Duration::ZERO,
            saved_revision: None,
            saved_study: Default::default(),
            may_mail_last_sync: false,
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
        let (view, series) = (state.view(), state.session.series());
        let mut shared_study = state.session.shared_study(series.as_ref());
        if let Some(shared_study) = &mut shared_study {
            shared_study.may_edit &= view.status != Status::Elsewhere;
        }
        RoomView { series, shared_study, ..view }
    }

    /// What has gone wrong since the last call.
    pub fn take_incidents(&self) -> Vec<Incident> {
        let state = &mut *self.lock();
        let told = std::mem::replace(&mut state.told, state.incidents.len());
        state.incidents[told..].to_vec()
    }

    /// Whether the window that took the seat from this one has left it.
    pub fn is_vacant(&self) -> bool {
        self.lock().store.is_vacant()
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

    pub fn act(&self, action: RoomAction) -> Result<(), Denial> {
        self.change(|session| session.act(action))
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

    /// What carries the seat to another device. From now on the mailbox holds the history for it.
    pub fn share_seat(&self) -> Option<Ticket> {
        self.change(Session::share_seat)
    }

    /// Shares a study. If it starts as the one that is shared already, it is added to that.
    pub fn share_study(&self, record: &Record, place: &[Move]) {
        self.change(|session| session.share_study(record, place));
    }

    /// Whether this player is looking at the shared study.
    pub fn open_study(&self, is_open: bool) {
        self.change(|session| session.open_study(is_open));
    }

    /// `shown` is the record that the player made these edits in. They are made in it here too.
    pub fn edit_study(&self, edits: &[Edit], shown: &mut Record) {
        self.change(|session| session.edit_study(edits, shown));
    }

    pub fn look_in_study(&self, place: &[Move]) {
        self.change(|session| session.look_in_study(place));
    }

    pub fn set_saved_copy(&self, saved_copy: SavedCopy) {
        self.change(|session| session.set_saved_copy(saved_copy));
    }

    /// What has become of this player's edits since the last call.
    pub fn take_conflicts(&self) -> Vec<EditConflict> {
        self.lock().session.take_conflicts()
    }

    /// Makes the watch link, or ends it for good.
    pub fn admit_watchers(&self, admits: bool) {
        self.change(|session| session.admit_watchers(admits));
    }

    /// Says goodbye, and ends the connection.
    pub fn leave(&self) {
        let mut state = self.lock();
        state.save_shared_study(Duration::ZERO);
        state.may_mail_last_sync = state.may_save();
        state.has_left = true;
        let membership = state.session.membership();
        state.store.leave(&membership);
        if state.may_mail_last_sync {
            state.session.leave();
        } else {
            // Another window speaks for the seat now, so nothing more may be sent from this one.
            state.session.hung_up(true);
            state.session.hung_up(false);
        }
        state.wake_connection();
    }
}
