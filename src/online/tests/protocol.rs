use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::rules::{Ending, Side};

type End = Session<u32>;

/// Delivers everything both ways over one connection, and returns what was said.
fn exchange(a: &mut End, b: &mut End, link: u32) -> Vec<String> {
    let mut said = Vec::new();
    loop {
        let (to_b, to_a) = (a.outgoing(), b.outgoing());
        if to_a.is_empty() && to_b.is_empty() {
            return said;
        }
        for (end, packets) in [(&mut *b, to_b), (&mut *a, to_a)] {
            for (_, packet) in packets.into_iter().filter(|(peer, _)| *peer == link) {
                end.receive(link, &packet).unwrap();
                said.push(String::from_utf8(packet).unwrap());
            }
        }
    }
}

fn meet(a: &mut End, b: &mut End, link: u32) -> Vec<String> {
    a.connected(link);
    b.connected(link);
    exchange(a, b, link)
}

fn deed(text: &str) -> Deed {
    text.to_owned().try_into().unwrap()
}

/// The host is Cho and to move.
fn playing() -> (End, End) {
    let (mut host, mut guest) = (host(), guest(2));
    meet(&mut host, &mut guest, 0);
    guest.act(deed("left")).unwrap();
    exchange(&mut host, &mut guest, 0);
    host.act(deed("inner")).unwrap();
    exchange(&mut host, &mut guest, 0);
    (host, guest)
}

/// Both act before either hears the other.
fn cross(host: &mut End, hosts: &str, guest: &mut End, guests: &str) -> Series {
    hosts.split_terminator(' ').for_each(|text| host.act(deed(text)).unwrap());
    guests.split_terminator(' ').for_each(|text| guest.act(deed(text)).unwrap());
    exchange(host, guest, 0);
    assert_eq!(host.series(), guest.series());
    host.series().unwrap()
}

#[test]
fn offers_that_cross_resolve_alike_and_a_rematch_swaps_sides() {
    let (mut host, mut guest) = playing();
    cross(&mut host, "propose", &mut guest, "");
    let series = cross(&mut host, "a4a5", &mut guest, "accept");
    assert_eq!((series.table.game().outcome(), series.table.proposer()), (None, Some(Side::Cho)));
    cross(&mut host, "", &mut guest, "decline");
    let series = cross(&mut host, "propose", &mut guest, "propose");
    assert_eq!(series.table.game().outcome().unwrap().reason, Ending::Agreement);
    let series = cross(&mut host, "rematch", &mut guest, "rematch");
    assert_eq!((series.game, series.side(Seat::Host)), (1, Side::Han));
    cross(&mut host, "outer", &mut guest, "");
    cross(&mut host, "", &mut guest, "outer");
    let series = cross(&mut host, "resign", &mut guest, "resign");
    assert_eq!(series.table.game().outcome().unwrap().winner, Some(Side::Cho));
}

fn last_sent(end: &mut End) -> Value {
    serde_json::from_slice(&end.outgoing().pop().unwrap().1).unwrap()
}

#[track_caller]
fn rejects(end: &mut End, packet: impl ToString, violation: Violation) {
    let before = end.membership();
    assert_eq!(end.receive(0, packet.to_string().as_bytes()), Err(violation));
    assert_eq!(end.membership(), before);
}

fn altered(message: &Value, pointer: &str, value: Value) -> Value {
    let mut message = message.clone();
    *message.pointer_mut(pointer).unwrap() = value;
    message
}

#[test]
fn a_bad_message_from_the_host_changes_nothing() {
    let (mut host, mut guest) = playing();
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
    guest.receive(0, good.to_string().as_bytes()).unwrap();
    rejects(&mut guest, &good, Violation::Unexpected);
}

#[test]
fn a_bad_message_from_the_guest_changes_nothing() {
    let (mut host, mut guest) = playing();
    cross(&mut host, "a4a5", &mut guest, "");
    guest.act(deed("a7a6")).unwrap();
    let good = last_sent(&mut guest);
    rejects(&mut host, altered(&good, "/request/entry/deed", json!("a7a5")), Violation::Illegal);
    rejects(&mut host, altered(&good, "/request/entry/by", json!("host")), Violation::Unexpected);
    host.receive(0, good.to_string().as_bytes()).unwrap();
    rejects(&mut host, &good, Violation::Unexpected);
    let again = altered(&good, "/request/number", json!(2));
    rejects(&mut host, &again, Violation::Illegal);
    rejects(&mut host, altered(&again, "/request/entry/ply", json!(2)), Violation::Illegal);
}

#[test]
fn a_resync_with_another_history_is_refused() {
    let (mut host, mut guest) = playing();
    let (mut other_host, mut other_guest) = playing();
    cross(&mut host, "a4a5", &mut guest, "");
    cross(&mut other_host, "c4c5", &mut other_guest, "");
    let before = guest.series();
    guest.connected(1);
    other_host.connected(1);
    let mut faults = Vec::new();
    for _ in 0..5 {
        faults.extend(
            other_host.outgoing().iter().filter_map(|(_, packet)| guest.receive(1, packet).err()),
        );
        guest.outgoing().iter().for_each(|(_, packet)| _ = other_host.receive(1, packet));
    }
    assert_eq!(
        (faults, guest.contact(), guest.series()),
        (vec![Violation::Rewritten], Contact::Diverged, before)
    );
}

#[test]
fn a_stranger_is_turned_away_by_either_owner_and_learns_no_secret() {
    let (mut host, mut guest) = playing();
    let secret = serde_json::to_value(guest.membership()).unwrap()["secret"].to_string();
    for owner in [&mut host, &mut guest] {
        let false_host = session(&Membership::new(Token(7), Some(Terms::default())), 8);
        for mut stranger in [super::guest(3), false_host] {
            let said = meet(owner, &mut stranger, 5);
            assert!(!said.concat().contains(&secret));
            assert_eq!((stranger.contact(), stranger.series()), (Contact::Refused, None));
            assert_eq!(owner.contact(), Contact::Present);
        }
    }
    assert_eq!(cross(&mut host, "a4a5", &mut guest, "").ply(), 1);
}

#[test]
fn of_two_guests_waiting_for_the_host_one_makes_room() {
    let (mut first, mut second) = (guest(2), guest(3));
    meet(&mut first, &mut second, 0);
    assert_ne!(first.contact() == Contact::Refused, second.contact() == Contact::Refused);
}

#[test]
fn mismatched_versions_say_who_must_update() {
    for (versions, contact) in [
        (json!([2, 3]), Contact::Incompatible(true)),
        (json!([0]), Contact::Incompatible(false)),
        (json!([1, 2]), Contact::None),
    ] {
        let mut host = host();
        host.connected(0);
        host.receive(0, json!({ "versions": versions }).to_string().as_bytes()).unwrap();
        assert_eq!(host.contact(), contact);
    }
}

#[test]
fn silence_absence_and_goodbye_are_noticed() {
    let (mut host, mut guest) = playing();
    guest.set_away(true);
    exchange(&mut host, &mut guest, 0);
    assert_eq!(host.contact(), Contact::Away);
    guest.set_away(false);
    (1..=11).for_each(|second| host.tick(Duration::from_secs(second)));
    assert_eq!((host.contact(), host.silent_peer()), (Contact::None, Some(0)));
    exchange(&mut host, &mut guest, 0);
    assert_eq!(host.contact(), Contact::Present);
    guest.leave();
    exchange(&mut host, &mut guest, 0);
    assert_eq!(host.contact(), Contact::Left);
}

/// The fixture is frozen: every later release must say and understand exactly this.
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
    guest.leave();
    said.extend(exchange(&mut host, &mut guest, 0));
    assert_eq!(
        said.join("\n"),
        include_str!("../../../tests/fixtures/protocol-v1.jsonl").trim_end()
    );
}

#[test]
fn a_handicap_reaches_the_guest_and_stays_with_its_player_in_a_rematch() {
    let handicap =
        crate::table::Handicap { giver: Side::Han, counts: [1, 0, 0, 0], first: Side::Han };
    let terms = Terms { handicap: Some(handicap), ..Terms::default() };
    let (mut host, mut guest) = (session(&Membership::new(Token(1), Some(terms)), 11), guest(2));
    meet(&mut host, &mut guest, 0);
    let guests_points =
        |series: Series| series.table.game().position().points(series.side(Seat::Guest));
    assert_eq!(guests_points(cross(&mut host, "", &mut guest, "left")), 60.5);
    assert_eq!(cross(&mut host, "inner", &mut guest, "").table.mover(), Some(Side::Han));
    cross(&mut host, "resign", &mut guest, "");
    assert_eq!(guests_points(cross(&mut host, "rematch", &mut guest, "rematch")), 59.0);
}
