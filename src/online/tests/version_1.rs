use std::time::Duration;

use serde_json::{Value, json};

use super::pair::*;
use super::*;

const FROZEN: &str = include_str!("../../../tests/fixtures/protocol-v1.jsonl");

/// The fixture is frozen. To a peer that offers only version 1, every later release must say
/// exactly this, and understand it. Its own first line offers more, which that peer ignores.
#[test]
fn version_1_is_spoken_to_the_letter() {
    let (mut host, mut guest) = (host(), guest(2));
    let mut said = meet(&mut host, &mut guest, 0);
    for (by_host, text) in
        [(false, "left"), (true, "inner"), (true, "a4a5"), (false, "resign"), (true, "rematch")]
    {
        if by_host { &mut host } else { &mut guest }.act(deed(text)).unwrap();
        said.extend(exchange(&mut host, &mut guest, 0));
    }
    host.tick(Duration::ZERO);
    said.extend(exchange(&mut host, &mut guest, 0));
    assert_eq!(host.delivery(Holdup::Offline), Some(Delivery::Delivered));
    guest.leave();
    said.extend(exchange(&mut host, &mut guest, 0));
    assert_eq!(said.join("\n"), FROZEN.trim_end());
}

fn last_sent(end: &mut Session) -> Value {
    serde_json::from_slice(&end.outgoing().pop().unwrap().1).unwrap()
}

#[track_caller]
fn rejects(end: &mut Session, packet: impl ToString, violation: Violation) {
    let before = end.membership();
    assert_eq!(end.receive(route(0), packet.to_string().as_bytes()), Err(violation));
    assert_eq!(end.membership(), before);
}

fn altered(message: &Value, pointer: &str, value: Value) -> Value {
    let mut message = message.clone();
    *message.pointer_mut(pointer).unwrap() = value;
    message
}

#[test]
fn a_bad_message_from_the_host_changes_nothing() {
    let Pair { mut host, mut guest, .. } = Pair::playing(0);
    host.act(deed("a4a5")).unwrap();
    let good = last_sent(&mut host);
    let with = |pointer, value| altered(&good, pointer, value);
    rejects(&mut guest, with("/entries/entries/0/deed", json!("a4a7")), Violation::Illegal);
    rejects(&mut guest, with("/entries/entries/0/deed", json!("a7a6")), Violation::Illegal);
    rejects(&mut guest, with("/entries/entries/0/seen", json!(u64::MAX)), Violation::Rewritten);
    rejects(&mut guest, with("/entries/from", json!(1)), Violation::Rewritten);
    let resignation = with("/entries/entries/0/deed", json!("resign"));
    rejects(
        &mut guest,
        altered(&resignation, "/entries/entries/0/by", json!("guest")),
        Violation::Rewritten,
    );
    let entry = &good["entries"]["entries"][0];
    rejects(&mut guest, with("/entries/entries", json!([entry, entry])), Violation::Illegal);
    rejects(&mut guest, "{\"entries\":", Violation::Garbled);
    rejects(&mut guest, format!("{good}{}", " ".repeat(16_000)), Violation::Oversized);
    guest.receive(route(0), good.to_string().as_bytes()).unwrap();
    rejects(&mut guest, &good, Violation::Unexpected);
}

#[test]
fn a_bad_message_from_the_guest_changes_nothing() {
    let Pair { mut host, mut guest, .. } = Pair::playing(0);
    host.act(deed("a4a5")).unwrap();
    exchange(&mut host, &mut guest, 0);
    guest.act(deed("a7a6")).unwrap();
    let good = last_sent(&mut guest);
    rejects(&mut host, altered(&good, "/request/entry/deed", json!("a7a5")), Violation::Illegal);
    rejects(&mut host, altered(&good, "/request/entry/by", json!("host")), Violation::Unexpected);
    host.receive(route(0), good.to_string().as_bytes()).unwrap();
    rejects(&mut host, &good, Violation::Unexpected);
    let again = altered(&good, "/request/number", json!(2));
    rejects(&mut host, &again, Violation::Illegal);
    rejects(&mut host, altered(&again, "/request/entry/ply", json!(2)), Violation::Illegal);
}

#[test]
fn a_resync_with_another_history_is_refused() {
    let [mut pair, mut other] = [0, 0].map(Pair::playing);
    let before = pair.cross("a4a5", "");
    other.cross("c4c5", "");
    pair.guest.connected(route(2));
    other.host.connected(route(2));
    let (_, violations) = try_exchange(&mut pair.guest, &mut other.host, 2);
    assert_eq!(violations, [Violation::Rewritten; 2]);
    assert_eq!((pair.guest.contact(), pair.guest.series()), (Contact::Diverged, Some(before)));
}

#[test]
fn a_move_made_while_an_old_friend_is_away_waits_until_their_entries_were_seen() {
    let mut pair = Pair::playing(0);
    let before = pair.host.membership();
    for (first, second) in [(None, "c4c5"), (Some("a4a5"), "c4c5")] {
        let mut guest = session(&Pair::playing(0).guest.membership(), 5);
        if let Some(lost) = first {
            pair.cross(lost, "");
            guest = session(&pair.guest.membership(), 5);
        }
        let mut host = session(&before, 6);
        host.act(deed(second)).unwrap();
        host.tick(Duration::from_secs(2));
        assert_eq!(host.delivery(Holdup::Offline), Some(Delivery::NotSent(Holdup::NoPost)));
        meet(&mut host, &mut guest, 0);
        assert_eq!(host.series(), guest.series());
        let played = host.series().unwrap().table.game().moves()[0].to_string();
        assert_eq!(played, first.unwrap_or(second));
    }
}

#[test]
fn a_room_of_the_first_release_goes_on_in_either_version() {
    let stored: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/room-v1.json")).unwrap();
    let hosts = &stored["membership"];
    let guests = altered(&altered(hosts, "/seat", json!("guest")), "/token", json!(Token(2)));
    for link in [0, 1] {
        let [mut host, mut guest] =
            [hosts, &guests].map(|it| session(&serde_json::from_value(it.clone()).unwrap(), 5));
        guest.act(deed("a7a6")).unwrap();
        host = session(&host.membership(), 6);
        meet(&mut host, &mut guest, link);
        assert_eq!(host.series().unwrap().ply(), 2);
    }
}

#[test]
fn an_old_guest_who_has_not_acted_can_return_after_another_has_looked_in() {
    let Pair { mut host, guest: first, .. } = Pair::met(Terms::default(), 0);
    meet(&mut host, &mut guest(3), 1);
    let mut first = session(&first.membership(), 5);
    meet(&mut host, &mut first, 2);
    first.act(deed("left")).unwrap();
    exchange(&mut host, &mut first, 2);
    assert!(host.series().unwrap().awaits(Seat::Host));
}
