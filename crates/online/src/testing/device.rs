//! A room with a store in memory, driven by hand. It is woken only when it has asked to be.

use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};

use super::{FakeNetwork, FakeTransport};
use crate::*;
use janggi_records::{Edit, Record};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    SlowWrites,
    FailedWrites,
}

pub struct DeviceState {
    pub room: Room,
    /// Until the room is done.
    transport: Option<FakeTransport>,
    /// Everything that was stored, the latest last.
    pub saves: Vec<Membership>,
    /// The same for the shared study, as JSON.
    pub studies: Vec<String>,
    pub trouble: Option<Trouble>,
    unsaved: Option<Membership>,
    is_write_awaited: bool,
    pub events: Vec<Event>,
    /// Each that a frame could have caught, however briefly it stood.
    statuses: Vec<Status>,
}

impl DeviceState {
    fn handle(&mut self, input: Input) {
        let Some(transport) = &mut self.transport else { return };
        self.room.handle(input, transport.now());
        while let Some(output) = self.room.poll() {
            match output {
                Output::Send(request) => transport.send(request),
                Output::WakeAt(time) => transport.wake_at(time),
                Output::Persist(persist) => {
                    self.is_write_awaited = true;
                    match persist {
                        Persist::Seat(seat, _) => self.unsaved = Some(*seat),
                        Persist::Study(study) => self.studies.push(json::to_text(&study)),
                    }
                }
                Output::Event(Event::Changed(view)) => self.statuses.push(view.status),
                Output::Event(event) => self.events.push(event),
                Output::Done => return self.transport = None,
            }
        }
        if self.trouble != Some(Trouble::SlowWrites) && std::mem::take(&mut self.is_write_awaited) {
            self.saves.extend(self.unsaved.take_if(|_| self.trouble.is_none()));
            self.handle(Input::Stored(self.trouble.is_none()));
        }
    }
}

#[derive(Clone)]
pub struct Device {
    pub code: RoomCode,
    state: Arc<Mutex<DeviceState>>,
}

impl Device {
    /// `make` is given a seed.
    pub fn new(
        network: &FakeNetwork,
        code: RoomCode,
        seat: &Membership,
        make: impl FnOnce(Token) -> Result<Room, Violation>,
    ) -> Device {
        let transport = network.transport(code);
        let room = make(seat.token.derive(&transport.own.to_string())).unwrap();
        let (studies, trouble, unsaved, is_write_awaited, events, statuses) = Default::default();
        let (transport, saves) = (Some(transport), vec![seat.clone()]);
        let state = DeviceState {
            room,
            transport,
            saves,
            studies,
            trouble,
            unsaved,
            is_write_awaited,
            events,
            statuses,
        };
        Device { code, state: Arc::new(Mutex::new(state)) }
    }

    pub fn enter(network: &FakeNetwork, code: RoomCode, seat: &Membership) -> Device {
        Device::new(network, code, seat, |seed| Room::enter(code, seat, None, seed))
    }

    pub fn state(&self) -> MutexGuard<'_, DeviceState> {
        self.state.lock().unwrap()
    }

    pub fn handle(&self, input: Input) {
        self.state().handle(input);
    }

    pub fn tell(&self, command: Command) {
        self.handle(Input::Command(command));
    }

    pub fn poll(&self) {
        let (state, context) = (&mut *self.state(), &mut Context::from_waker(Waker::noop()));
        if state.is_write_awaited && state.trouble.is_none() {
            state.handle(Input::Transport(TransportEvent::Timeout));
        }
        while let Some(Poll::Ready(event)) = state.transport.as_mut().map(|it| it.poll(context)) {
            state.handle(Input::Transport(event));
        }
    }

    pub fn is_done(&self) -> bool {
        self.state().transport.is_none()
    }

    pub fn stored(&self) -> Membership {
        self.state().saves.last().cloned().unwrap()
    }

    pub fn view(&self) -> RoomView {
        self.state().room.view()
    }

    pub fn status(&self) -> Status {
        self.view().status
    }

    /// Every status since the start, without repeats.
    pub fn statuses(&self) -> Vec<Status> {
        let mut statuses = self.state().statuses.clone();
        statuses.dedup();
        statuses
    }

    #[track_caller]
    pub fn series(&self) -> Series {
        self.view().series.unwrap()
    }

    #[track_caller]
    pub fn act(&self, text: &str) {
        let before = self.series();
        self.tell(Command::Act(text.to_owned().try_into().unwrap(), 1_800_000_000));
        assert!(text == "join" || self.series() != before, "{text} was denied");
    }

    pub fn rename(&self, name: &str) {
        self.tell(Command::Rename(Nickname::parse(name).unwrap()));
    }

    /// Sends any bytes through every open tunnel, as a peer that has been changed could.
    pub fn send_raw(&self, message: &[u8]) {
        self.state().room.session.send_raw(message);
        self.handle(Input::Transport(TransportEvent::Timeout));
    }

    pub fn leave(&self) {
        self.tell(Command::Leave);
    }

    #[track_caller]
    pub fn shared_study(&self) -> SharedStudyView {
        self.view().shared_study.unwrap()
    }

    pub fn share_study(&self, record: &Record, place: &[janggi_rules::Move]) {
        self.tell(Command::ShareStudy(record.clone().into(), place.to_vec()));
    }

    pub fn open_study(&self, is_open: bool) {
        self.tell(Command::OpenStudy(is_open));
    }

    pub fn look_in_study(&self, place: &[janggi_rules::Move]) {
        self.tell(Command::LookInStudy(place.to_vec()));
    }

    /// In the study as this player sees it now.
    #[track_caller]
    pub fn edit(&self, edits: &[Edit]) {
        self.tell(Command::EditStudy(edits.to_vec(), self.shared_study().record));
    }

    pub fn admit_watchers(&self, admits: bool) {
        self.tell(Command::AdmitWatchers(admits));
    }

    /// Takes out the events of one kind.
    pub fn take<T>(&self, kind: impl Fn(&Event) -> Option<T>) -> Vec<T> {
        let mut state = self.state();
        state.events.extract_if(.., |it| kind(it).is_some()).filter_map(|it| kind(&it)).collect()
    }

    pub fn take_incidents(&self) -> Vec<Incident> {
        self.take(|event| if let Event::Incident(it) = event { Some(*it) } else { None })
    }

    pub fn take_phrases(&self) -> Vec<Phrase> {
        self.take(|event| if let Event::FriendSaid(it) = event { Some(*it) } else { None })
    }
}
