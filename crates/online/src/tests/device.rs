//! Steps that the tests of whole rooms share.

use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::*;
pub use crate::testing::{Device, Trouble};
use crate::testing::{FakeNetwork, FakeTransport};

pub fn code() -> RoomCode {
    RoomCode::from_random(1)
}

impl Device {
    pub fn start(network: &FakeNetwork, seat: Membership) -> Device {
        Device::enter(network, code(), &seat)
    }

    /// `study` is what the device has stored of the shared study.
    pub fn with_study(network: &FakeNetwork, seat: Membership, study: Option<String>) -> Device {
        let stored = study.as_ref().and_then(|it| serde_json::from_str(it).unwrap());
        let device =
            Device::new(network, code(), &seat, |it| Room::enter(code(), &seat, stored, it));
        device.state().studies.extend(study);
        device
    }

    /// Starts it again from what it has stored.
    pub fn reload(self, network: &FakeNetwork) -> Device {
        let study = self.state().studies.pop();
        Device::with_study(network, self.stop(), study)
    }

    /// Switches it off without a goodbye.
    pub fn stop(self) -> Membership {
        self.stored()
    }

    pub fn delivery(&self) -> Option<Delivery> {
        self.view().delivery
    }

    pub fn route(&self) -> Option<Route> {
        self.state().room.session.route()
    }

    pub fn hide(&self, is_hidden: bool) {
        self.handle(Input::Transport(TransportEvent::Hidden(is_hidden)));
    }

    pub fn take_conflicts(&self) -> Vec<EditConflict> {
        self.take(|event| if let Event::Conflict(it) = event { Some(*it) } else { None })
    }

    /// `None` unless the server takes it at once.
    pub fn seat_link(&self) -> Option<SeatLink> {
        self.tell(Command::ShareSeat(true));
        self.poll();
        if let SeatLinkStatus::Open(link) = self.view().seat_link { Some(link) } else { None }
    }
}

/// A watcher and its connection.
pub struct Spectator {
    pub watcher: Watcher,
    transport: Option<FakeTransport>,
}

impl Spectator {
    pub fn start(network: &FakeNetwork, key: WatchKey) -> Spectator {
        let transport = Some(network.transport(RoomCode::from_random(0)));
        Spectator { watcher: Watcher::new(key, Token(0)), transport }
    }

    pub fn poll(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        while let Some(transport) = &mut self.transport
            && let Poll::Ready(event) = transport.poll(context)
        {
            self.watcher.handle(event, transport.now());
            while let Some(output) = self.watcher.poll() {
                match output {
                    Output::Send(request) => transport.send(request),
                    Output::WakeAt(time) => transport.wake_at(time),
                    Output::Done => return self.transport = None,
                    Output::Event(_) | Output::Persist(_) => {}
                }
            }
        }
    }

    pub fn status(&self) -> WatchStatus {
        self.watcher.view.status
    }

    #[track_caller]
    pub fn watched_room(&self) -> WatchedRoom {
        self.watcher.view.watched_room.clone().unwrap()
    }
}

pub fn run<const N: usize>(network: &FakeNetwork, seconds: u64, devices: [&Device; N]) {
    for _ in 0..10 * seconds {
        network.advance(Duration::from_millis(100));
        devices.iter().for_each(|device| device.poll());
    }
}

/// The guest has opened the host's link, and has yet to accept.
#[track_caller]
pub fn invite(network: &FakeNetwork) -> (Device, Device) {
    let host = Device::start(network, hosts_seat());
    let guest = Device::start(network, guests_seat(2));
    run(network, 1, [&host, &guest]);
    assert_eq!(guest.status(), Status::Invited);
    (host, guest)
}

/// The host is Cho and to move.
#[track_caller]
pub fn begin(network: &FakeNetwork) -> (Device, Device) {
    let (host, guest) = invite(network);
    guest.act("inner");
    run(network, 6, [&host, &guest]);
    host.act("inner");
    run(network, 1, [&host, &guest]);
    (host, guest)
}

/// A player comes alone, does these actions, and is gone again.
#[track_caller]
pub fn visit(network: &FakeNetwork, seat: &mut Membership, actions: &str) -> RoomView {
    let device = Device::start(network, seat.clone());
    run(network, 1, [&device]);
    actions.split_terminator(' ').for_each(|text| device.act(text));
    run(network, 2, [&device]);
    *seat = device.stored();
    device.view()
}

/// As the start screen does.
#[track_caller]
pub fn check(network: &FakeNetwork, seat: &mut Membership) -> Summary {
    let device = Device::new(network, code(), seat, |seed| Room::check(code(), seat, seed));
    (0..21).take_while(|_| !device.is_done()).for_each(|_| run(network, 1, [&device]));
    assert!(device.is_done());
    *seat = device.stop();
    Summary::of(seat).unwrap()
}

/// A new device's seat, as it opens that link.
pub fn opening(link: SeatLink, now: u64) -> Membership {
    visitors_seat(1000 + u128::from(now)).redeeming(link, now, Token(now.into()))
}
