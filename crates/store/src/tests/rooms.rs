use std::io::ErrorKind;

use super::*;
use janggi_online::{Membership, RoomCode, Seat, Summary, Terms, Token, Turn, Venue};

const HOST: &str = "room-12345678-host.json";
const GUEST: &str = "room-12345678-guest.json";

pub fn code() -> RoomCode {
    RoomCode::parse("12345678").unwrap()
}

#[test]
fn the_frozen_room_opens_and_one_window_holds_it() {
    let (store, _) = opened(&[(HOST, fixture!("room-v1.json"))]);
    assert!(store.room_to_resume().is_none());
    let seat = store.own_seat(code()).unwrap().unwrap();
    let room = store.enter(&seat, Token(5)).unwrap();
    assert_eq!(room.view().series.unwrap().ply(), 1);
    assert_eq!(store.enter(&seat, Token(6)).err(), Some(EntryError::OpenElsewhere));
    drop(room);
    assert!(store.room_to_resume().is_some());
}

#[test]
fn a_room_with_the_optional_fields_opens_and_is_listed_until_it_is_forgotten() {
    let storage = MemoryStorage::with(&[(GUEST, fixture!("room-v1-optional.json"))]);
    let rooms = storage.window(|| NOW + 89 * 86_400).recent_rooms();
    // The friend's version of the protocol is no longer kept.
    let kept =
        fixture!("room-v1-optional.json").replace(r#""friend":{"version":2,"#, r#""friend":{"#);
    assert_eq!(serde_json::to_string(&rooms[0]).unwrap(), kept.trim());
    let summary = Summary::of(&rooms[0].membership).unwrap();
    assert_eq!((summary.friend.text(), summary.turn), (Some("Kim"), Turn::Over));
    assert!(storage.window(|| NOW + 90 * 86_400).recent_rooms().is_empty());
    assert_eq!(storage.text(GUEST), None);
}

#[test]
fn the_frozen_shared_study_opens_with_the_edit_that_still_waits() {
    let (store, _) = opened(&[
        (GUEST, fixture!("room-v1-optional.json")),
        ("review-12345678-guest.json", fixture!("shared-study-v1.json")),
    ]);
    let seat = store.own_seat(code()).unwrap().unwrap();
    let shared_study = store.enter(&seat, Token(5)).unwrap().view().shared_study.unwrap();
    assert!(shared_study.record.tree.annotations().any(|(_, it)| it.note() == "좋은 수"));
    assert_eq!(
        (shared_study.place, shared_study.is_open),
        (vec!["a4a5".parse().unwrap()], Some(true))
    );
    assert_eq!(shared_study.saved_copy.unwrap().file, "study-01798188000-0000002a.json");
}

#[test]
fn a_room_that_is_damaged_or_cannot_be_read_hides_no_other() {
    let others = ["room-00000001-host.json", "room-00000002-host.json", GUEST];
    for is_damaged in [false, true] {
        let storage = MemoryStorage::with(&[(HOST, fixture!("room-v1.json"))]);
        others.iter().for_each(|key| storage.put(key, "{"));
        storage
            .contents()
            .unreadable
            .extend(others.map(String::from).into_iter().filter(|_| !is_damaged));
        let store = window(&storage);
        assert_eq!(store.recent_rooms().len(), 1);
        assert_eq!(store.own_seat(code()).unwrap().unwrap().membership.seat, Seat::Host);
        assert_eq!(store.seat(code(), Seat::Guest).is_ok(), is_damaged);
        assert_eq!(storage.text(GUEST).is_none(), is_damaged);
    }
}

#[test]
fn a_window_that_could_not_read_the_seat_does_not_overwrite_it_as_a_visitor() {
    let storage = MemoryStorage::with(&[(GUEST, fixture!("room-v1-optional.json"))]);
    storage.contents().unreadable.insert(String::new());
    let store = storage.window(|| NOW + 5);
    let visitor = store.new_seat(code(), Venue::Nearby, Membership::new(Token(9), None));
    store.enter(&visitor, Token(1)).unwrap().leave();
    storage.contents().unreadable.clear();
    store.retry();
    assert!(store.recent_rooms()[0].membership.is_paired());
    assert_eq!(storage.text(GUEST).unwrap(), fixture!("room-v1-optional.json"));
}

#[test]
fn a_seat_counts_as_unkept_only_until_one_write_of_it_has_worked() {
    let (store, storage) = opened(&[]);
    storage.contents().write_error = Some(ErrorKind::StorageFull);
    let seat =
        store.new_seat(code(), Venue::Nearby, Membership::new(Token(9), Some(Terms::default())));
    let room = store.enter(&seat, Token(1)).unwrap();
    assert!(store.is_seat_unkept(code(), Seat::Host));
    storage.contents().write_error = None;
    store.retry();
    storage.contents().write_error = Some(ErrorKind::StorageFull);
    room.leave();
    assert!(store.is_failing() && !store.is_seat_unkept(code(), Seat::Host));
}
