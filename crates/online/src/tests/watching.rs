use std::time::Duration;

use super::device::*;
use super::shared_study::{line, note, reviewing};
use super::*;
use crate::testing::FakeNetwork;
use crate::watch::{SpectatorUpdate, UpdateReceiver, encrypt_text};
use janggi_records::{GameTree, MAX_TREE_MOVES, Record};
use janggi_rules::{Game, Position, RuleSet, Side};

const UPDATES: &str = include_str!("../../../../tests/fixtures/bulletins-v1.jsonl");

#[track_caller]
pub fn invite(player: &Device) -> WatchKey {
    player.admit_watchers(true);
    let Watchers::Invited(key, _) = player.view().watchers else { panic!("no link") };
    key
}

fn pass(network: &FakeNetwork, seconds: u64, players: &mut [&mut Device], all: &mut [Spectator]) {
    for _ in 0..10 * seconds {
        network.advance(Duration::from_millis(100));
        players.iter_mut().for_each(|player| player.poll());
        all.iter_mut().for_each(Spectator::poll);
    }
}

#[test]
fn twenty_watch_and_the_next_is_told_and_gets_the_first_free_place() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = begin(&network);
    guest.rename("Kim");
    let key = invite(&guest);
    assert_eq!(invite(&host), key);
    let mut all: Vec<_> = (0..21).map(|_| Spectator::start(&network, key)).collect();
    pass(&network, 1, &mut [&mut host, &mut guest], &mut all);
    host.act("a4a5");
    pass(&network, 1, &mut [&mut host, &mut guest], &mut all);
    assert_eq!([&host, &guest].map(|it| it.view().watchers), [Watchers::Invited(key, 20); 2]);
    for watcher in &all[..20] {
        let WatchedRoom { table, names, .. } = watcher.watched_room();
        assert_eq!(table.unwrap().game().moves(), line("a4a5"));
        assert_eq!(
            (names[Side::Han as usize].text(), watcher.status()),
            (Some("Kim"), WatchStatus::Live)
        );
    }
    assert_eq!(all[20].watcher.view, WatchView { status: WatchStatus::Full, watched_room: None });

    all.remove(0);
    pass(&network, 1, &mut [&mut host, &mut guest], &mut all);
    assert_eq!(host.view().watchers, Watchers::Invited(key, 19));
    pass(&network, 15, &mut [&mut host, &mut guest], &mut all);
    assert_eq!(all[19].watched_room(), all[0].watched_room());
}

#[test]
fn a_watcher_follows_the_shared_study_a_rematch_and_whichever_player_is_there() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = reviewing(&network);
    let all = &mut [Spectator::start(&network, invite(&host))];
    guest.open_study(true);
    pass(&network, 1, &mut [&mut host, &mut guest], all);
    let host = host.stop();
    guest.edit(&[note("i4i5", "Try this")]);
    guest.look_in_study(&line("i4i5"));
    pass(&network, 1, &mut [&mut guest], all);
    let shared_study = all[0].watched_room().shared_study.unwrap();
    assert_eq!(
        (shared_study.record, shared_study.place),
        (guest.shared_study().record, line("i4i5"))
    );

    guest.act("rematch");
    pass(&network, 2, &mut [&mut guest], all);
    drop(guest);
    pass(&network, 1, &mut [], all);
    assert_eq!(all[0].status(), WatchStatus::Deserted);
    let mut host = Device::start(&network, host);
    pass(&network, 1, &mut [&mut host], all);
    host.act("rematch");
    pass(&network, 1, &mut [&mut host], all);
    let expected = WatchedRoom { number: 1, wins: [1, 0], ..WatchedRoom::default() };
    assert_eq!((all[0].watched_room(), all[0].status()), (expected, WatchStatus::Live));
}

#[test]
fn neither_the_link_nor_the_server_has_what_it_should_not() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = reviewing(&network);
    host.edit(&[note("", "a private remark")]);
    let key = invite(&host);
    let all = &mut [Spectator::start(&network, key)];
    pass(&network, 1, &mut [&mut host, &mut guest], all);
    assert!(all[0].watched_room().shared_study.is_some());
    let link = key.link_beside(&host.view().directions.unwrap().address);
    assert!(!link.contains(&host.code.to_string()) && Invitation::parse(&link).is_none());
    let overheard = String::from_utf8_lossy(&network.world().overheard.concat()).into_owned();
    for secret in ["a4a5", "federation", &key.to_string()[30..60]] {
        assert!(!overheard.contains(secret), "{secret}");
    }
}

#[test]
fn an_ended_link_stays_ended_and_the_next_is_another() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = begin(&network);
    let key = invite(&host);
    let all = &mut [Spectator::start(&network, key)];
    pass(&network, 1, &mut [&mut host, &mut guest], all);
    guest.admit_watchers(false);
    pass(&network, 2, &mut [&mut host, &mut guest], all);
    assert_eq!((all[0].status(), host.view().watchers), (WatchStatus::Closed, Watchers::Uninvited));
    let next = invite(&host);
    let all = &mut [Spectator::start(&network, key), Spectator::start(&network, next)];
    pass(&network, 2, &mut [&mut host, &mut guest], all);
    assert_eq!([all[0].status(), all[1].status()], [WatchStatus::Deserted, WatchStatus::Live]);
}

fn hear(receiver: &mut UpdateReceiver, text: &str, signer: SpectatorKey) -> Result<(), Violation> {
    let packets = encrypt_text(text, &receiver.key, &signer.signer());
    packets.iter().try_for_each(|packet| receiver.receive(0, packet))
}

fn receiver(key: SpectatorKey) -> UpdateReceiver {
    let mut receiver = UpdateReceiver::new(key.watch_key());
    receiver.joined(0);
    receiver
}

#[test]
fn the_link_is_not_enough_to_write_a_spectator_update_and_no_spectator_update_can_break_the_rules()
{
    let (key, first) = (SpectatorKey(Token(9)), UPDATES.lines().next().unwrap());
    let mut receiver = receiver(key);
    assert_eq!(hear(&mut receiver, first, SpectatorKey(Token(8))), Err(Violation::Garbled));
    assert_eq!(hear(&mut receiver, &first.replace("a4a5", "a4a9"), key), Err(Violation::Illegal));
    assert_eq!(receiver.shown, None);
    hear(&mut receiver, first, key).unwrap();
    let after_a_gap = UPDATES.lines().nth(2).unwrap();
    assert_eq!(hear(&mut receiver, after_a_gap, key), Err(Violation::Unexpected));
}

/// The fixtures are frozen: this link and these spectator updates must keep their meaning.
#[test]
fn the_frozen_link_opens_the_frozen_spectator_updates() {
    let key = SpectatorKey(Token(9));
    let (link, packet) =
        include_str!("../../../../tests/fixtures/watch-link-v1.txt").split_once('\n').unwrap();
    let server = ServerUrl::parse("https://rooms.example");
    let message = format!("Come and watch ({link})!");
    assert_eq!(WatchLink::parse(&message), Some(Ok(WatchLink { key: key.watch_key(), server })));
    for damaged in [&link[..60], &link.replace("=1-", "=2-"), &link.replacen("=1-", "=1-A", 1)] {
        assert_eq!(WatchLink::parse(damaged), Some(Err(BadLink)));
    }

    let mut receiver = receiver(key);
    let packet = base64::Engine::decode(&base64::engine::general_purpose::STANDARD, packet.trim());
    receiver.receive(0, &packet.unwrap()).unwrap();
    assert_eq!(receiver.shown.as_ref().unwrap().names[1].text(), Some("할아버지"));
    for text in UPDATES.lines() {
        assert_eq!(json::to_text(&serde_json::from_str::<SpectatorUpdate>(text).unwrap()), text);
        hear(&mut receiver, text, key).unwrap();
    }
    let WatchedRoom { table, shared_study, .. } = receiver.shown.unwrap();
    assert_eq!(table.unwrap().game().outcome().unwrap().winner, Some(Side::Han));
    assert_eq!(*shared_study.unwrap().record, super::shared_study::record(&[note("a4a5", "Slow")]));
    assert!(receiver.is_closed);
}

#[test]
fn the_largest_study_reaches_the_friend_and_a_watcher_and_then_goes_by_edits() {
    let mut record = Record::new(Position::default());
    let (mut rng, tree) = (fastrand::Rng::with_seed(1), &mut record.tree);
    while tree.move_count() < MAX_TREE_MOVES {
        let (mut node, mut game) = (GameTree::ROOT, Game::new(RuleSet::NoBikjang, tree.start()));
        while let Some(&mv) = rng.choice(game.legal_moves()).filter(|_| tree.ply(node) < 100)
            && let Ok(next) = tree.play(node, game.position(), mv)
        {
            game.play(mv).unwrap();
            node = next;
            tree.annotate(node, |it| it.comments = vec!["장".repeat(29)]).unwrap();
        }
    }
    let network = FakeNetwork::default();
    network.world().blocks_direct = true;
    let (mut host, mut guest) = begin(&network);
    guest.act("resign");
    guest.share_study(&record, &[]);
    guest.open_study(true);
    let all = &mut [Spectator::start(&network, invite(&host))];
    pass(&network, 40, &mut [&mut host, &mut guest], all);

    network.world().overheard.clear();
    guest.edit(&[note("", "one more")]);
    pass(&network, 1, &mut [&mut host, &mut guest], all);
    record.edit(&[note("", "one more")]).unwrap();
    assert!(
        *host.shared_study().record == record
            && *all[0].watched_room().shared_study.unwrap().record == record
    );
    assert!(network.world().overheard.concat().len() < 4000);
}
