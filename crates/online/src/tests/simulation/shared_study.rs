//! Two friends edit one study at once, with watchers, while transports fail and saves are lost.

use std::time::Duration;

use fastrand::Rng;

use super::super::device::{self, Device, Spectator};
use super::super::{shared_study, watching};
use super::*;
use crate::testing::FakeNetwork;
use janggi_records::{Colour, Edit, GameTree, Nag, Record, Shape};

struct Player {
    device: Option<Device>,
    /// While the device is off: the seat and the study.
    stored: (Membership, Option<String>),
    /// The screen may lag behind the room, as it does under a dialog.
    shown: Record,
    undo: Vec<Edit>,
}

struct World {
    network: FakeNetwork,
    players: [Player; 2],
    key: WatchKey,
    watchers: [Spectator; 2],
    rng: Rng,
    loses_saves: bool,
    /// Each word that was written, and that nobody has deleted while seeing it.
    words: Vec<String>,
    written: usize,
}

fn text_of(record: &Record) -> String {
    record.tree.annotations().map(|(_, annotation)| annotation.note() + "\n").collect()
}

impl World {
    fn new(seed: u64) -> World {
        let network = FakeNetwork::default();
        let (host, guest) = shared_study::reviewing(&network);
        let key = watching::invite(&host);
        guest.open_study(true);
        device::run(&network, 1, [&host, &guest]);
        let player = |device: Device| Player {
            stored: (device.stored(), None),
            shown: Record::clone(&device.shared_study().record),
            undo: Vec::new(),
            device: Some(device),
        };
        World {
            players: [host, guest].map(player),
            watchers: [(); 2].map(|()| Spectator::start(&network, key)),
            network,
            key,
            rng: Rng::with_seed(seed),
            loses_saves: seed.is_multiple_of(3),
            words: Vec::new(),
            written: 0,
        }
    }

    fn pass_time(&mut self, tenths: u32) {
        for _ in 0..tenths {
            self.network.advance(Duration::from_millis(100));
            let devices = self.players.iter_mut().flat_map(|it| &mut it.device);
            devices.filter(|_| self.rng.u8(..4) > 0).for_each(|it| it.poll());
            self.watchers.iter_mut().filter(|_| self.rng.bool()).for_each(Spectator::poll);
        }
    }

    fn switch_on(&mut self, who: usize) {
        let Player { device, stored, shown, .. } = &mut self.players[who];
        let start = || Device::with_study(&self.network, stored.0.clone(), stored.1.clone());
        *shown = Record::clone(&device.get_or_insert_with(start).shared_study().record);
    }

    fn switch_off(&mut self, who: usize) {
        let player = &mut self.players[who];
        let Some(device) = player.device.take() else { return };
        let studies = device.state().studies.clone();
        let lost = if self.loses_saves { self.rng.usize(..4).min(studies.len() - 1) } else { 0 };
        player.stored = (device.stop(), studies.into_iter().nth_back(lost));
    }

    fn random_edits(&mut self, who: usize) -> Vec<Edit> {
        let (rng, player) = (&mut self.rng, &mut self.players[who]);
        let tree = &player.shown.tree;
        // Near the start, so that the two often choose the same place.
        let near: Vec<_> = tree.subtree(GameTree::ROOT).filter(|&it| tree.ply(it) < 3).collect();
        let node = near[rng.usize(..near.len())];
        let (line, old) = (tree.moves(node), tree.annotation(node));
        let moves = janggi_rules::Game::new(player.shown.rules, tree.position(node));
        let mv = moves.legal_moves()[rng.usize(..3)];
        self.written += 1;
        let word = format!("<{}>", self.written);
        vec![match rng.u8(..12) {
            0..3 => Edit::Add([line, vec![mv]].concat()),
            3 => Edit::Delete(line),
            4 => Edit::Rank(line, rng.usize(..3)),
            5 => Edit::MainLine(line),
            6 => Edit::Note(line, word),
            7 => Edit::Nags(line, vec![Nag(rng.u8(1..7))]),
            8 => Edit::Shapes(line, vec![Shape { from: mv.from, to: mv.to, colour: Colour::Red }]),
            9 => return std::mem::take(&mut player.undo),
            _ => Edit::Note(line, format!("{} {word}", old.note())),
        }]
    }

    fn edit(&mut self, who: usize) {
        let edits = self.random_edits(who);
        let Player { device: Some(device), shown, undo, .. } = &mut self.players[who] else {
            return;
        };
        let before = text_of(shown);
        *undo = shown.clone().edit(&edits).unwrap();
        device.tell(Command::EditStudy(edits.clone(), shown.clone().into()));
        edits.chunks(1).for_each(|edit| _ = shown.edit(edit));
        let after = text_of(shown);
        self.words.retain(|word| after.matches(word).count() >= before.matches(word).count());
        let word = format!("<{}>", self.written);
        self.words.extend(after.contains(&word).then_some(word));
        if self.rng.bool() {
            device.look_in_study(&shown.moves()[..self.rng.usize(..=shown.moves().len())]);
        }
    }

    /// The faults end with a restart of the server, which also ends a handshake that it altered.
    fn calm_down(&mut self) {
        self.network.fail_lookups(Some(LookupError::Unreachable));
        self.network.fail_lookups(None);
        self.network.world().tampers = false;
        self.pass_time(400);
    }

    fn step(&mut self) {
        let who = self.rng.usize(..2);
        match self.rng.u8(..100) {
            ..25 => self.switch_on(who),
            25..27 => self.switch_off(who),
            27..30 => {
                let is_down = self.rng.u8(..5) == 0;
                self.network.fail_lookups(is_down.then_some(LookupError::Unreachable));
                let world = &mut *self.network.world();
                (world.blocks_direct, world.tampers) = (self.rng.bool(), self.rng.u8(..6) == 0);
            }
            30 => self.watchers[who] = Spectator::start(&self.network, self.key),
            31..65 => self.edit(who),
            _ => self.pass_time(3),
        }
    }
}

#[test]
fn both_friends_and_their_watchers_end_with_the_same_study_and_no_word_is_lost() {
    let seeds = std::env::var("JANGGI_SEEDS").map_or(30, |count| count.parse().unwrap());
    let (mut words, mut merged) = (0, 0);
    for seed in 0..seeds {
        let mut world = World::new(seed);
        (0..400).for_each(|_| world.step());
        (0..2).for_each(|who| world.switch_on(who));
        world.calm_down();

        let devices = world.players.each_ref().map(|player| player.device.as_ref().unwrap());
        let [host, guest] = devices.map(Device::shared_study);
        assert_eq!((&host.record, &host.place), (&guest.record, &guest.place), "seed {seed}");
        for device in devices {
            let is_blamed = |it: &Incident| *it != Incident::Peer(Violation::Garbled);
            let incidents = device.take_incidents();
            assert!(!incidents.iter().any(is_blamed), "seed {seed}: {incidents:?}");
            assert_eq!(device.view().watchers, Watchers::Invited(world.key, 2), "seed {seed}");
        }
        for watcher in &world.watchers {
            let seen = watcher.watched_room().shared_study.unwrap();
            assert_eq!((&seen.record, &seen.place), (&host.record, &host.place), "seed {seed}");
        }
        let text = text_of(&host.record);
        if !world.loses_saves {
            let lost: Vec<_> = world.words.iter().filter(|word| !text.contains(*word)).collect();
            assert!(lost.is_empty(), "seed {seed}: {lost:?}");
            words += world.words.len() as u64;
        }
        merged +=
            host.record.tree.annotations().filter(|it| it.1.note().contains('\n')).count() as u64;
    }
    println!("words kept: {words}; notes that both wrote at once: {merged}");
    assert!(words >= seeds && merged >= seeds / 5);
}

#[test]
fn watchers_follow_a_series_of_games_and_never_see_it_taken_back() {
    let mut games = 0;
    for seed in 0..10 {
        let mut world = World::new(3 * seed + 1);
        let place = |watcher: &Spectator| {
            let watched_room = watcher.watcher.view.watched_room.clone()?;
            Some((watched_room.number, watched_room.table.map(|table| table.game().moves().len())))
        };
        for _ in 0..600 {
            let (who, before) = (world.rng.usize(..2), place(&world.watchers[0]));
            let player = &mut world.players[who];
            match (world.rng.u8(..40), &player.device) {
                (0, Some(_)) => world.switch_off(who),
                (1, _) => world.watchers[1] = Spectator::start(&world.network, world.key),
                (2, _) => world.network.world().tampers = true,
                (3..20, Some(device)) => {
                    device.tell(Command::Act(random_action(&device.series(), &mut world.rng), 0));
                }
                (3..8, None) => {
                    player.device = Some(Device::start(&world.network, player.stored.0.clone()))
                }
                _ => world.pass_time(3),
            }
            assert!(
                place(&world.watchers[0]).map(|it| it.0) >= before.map(|it| it.0),
                "seed {seed}"
            );
        }
        for player in &mut world.players {
            player
                .device
                .get_or_insert_with(|| Device::start(&world.network, player.stored.0.clone()));
        }
        world.calm_down();
        let series = world.players[0].device.as_ref().unwrap().series();
        let game = Some(series.table.game()).filter(|_| series.table.arranging().is_none());
        for watcher in &world.watchers {
            let WatchedRoom { number, table, .. } = watcher.watched_room();
            assert_eq!(
                (number, table.as_ref().map(|it| it.game())),
                (series.game, game),
                "seed {seed}"
            );
        }
        games += series.game;
    }
    assert!(games >= 10, "{games}");
}
