use std::time::Duration;

use super::pair::*;
use super::*;
use crate::message::Message;
use crate::sync_message::SyncMessage;
use crate::tunnel::{Handshake, HandshakeStep, Tunnel};
use janggi_rules::{Ending, Side};

#[test]
fn offers_that_cross_resolve_alike_and_a_rematch_swaps_sides() {
    let mut pair = Pair::playing(1);
    pair.cross("propose", "");
    let table = pair.cross("a4a5", "accept").table;
    assert_eq!((table.game().outcome(), table.proposer()), (None, Some(Side::Cho)));
    pair.cross("", "decline");
    let series = pair.cross("propose", "propose");
    assert_eq!(series.table.game().outcome().unwrap().reason, Ending::Agreement);
    let series = pair.cross("rematch", "rematch");
    assert_eq!((series.game, series.side(Seat::Host)), (1, Side::Han));
    pair.cross("outer", "");
    pair.cross("", "outer");
    let series = pair.cross("resign", "resign");
    assert_eq!(series.table.game().outcome().unwrap().winner, Some(Side::Cho));
    assert_eq!([Seat::Host, Seat::Guest].map(|seat| series.wins(seat)), [0, 2]);
}

#[track_caller]
fn rejects(
    end: &mut Session,
    good: &SyncMessage,
    change: impl FnOnce(&mut SyncMessage),
    why: Violation,
) {
    let (before, mut sync) = (end.membership(), good.clone());
    change(&mut sync);
    assert_eq!(end.read(before.secret.unwrap(), &sync), Err(why));
    assert_eq!(end.membership(), before);
}

fn whole_sync(end: &Session) -> SyncMessage {
    end.replica.write(0)
}

#[test]
fn a_bad_sync_message_changes_nothing() {
    let Pair { mut host, mut guest, .. } = Pair::playing(1);
    host.act(action("a4a5"), 0).unwrap();
    let good = whole_sync(&host);
    rejects(&mut guest, &good, |it| it.entries[2].action = action("a4a7"), Violation::Illegal);
    rejects(&mut guest, &good, |it| it.entries[2].seen = usize::MAX, Violation::Rewritten);
    let forge = |it: &mut SyncMessage| {
        (it.entries[2].by, it.entries[2].action) = (Seat::Guest, RoomAction::Resign)
    };
    rejects(&mut guest, &good, forge, Violation::Rewritten);
    let (before, too_large) = (guest.membership(), [0; 16_001]);
    assert_eq!(guest.take(route(1), &too_large), Err(Violation::Oversized));
    assert_eq!(guest.membership(), before);
    exchange(&mut host, &mut guest, 1);

    guest.act(action("a7a6"), 0).unwrap();
    let good = whole_sync(&guest);
    rejects(&mut host, &good, |it| it.pending[0].action = action("a7a5"), Violation::Illegal);
    rejects(&mut host, &good, |it| it.pending[0].by = Seat::Host, Violation::Rewritten);
    // Taking back a move that the host has seen would need the host's log MAC.
    let mut another = Pair::playing(1);
    another.cross("a4a5", "");
    another.cross("", "c7c6");
    exchange(&mut host, &mut guest, 1);
    let taken_back = SyncMessage { log_mac: good.log_mac, ..whole_sync(&another.guest) };
    rejects(&mut host, &taken_back, |_| {}, Violation::Rewritten);
    assert_eq!(host.contact(), Some(Status::Diverged));

    let before = guest.series();
    guest.read(guest.replica.secret.unwrap(), &whole_sync(&another.host)).unwrap();
    assert_eq!(guest.series(), before);
}

#[test]
fn a_stranger_is_turned_away_by_either_owner_and_learns_no_secret() {
    let link = 1;
    let mut pair = Pair::playing(link);
    let secret = pair.guest.replica.secret.unwrap().to_string();
    for owner in [&mut pair.host, &mut pair.guest] {
        let false_host = session(&Membership::new(Token(7), Some(Terms::default())), 8);
        for mut stranger in [visitor(3), false_host] {
            assert!(!meet(owner, &mut stranger, link + 4).concat().contains(&secret));
            assert_eq!((stranger.series(), stranger.replica.secret), (None, None));
            if stranger.replica.seat == Seat::Guest {
                assert_eq!(stranger.contact(), Some(Status::Full));
            }
            assert_eq!(owner.contact(), Some(Status::Connected));
        }
    }
    assert_eq!(pair.cross("a4a5", "").ply(), 1);
}

/// Opens a tunnel to the session, as a server in the middle would.
pub fn tunnel_to(end: &mut Session, seed: u128) -> (Tunnel, Vec<Vec<u8>>) {
    end.connected(Route::Relayed(0));
    let (mut handshake, first) = Handshake::begin(Token(seed)).unwrap();
    for packet in [br#"{"versions":[4]}"#.to_vec(), first] {
        end.take(Route::Relayed(0), &packet).unwrap();
    }
    let mut packets = end.outgoing().into_iter().skip(1).map(|(_, packet)| packet);
    let (mut tunnel, reply) = loop {
        match handshake.receive(&packets.next().unwrap()).unwrap() {
            HandshakeStep::Waiting(next) => handshake = next,
            HandshakeStep::Open(tunnel, reply) => break (tunnel, reply),
        }
    };
    reply.iter().for_each(|reply| end.take(Route::Relayed(0), reply).unwrap());
    let packets = packets.chain(end.outgoing().into_iter().map(|(_, packet)| packet));
    let said = packets.map(|packet| tunnel.decrypt(&packet).unwrap().unwrap()).collect();
    (tunnel, said)
}

#[test]
fn someone_in_the_middle_cannot_pass_a_proof_on_or_back() {
    let Pair { host, guest, .. } = Pair::playing(1);
    for seed in 0..8 {
        let [mut host, mut guest] = [&host, &guest].map(|end| session(&end.membership(), seed));
        let (mut to_host, from_host) = tunnel_to(&mut host, 100 + seed);
        let (_, from_guest) = tunnel_to(&mut guest, 200 + seed);
        assert_eq!((from_host.len(), from_guest.len()), (1, 1));
        for greeting in [&from_guest[0], &from_host[0]] {
            host.take(Route::Relayed(0), &to_host.encrypt(greeting)[0]).unwrap();
            assert_eq!((host.contact(), host.outgoing()), (None, Vec::new()));
        }
    }
}

#[test]
fn an_unknown_field_is_no_error_but_a_broken_message_is() {
    let newer = br#"{"sync":{"clock":5,"note":{"serial":1,"phrase":99}}}"#;
    let Some(Message::Sync(sync)) = decode(newer) else { panic!() };
    assert_eq!((sync.note.serial, sync.note.phrase()), (1, None));
    for broken in
        [r#""wave""#, r#"{"reveal":5}"#, r#"{"grant":{"seat":"third"}}"#, r#"{"sync""#, "[]"]
    {
        let Pair { mut host, mut guest, link } = Pair::playing(1);
        guest.send_raw(broken.as_bytes());
        assert_eq!(try_exchange(&mut host, &mut guest, link).1, [Violation::Garbled]);
    }
}

#[test]
fn a_history_longer_than_a_packet_reaches_a_new_device() {
    let mut pair = Pair::playing(1);
    for _ in 0..200 {
        pair.cross("propose", "");
        pair.cross("", "decline");
    }
    let mut seat = visitors_seat(5);
    seat.redeem(pair.guest.replica.ticket().unwrap());
    seat.take_over(1, Token(0));
    let mut new = session(&seat, 5);
    meet(&mut pair.host, &mut new, 3);
    assert_eq!(new.membership().entries.len(), 402);
}

#[test]
fn silence_absence_and_goodbye_are_noticed() {
    let Pair { mut host, mut guest, link } = Pair::playing(1);
    guest.is_away = true;
    exchange(&mut host, &mut guest, link);
    assert_eq!(host.contact(), Some(Status::Away));
    guest.is_away = false;
    for second in 1..=11 {
        host.set_time(Duration::from_secs(second));
        host.tick();
    }
    assert_eq!((host.contact(), host.silent_peer()), (None, Some(Peer(link.into()))));
    exchange(&mut host, &mut guest, link);
    assert_eq!(host.contact(), Some(Status::Connected));
    guest.leave();
    exchange(&mut host, &mut guest, link);
    assert_eq!(host.contact(), Some(Status::Left));
}

#[test]
fn a_handicap_reaches_the_guest_and_stays_with_its_player_in_a_rematch() {
    let handicap =
        janggi_table::Handicap { giver: Side::Han, counts: [1, 0, 0, 0], first: Side::Han };
    let terms = Terms { handicap: Some(handicap), ..Terms::default() };
    let guests_points =
        |series: Series| series.table.game().position().points(series.side(Seat::Guest));
    let mut pair = Pair::met(terms, 1);
    assert_eq!(guests_points(pair.cross("", "left")), 60.5);
    assert_eq!(pair.cross("inner", "").table.mover(), Some(Side::Han));
    pair.cross("resign", "");
    assert_eq!(guests_points(pair.cross("rematch", "rematch")), 59.0);
}

fn from_a_position() -> Terms {
    let start = StartPosition("3k5/9/9/9/9/9/9/9/r3K4/9 w".parse().unwrap());
    Terms { start: Some(start), ..Terms::default() }
}

#[test]
fn every_game_begins_at_the_start_once_the_guest_has_taken_the_seat() {
    let (terms, mut pair) = (from_a_position(), Pair::met(from_a_position(), 1));
    let start = |series: &Series| Some(StartPosition(series.table.game().positions()[0]));
    assert_eq!(start(&pair.guest.series().unwrap()), terms.start);
    assert!(
        pair.host.act(action("e2e1"), 0).is_err() && pair.guest.act(RoomAction::Resign, 0).is_err()
    );

    pair.cross("", "join");
    assert_eq!(pair.cross("e2e1", "").ply(), 1);
    pair.cross("resign", "");
    pair.cross("rematch", "rematch");
    let second = pair.cross("", "e2f1");
    assert_eq!((start(&second), second.game), (terms.start, 1));
    let stored = serde_json::from_str(&json::to_text(&pair.guest.membership())).unwrap();
    assert_eq!(session(&stored, 3).series(), Some(second));
}

/// The fixture is frozen: these packets, from a guest, must keep their meaning for as long as the
/// version stays.
#[test]
fn the_frozen_messages_are_understood() {
    for line in include_str!("../../../../tests/fixtures/protocol-v4.jsonl").lines() {
        let message: Message = decode(line.as_bytes()).unwrap();
        assert_eq!(json::to_text(&message), line);
    }
}
