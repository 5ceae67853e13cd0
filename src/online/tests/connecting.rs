use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Waker};
use std::time::Duration;

use super::network::FakeNetwork;
use super::*;
use crate::rules::Arrangement;

#[derive(Default)]
struct Kept {
    membership: Option<Membership>,
    is_taken_over: bool,
    is_full: bool,
}

impl SeatStore for Arc<Mutex<Kept>> {
    fn is_held(&self) -> bool {
        !self.lock().unwrap().is_taken_over
    }

    fn save(&mut self, membership: &Membership) -> io::Result<()> {
        let mut kept = self.lock().unwrap();
        kept.membership = Some(membership.clone());
        if kept.is_full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn leave(&mut self, _: &Membership) {}
}

struct Device {
    room: Room,
    kept: Arc<Mutex<Kept>>,
    task: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

fn device(network: &FakeNetwork, membership: Membership) -> Device {
    let (code, kept) = (RoomCode::from_random(1), Arc::<Mutex<Kept>>::default());
    let seed = Token(membership.seat as u128);
    let room = Room::enter(code, membership, Box::new(kept.clone()), seed).unwrap();
    let task = Connection::new(room.clone(), network.transport(code)).run(|_| {});
    Device { room, kept, task: Some(Box::pin(task)) }
}

fn run(network: &FakeNetwork, seconds: u64, mut devices: [&mut Device; 2]) {
    for _ in 0..10 * seconds {
        network.advance(Duration::from_millis(100));
        for device in &mut devices {
            let context = &mut Context::from_waker(Waker::noop());
            device.task.take_if(|task| task.as_mut().poll(context).is_ready());
        }
    }
}

fn met() -> (FakeNetwork, Device, Device) {
    let network = FakeNetwork::default();
    let mut host = device(&network, Membership::new(Token(1), Some(Terms::default())));
    let mut guest = device(&network, Membership::new(Token(2), None));
    run(&network, 2, [&mut host, &mut guest]);
    assert_eq!([&host, &guest].map(|it| it.room.view().status), [Status::Connected; 2]);
    (network, host, guest)
}

#[test]
fn a_deed_is_stored_before_it_is_sent_and_arrives_after_a_crash() {
    let (network, mut host, guest) = met();
    guest.room.act(Deed::Arrange(Arrangement::Left)).unwrap();
    let stored = guest.kept.lock().unwrap().membership.clone().unwrap();
    drop(guest);
    let mut guest = device(&network, stored);
    run(&network, 10, [&mut host, &mut guest]);
    let series = host.room.view().series.unwrap();
    assert!(series.awaits(Seat::Host));
    assert_eq!(Some(series), guest.room.view().series);
}

#[test]
fn leaving_says_goodbye_and_ends_the_connection() {
    let (network, mut host, mut guest) = met();
    guest.room.leave();
    run(&network, 2, [&mut host, &mut guest]);
    assert_eq!(host.room.view().status, Status::Left);
    assert!(guest.task.is_none() && host.task.is_some());
}

#[test]
fn a_seat_that_another_window_took_falls_silent() {
    let (network, mut host, mut guest) = met();
    guest.kept.lock().unwrap().is_taken_over = true;
    assert!(!guest.room.view().may_act);
    guest.room.leave();
    run(&network, 2, [&mut host, &mut guest]);
    assert_ne!(host.room.view().status, Status::Left);
    assert!(guest.task.is_none());
}

#[test]
fn a_failed_save_is_reported_once_and_play_goes_on() {
    let (network, mut host, mut guest) = met();
    host.kept.lock().unwrap().is_full = true;
    guest.room.act(Deed::Arrange(Arrangement::Left)).unwrap();
    run(&network, 1, [&mut host, &mut guest]);
    assert_eq!(host.room.take_incidents(), [Incident::Unsaved]);
    host.room.act(Deed::Arrange(Arrangement::Inner)).unwrap();
    assert_eq!(host.room.take_incidents(), []);
}

#[test]
fn an_unreachable_server_is_named_and_tried_again() {
    let network = FakeNetwork::default();
    network.fail_lookups(Some(LookupError::Unreachable));
    let mut host = device(&network, Membership::new(Token(1), Some(Terms::default())));
    let mut guest = device(&network, Membership::new(Token(2), None));
    run(&network, 3, [&mut host, &mut guest]);
    assert_eq!(host.room.view().status, Status::Unreachable);
    network.fail_lookups(None);
    run(&network, 3, [&mut host, &mut guest]);
    assert_eq!(host.room.view().status, Status::Connected);
}
