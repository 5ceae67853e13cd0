//! A real room and its connection, on the network in memory.

use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::*;
use crate::testing::FakeNetwork;
use janggi_records::{Edit, Record};

#[derive(Default)]
pub struct Saves {
    /// Everything that was saved, the latest last.
    pub saves: Vec<Membership>,
    /// The same for the shared study, as JSON.
    pub studies: Vec<String>,
    pub is_taken_over: bool,
    /// While it is set, writes fail or take their time.
    pub trouble: Option<Saving>,
    pub unsaved: Option<Membership>,
}

impl SeatStore for Arc<Mutex<Saves>> {
    fn is_held(&self) -> bool {
        !self.lock().unwrap().is_taken_over
    }

    fn is_vacant(&self) -> bool {
        false
    }

    fn save(&mut self, membership: &Membership) {
        self.lock().unwrap().unsaved = Some(membership.clone());
        self.retry();
    }

    fn shared_study(&mut self) -> Option<SharedStudy> {
        self.lock().unwrap().studies.last().and_then(|it| serde_json::from_str(it).unwrap())
    }

    fn save_shared_study(&mut self, shared_study: Option<&SharedStudy>) {
        self.lock().unwrap().studies.push(json::to_text(&shared_study));
    }

    fn saving(&self) -> Saving {
        let kept = self.lock().unwrap();
        kept.unsaved.as_ref().and(kept.trouble).unwrap_or(Saving::Done)
    }

    fn wake_after_write(&self, _: &Waker) {}

    fn retry(&self) {
        let kept = &mut *self.lock().unwrap();
        kept.saves.extend(kept.unsaved.take_if(|_| kept.trouble.is_none()));
    }

    fn leave(&mut self, _: &Membership) {}
}

pub struct Device {
    pub room: Room,
    pub kept: Arc<Mutex<Saves>>,
    pub is_hidden: Arc<Mutex<bool>>,
    /// Each status that a frame could have caught, however briefly it stood.
    statuses: Arc<Mutex<Vec<Status>>>,
    pub task: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

fn code() -> RoomCode {
    RoomCode::from_random(1)
}

impl Device {
    pub fn start(network: &FakeNetwork, membership: Membership) -> Device {
        Device::with_study(network, membership, None)
    }

    /// `shared_study` is what the device has stored of the shared study.
    pub fn with_study(
        network: &FakeNetwork,
        membership: Membership,
        shared_study: Option<String>,
    ) -> Device {
        let kept = Arc::new(Mutex::new(Saves {
            studies: Vec::from_iter(shared_study),
            ..Saves::default()
        }));
        let transport = network.transport(code());
        let seed = membership.token.derive(&format!("{:?}", transport.now()));
        let room = Room::enter(code(), membership, Box::new(kept.clone()), seed).unwrap();
        let is_hidden = transport.is_hidden.clone();
        let statuses = Arc::<Mutex<Vec<Status>>>::default();
        let (seen, watched) = (statuses.clone(), room.clone());
        let task = Connection::new(room.clone(), transport)
            .run(move |_| seen.lock().unwrap().push(watched.lock().status()));
        Device { room, kept, is_hidden, statuses, task: Some(Box::pin(task)) }
    }

    pub fn poll(&mut self) {
        self.kept.retry();
        let context = &mut Context::from_waker(Waker::noop());
        self.task.take_if(|task| task.as_mut().poll(context).is_ready());
    }

    pub fn stored(&self) -> Membership {
        self.kept.lock().unwrap().saves.last().cloned().unwrap()
    }

    /// Starts it again from what it has stored.
    pub fn reload(self, network: &FakeNetwork) -> Device {
        let (membership, shared_study) = (self.stored(), self.kept.lock().unwrap().studies.pop());
        drop(self);
        Device::with_study(network, membership, shared_study)
    }

    #[track_caller]
    pub fn shared_study(&self) -> SharedStudyView {
        self.room.view().shared_study.unwrap()
    }

    /// In the study as this player sees it now.
    #[track_caller]
    pub fn edit(&self, edits: &[Edit]) {
        self.room.edit_study(edits, &mut Record::clone(&self.shared_study().record));
    }

    /// Switches it off without a goodbye.
    pub fn stop(self) -> Membership {
        self.stored()
    }

    #[track_caller]
    pub fn act(&self, text: &str) {
        self.room.act(action(text)).unwrap();
    }

    pub fn status(&self) -> Status {
        self.room.view().status
    }

    /// Every status since the start, without repeats.
    pub fn statuses(&self) -> Vec<Status> {
        let mut statuses = self.statuses.lock().unwrap().clone();
        statuses.dedup();
        statuses
    }

    pub fn delivery(&self) -> Option<Delivery> {
        self.room.view().delivery
    }

    pub fn route(&self) -> Option<Route> {
        self.room.lock().session.route()
    }

    #[track_caller]
    pub fn series(&self) -> Series {
        self.room.view().series.unwrap()
    }
}

/// A watcher and its connection.
pub struct Spectator {
    pub watcher: Watcher,
    task: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl Spectator {
    pub fn start(network: &FakeNetwork, key: WatchKey) -> Spectator {
        let watcher = Watcher::new(key, Token(0));
        let task = watcher.clone().run(network.transport(RoomCode::from_random(0)), || {});
        Spectator { watcher, task: Some(Box::pin(task)) }
    }

    pub fn poll(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        self.task.take_if(|task| task.as_mut().poll(context).is_ready());
    }

    pub fn status(&self) -> WatchStatus {
        self.watcher.view().status
    }

    #[track_caller]
    pub fn watched_room(&self) -> WatchedRoom {
        self.watcher.view().watched_room.unwrap()
    }
}

pub fn run<const N: usize>(network: &FakeNetwork, seconds: u64, mut devices: [&mut Device; N]) {
    for _ in 0..10 * seconds {
        network.advance(Duration::from_millis(100));
        devices.iter_mut().for_each(|device| device.poll());
    }
}

#[track_caller]
pub fn meet(network: &FakeNetwork) -> (Device, Device) {
    let mut host = Device::start(network, hosts_seat());
    let mut guest = Device::start(network, guests_seat(2));
    run(network, 1, [&mut host, &mut guest]);
    assert_eq!([host.status(), guest.status()], [Status::Connected; 2]);
    (host, guest)
}

/// The host is Cho and to move.
#[track_caller]
pub fn begin(network: &FakeNetwork) -> (Device, Device) {
    let (mut host, mut guest) = meet(network);
    guest.act("inner");
    run(network, 1, [&mut host, &mut guest]);
    host.act("inner");
    run(network, 1, [&mut host, &mut guest]);
    (host, guest)
}

/// A player comes alone, does these actions, and is gone again.
#[track_caller]
pub fn visit(network: &FakeNetwork, seat: &mut Membership, actions: &str) -> RoomView {
    let mut device = Device::start(network, seat.clone());
    run(network, 1, [&mut device]);
    actions.split_terminator(' ').for_each(|text| device.act(text));
    run(network, 2, [&mut device]);
    *seat = device.stored();
    device.room.view()
}

/// As the start screen does.
pub fn check(network: &FakeNetwork, seat: &Membership) -> Option<Summary> {
    let task = pin!(check_mailbox(code(), seat.clone(), network.transport(code())));
    let Poll::Ready(summary) = task.poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("the server in memory answers at once");
    };
    summary
}

pub fn from_ticket(ticket: Ticket, now: u64) -> Membership {
    let mut membership = Membership::from_ticket(ticket);
    membership.take_over(now, Token(0));
    membership
}
