//! Peers and servers of another version, and what earlier releases stored.

use serde_json::{Value, json};

use super::device::{Device, Spectator, begin, run};
use super::pair::meet;
use super::*;
use crate::sync_message::SyncMessage;
use crate::testing::FakeNetwork;
use crate::wire::VERSION;

#[test]
fn a_peer_of_another_version_is_named_by_any_transport() {
    for (version, status) in [(VERSION - 1, Status::UpdateThere), (VERSION + 1, Status::UpdateHere)]
    {
        for lacks_web_rtc in [false, true] {
            let network = FakeNetwork::default();
            network.world().lacks_web_rtc = lacks_web_rtc;
            let (host, guest) = begin(&network);
            let seats = [host.stop(), guest.stop()];
            network.world().peers_version = Some(version);
            let [host, guest] = seats.map(|seat| Device::start(&network, seat));
            run(&network, 120, [&host, &guest]);
            assert_eq!([host.status(), guest.status()], [status; 2]);

            network.world().peers_version = None;
            let guest = guest.reload(&network);
            run(&network, 3, [&host, &guest]);
            assert_eq!([host.status(), guest.status()], [Status::Connected; 2]);
        }
    }
}

#[test]
fn a_servers_reply_says_who_must_update() {
    let read = |reply: &Value| RoomInfo::from_reply(200, &reply.to_string()).err();
    let mut reply = json!(RoomInfo { version: VERSION, ..RoomInfo::default() });
    assert_eq!(read(&reply), None);
    reply.as_object_mut().unwrap().remove("version");
    assert_eq!(read(&reply), Some(LookupError::UpdateServer));
    assert_eq!(read(&json!({ "version": VERSION + 1 })), Some(LookupError::UpdateHere));
    assert_eq!(read(&json!(["something else"])), Some(LookupError::NoServer));
}

#[test]
fn a_server_of_another_version_is_named_to_players_and_watchers() {
    for (error, status, watch_status) in [
        (LookupError::UpdateServer, Status::UpdateServer, WatchStatus::UpdateServer),
        (LookupError::UpdateHere, Status::UpdateHere, WatchStatus::UpdateHere),
    ] {
        let network = FakeNetwork::default();
        network.fail_lookups(Some(error));
        let host = Device::start(&network, hosts_seat());
        let mut spectator = Spectator::start(&network, SpectatorKey(Token(1)).watch_key());
        run(&network, 2, [&host]);
        spectator.poll();
        assert_eq!((host.status(), spectator.status()), (status, watch_status));
        network.fail_lookups(None);
        run(&network, 6, [&host]);
        assert_eq!(host.status(), Status::Waiting);
    }
}

#[test]
fn a_newer_sync_message_in_the_mailbox_asks_for_an_update_and_changes_nothing() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    host.act("a4a5");
    let (host, guest) = (session(&host.stop(), 1), guest.stop());
    let secret = guest.secret.unwrap();
    let newer = SyncMessage { version: VERSION + 1, ..host.replica.write(0) };
    network
        .world()
        .mailboxes
        .insert(secret.derive("mailbox"), [Some(newer.encrypt(secret, Seat::Host)), None]);
    let guest = Device::start(&network, guest);
    run(&network, 2, [&guest]);
    assert_eq!((guest.status(), guest.series().ply()), (Status::UpdateHere, 0));
}

/// These fixtures are frozen, since a sync message can wait in a mailbox while both players update.
#[test]
fn the_frozen_sync_messages_open_for_their_secret_and_seat_alone() {
    let text = include_str!("../../../../tests/fixtures/letter-v2.txt").trim();
    let sync = SyncMessage::decrypt(text, Token(3), Seat::Guest).unwrap();
    assert_eq!((sync.entries.len(), sync.pending[0].action), (2, action("resign")));
    assert_eq!(
        (sync.note.name.text(), sync.note.phrase()),
        (Some("할아버지"), Some(Phrase::GoodGame))
    );
    assert_eq!(SyncMessage::decrypt(text, Token(4), Seat::Guest), None);
    assert_eq!(SyncMessage::decrypt(text, Token(3), Seat::Host), None);

    for text in [
        include_str!("../../../../tests/fixtures/letter-v2-company.txt"),
        include_str!("../../../../tests/fixtures/letter-v3.txt"),
    ] {
        let sync = SyncMessage::decrypt(text.trim(), Token(3), Seat::Host).unwrap();
        let start = sync.terms.unwrap().start.unwrap();
        assert_eq!(start.0.to_string(), "3k5/9/9/9/9/9/9/9/r3K4/9 w");
        assert_eq!((sync.entries.len(), sync.study, sync.watchers.serial), (2, true, 1));
        assert!(sync.log_mac.is_some() && sync.watchers.key.is_some());
    }
}

#[test]
fn a_room_of_the_first_release_goes_on() {
    let stored = include_str!("../../../../tests/fixtures/room-v1.json");
    let hosts = serde_json::from_str::<Value>(stored).unwrap()["membership"].take();
    let mut guests = hosts.clone();
    (guests["seat"], guests["token"]) = (json!("guest"), json!(Token(2)));
    let [mut host, mut guest] =
        [hosts, guests].map(|it| session(&serde_json::from_value(it).unwrap(), 5));
    guest.act(action("a7a6"), 0).unwrap();
    host = session(&host.membership(), 6);
    meet(&mut host, &mut guest, 1);
    assert_eq!(host.series().unwrap().ply(), 2);
}

/// 0.1.0 stored it so while its friend, who had the first release, was away.
#[test]
fn a_hosts_move_that_was_held_back_reaches_the_mailbox() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    host.act("a4a5");
    let (mut host, mut guest) = (host.stop(), guest.stop());
    host.pending.extend(host.entries.pop());
    device::visit(&network, &mut host, "");
    assert_eq!(device::visit(&network, &mut guest, "").series.unwrap().ply(), 1);
}

/// In 0.1.0 a host kept the secret of each visitor, and the first to act had the seat.
#[test]
fn a_visitors_first_action_that_waits_from_version_3_takes_the_seat() {
    let network = FakeNetwork::default();
    let mut host = Membership { secret: Some(Token(20)), ..hosts_seat() };
    host.peer_state.pending_guests.push(Token(30));
    let [mut last, mut earlier] = [20, 30].map(|secret| Membership {
        secret: Some(Token(secret)),
        terms: host.terms,
        ..visitors_seat(secret + 1)
    });
    device::visit(&network, &mut earlier, "left");
    let series = device::visit(&network, &mut host, "inner").series;
    assert_eq!(device::visit(&network, &mut earlier, "").series, series);
    assert_eq!(device::visit(&network, &mut last, "").status, Status::Full);
}
