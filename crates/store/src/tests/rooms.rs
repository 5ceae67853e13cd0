use std::io::ErrorKind;
use std::task::{Poll, Waker};

use serde_json::Value;

use super::*;
use janggi_online::{
    Membership, Persist, Room, RoomCode, Seat, Summary, Terms, Token, Turn, Venue,
};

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
    let (room, held) = store.enter(&seat, Token(5)).unwrap();
    assert_eq!(room.view().series.unwrap().ply(), 1);
    assert_eq!(store.enter(&seat, Token(6)).err(), Some(EntryError::OpenElsewhere));
    drop(held);
    assert!(store.room_to_resume().is_some());
}

#[test]
fn a_friend_stays_until_removed_and_the_frozen_rooms_lose_nothing() {
    for fixture in [fixture!("room-v1-optional.json"), fixture!("room-v2.json")] {
        let storage = MemoryStorage::with(&[(GUEST, fixture)]);
        let store = storage.window(|| NOW + 3000 * 86_400);
        let seat = store.friends().remove(0);
        let summary = Summary::of(&seat.membership).unwrap();
        assert_eq!(
            (summary.friend.text(), summary.turn, summary.wins),
            (Some("Kim"), Turn::Over, [0, 1])
        );
        // Only the friend's version of the protocol is no longer kept.
        let kept = fixture.replace(r#""friend":{"version":2,"#, r#""friend":{"#);
        assert_holds(&serde_json::to_value(&seat).unwrap(), &serde_json::from_str(&kept).unwrap());
        store.enter(&seat, Token(5)).unwrap().1.remove();
        assert_eq!((store.friends().len(), storage.text(GUEST)), (0, None));
    }
}

fn assert_holds(whole: &Value, part: &Value) {
    match part {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| assert_holds(&whole[name], it))
        }
        _ => assert_eq!(whole, part),
    }
}

/// As the room would ask for it.
fn persist(seat: &OpenSeat, stored: &StoredRoom) {
    let room = Room::enter(code(), &stored.membership, None, Token(1)).unwrap();
    seat.persist(Persist::Seat(stored.membership.clone().into(), room.view().series.map(Box::new)));
    assert_eq!(seat.poll_stored(Waker::noop()), Poll::Ready(true));
}

#[test]
fn a_check_files_a_finished_game_once_and_gives_way_to_a_window_that_enters() {
    let (store, storage) = opened(&[(GUEST, fixture!("room-v1-optional.json"))]);
    let stored = store.friends().remove(0);
    let (_, seat) = store.check(&stored, Token(1)).unwrap();
    persist(&seat, &stored);
    let Poll::Ready(Ok(Some(game))) = store.game(stored.game_id(0)) else { panic!() };
    assert!(game.play.unwrap().table.game().outcome().is_some());
    store.write([(game::key(game.id), None)]);
    persist(&seat, &stored);
    assert!(matches!(store.game(game.id), Poll::Ready(Ok(None))));

    let entered = store.enter(&store.friends()[0], Token(2)).unwrap();
    let text = storage.text(GUEST);
    persist(&seat, &stored);
    assert_eq!((seat.is_ours(), entered.1.is_ours(), storage.text(GUEST)), (false, true, text));
    assert!(store.check(&stored, Token(1)).is_none());
}

#[test]
fn the_frozen_shared_study_opens_with_the_edit_that_still_waits() {
    let (store, _) = opened(&[
        (GUEST, fixture!("room-v1-optional.json")),
        ("review-12345678-guest.json", fixture!("shared-study-v1.json")),
    ]);
    let seat = store.own_seat(code()).unwrap().unwrap();
    let shared_study = store.enter(&seat, Token(5)).unwrap().0.view().shared_study.unwrap();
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
        assert_eq!(store.friends().len(), 1);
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
    store.enter(&visitor, Token(1)).unwrap().1.leave();
    storage.contents().unreadable.clear();
    store.retry();
    assert!(store.friends()[0].membership.is_paired());
    assert_eq!(storage.text(GUEST).unwrap(), fixture!("room-v1-optional.json"));
}

#[test]
fn a_seat_counts_as_unkept_only_until_one_write_of_it_has_worked() {
    let (store, storage) = opened(&[]);
    storage.contents().write_error = Some(ErrorKind::StorageFull);
    let seat =
        store.new_seat(code(), Venue::Nearby, Membership::new(Token(9), Some(Terms::default())));
    let (_, room) = store.enter(&seat, Token(1)).unwrap();
    assert!(store.is_seat_unkept(code(), Seat::Host));
    storage.contents().write_error = None;
    store.retry();
    storage.contents().write_error = Some(ErrorKind::StorageFull);
    room.leave();
    assert!(store.is_failing() && !store.is_seat_unkept(code(), Seat::Host));
}
