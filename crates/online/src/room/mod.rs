//! The room, as a state machine with no I/O, no clock and no lock of its own. The caller gives it
//! each `Input` with the time, and then takes every `Output`.

mod io;
mod network;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use super::dialer::Dialer;
use super::mailbox::MailboxClient;
use super::relay::Relay;
use super::replica::Revision;
use super::watch::Broadcaster;
use super::{
    Directions, Membership, News, RoomCode, ServerUrl, Session, SharedStudy, Status, Token,
    Violation,
};
pub use io::{Command, Event, Incident, Input, Output, Persist};
pub use view::{RoomView, SeatLinkStatus, Watchers};

/// A step in a shared study is stored no more often than this, since the whole study is written.
const BETWEEN_STORED_STEPS: Duration = Duration::from_secs(1);
const BETWEEN_RETRIES: Duration = Duration::from_secs(3);
/// For the last packets to get out before the sockets are dropped.
const LINGER: Duration = Duration::from_secs(1);
/// For the mailbox to answer, once the player is not in the room.
const LAST_MAIL: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Inside,
    /// Since then. Only the mailbox is used.
    Outside(Duration),
    Done,
}

#[derive(Clone, Copy, PartialEq)]
enum Saving {
    Done,
    Pending,
    /// With when to try again.
    Failed(Duration),
}

pub struct Room {
    code: RoomCode,
    pub(crate) session: Session,
    presence: Presence,
    is_elsewhere: bool,
    outputs: VecDeque<Output>,

    dialer: Dialer,
    relay: Relay,
    mailbox: MailboxClient,
    /// Both are known once the server has answered.
    server: Option<(ServerUrl, Directions)>,
    push_key: Option<String>,
    /// While there is a watch link.
    broadcaster: Option<Broadcaster>,

    saving: Saving,
    saved_seat: Option<Revision>,
    /// The shared study's revision and serial as last stored, and when that was.
    saved_study: (u64, u64, Duration),

    commands: u64,
    /// What the last `Changed` was made from.
    shown: Option<(RoomView, Revision, u64, bool)>,
    /// The MAC of the friend's action that the player was last told of.
    told: Option<Token>,
    /// Each kind is told once, so that a peer cannot bury the game in dialogs.
    incidents: Vec<Incident>,
}

impl Room {
    /// The seed must be random. Fails if the stored history is not a possible one.
    pub fn enter(
        code: RoomCode,
        stored: &Membership,
        shared_study: Option<SharedStudy>,
        seed: Token,
    ) -> Result<Room, Violation> {
        let mut session = Session::new(stored, seed)?;
        shared_study.into_iter().for_each(|it| session.restore_study(it));
        Ok(Room {
            code,
            told: session.replica.friends_last().map(|it| it.mac),
            session,
            presence: Presence::Inside,
            is_elsewhere: false,
            outputs: VecDeque::new(),
            dialer: Dialer::default(),
            relay: Relay::default(),
            mailbox: MailboxClient::default(),
            server: None,
            push_key: None,
            broadcaster: None,
            saving: Saving::Done,
            saved_seat: None,
            saved_study: Default::default(),
            commands: 0,
            shown: None,
            incidents: Vec::new(),
        })
    }

    /// For a player who is not in the room. It brings the seat and the mailbox up to date with each
    /// other, and is then done.
    pub fn check(code: RoomCode, stored: &Membership, seed: Token) -> Result<Room, Violation> {
        let room = Room::enter(code, stored, None, seed)?;
        let saved_seat = Some(room.session.replica.revision());
        Ok(Room { presence: Presence::Outside(Duration::ZERO), saved_seat, ..room })
    }

    /// `now` is the time since the room was made.
    pub fn handle(&mut self, input: Input, now: Duration) {
        if self.presence == Presence::Done {
            return;
        }
        self.session.set_time(now);
        match input {
            Input::Command(command) => self.obey(command),
            Input::Transport(event) => self.hear(event),
            Input::Stored(true) => self.saving = Saving::Done,
            Input::Stored(false) if self.saving != Saving::Pending => {}
            Input::Stored(false) => self.saving = Saving::Failed(now + BETWEEN_RETRIES),
            Input::SeatTaken => (self.is_elsewhere, self.presence) = (true, Presence::Done),
        }
        // The last pass finds nothing to do, and so meets every time that is waited for.
        let mut count = None;
        while self.presence != Presence::Done && count != Some(self.outputs.len()) {
            count = Some(self.outputs.len());
            self.advance();
        }
        self.show();
        self.outputs.push_back(match self.presence {
            Presence::Done => Output::Done,
            _ => Output::WakeAt(self.session.clock.deadline()),
        });
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    fn obey(&mut self, command: Command) {
        self.commands += 1;
        let session = &mut self.session;
        match command {
            Command::Act(action, time) => _ = session.act(action, time),
            Command::Rename(name) => session.replica.peer_state.note.rename(&name),
            Command::NameFriend(name) => session.replica.peer_state.alias = name,
            Command::Say(phrase) => session.say(phrase),
            Command::AskForSeat => session.ask_for_seat(),
            Command::Answer(number, grants) => session.answer_request(number, grants),
            Command::ShareSeat(shares) => session.share_seat(shares),
            Command::AdmitWatchers(admits) => session.replica.admit_watchers(admits),
            Command::Subscribe(subscription) => self.mailbox.subscribe(subscription),
            Command::ShareStudy(record, place) => session.share_study(&record, &place),
            Command::OpenStudy(is_open) => session.open_study(is_open),
            Command::EditStudy(edits, shown) => session.edit_study(&edits, &shown),
            Command::LookInStudy(place) => session.look_in_study(&place),
            Command::SetSavedCopy(saved_copy) => session.set_saved_copy(saved_copy),
            Command::Leave => self.leave(),
            Command::Remove => {
                session.replica.end_links();
                self.mailbox.subscribe(None);
                self.leave();
            }
        }
    }

    fn leave(&mut self) {
        if self.presence == Presence::Inside {
            self.presence = Presence::Outside(self.session.clock.now);
            self.session.leave();
            self.saved_study.2 = Duration::ZERO;
        }
    }

    fn advance(&mut self) {
        self.session.tick();
        if self.presence == Presence::Inside && self.status() == Status::Moved {
            self.presence = Presence::Outside(self.session.clock.now);
            self.session.replica.end_links();
        }
        let news = self.take_news();
        self.persist();
        self.outputs.extend(news.into_iter().map(Output::Event));
        self.connect();
        // Nothing that is sent can then be unsaid by a crash.
        if self.saving == Saving::Done {
            self.send();
        }
        if let Presence::Outside(since) = self.presence {
            let is_idle = self.saving == Saving::Done && self.server.is_some();
            let wait = if is_idle && self.mailbox.is_idle { LINGER } else { LAST_MAIL };
            if self.session.clock.has_reached(since + wait) {
                self.presence = Presence::Done;
            }
        }
    }

    /// What a player who is outside has missed is kept for their return.
    fn take_news(&mut self) -> Vec<Event> {
        let (session, is_inside) = (&mut self.session, self.presence == Presence::Inside);
        let mut events: Vec<_> =
            session.take_conflicts().into_iter().map(Event::Conflict).collect();
        let last = session.replica.friends_last().copied();
        if let Some(last) = last.filter(|last| self.told.replace(last.mac) != Some(last.mac)) {
            events.push(Event::FriendActed(last.action, News::of(&session.replica, &last)));
            session.replica.peer_state.unseen.action = true;
        }
        let mut incidents = std::mem::take(&mut session.replica.incidents);
        if is_inside {
            let unseen = std::mem::take(&mut session.replica.peer_state.unseen);
            events.extend(
                unseen.phrase.then(|| session.hear_phrase().map(Event::FriendSaid)).flatten(),
            );
            incidents.extend(unseen.request.then_some(Incident::MissedRequest));
        }
        for incident in incidents {
            if !self.incidents.contains(&incident) {
                self.incidents.push(incident);
                events.push(Event::Incident(incident));
            }
        }
        events
    }

    fn persist(&mut self) {
        let Session { replica, study_sync, clock, .. } = &self.session;
        let (count, revision) = (self.outputs.len(), Some(replica.revision()));
        let must_retry = matches!(self.saving, Saving::Failed(due) if clock.has_reached(due));
        if must_retry || self.saved_seat != revision {
            self.saved_seat = revision;
            let seat = Persist::Seat(replica.membership().into(), replica.series().map(Box::new));
            self.outputs.push_back(Output::Persist(seat));
        }
        let (revision, serial, due) = self.saved_study;
        if revision != study_sync.revision || serial != study_sync.serial && clock.has_reached(due)
        {
            let due = clock.now + BETWEEN_STORED_STEPS;
            self.saved_study = (study_sync.revision, study_sync.serial, due);
            let study = Persist::Study(study_sync.shared_study.clone().map(Box::new));
            self.outputs.push_back(Output::Persist(study));
        }
        if must_retry {
            self.saving = Saving::Failed(clock.now + BETWEEN_RETRIES);
        } else if self.outputs.len() > count && self.saving == Saving::Done {
            self.saving = Saving::Pending;
        }
    }

    fn show(&mut self) {
        let session = &self.session;
        let (serial, is_in_study) = (session.study_sync.serial, session.is_friend_in_study());
        let basis = Some((self.outline(), session.replica.revision(), serial, is_in_study));
        if self.shown != basis {
            self.shown = basis;
            self.outputs.push_back(Output::Event(Event::Changed(self.view().into())));
        }
    }
}
