//! Real connections, while transports come and go, the mailbox misbehaves and seats change devices.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;

use super::super::device::{self, Device, Trouble};
use super::*;
use crate::testing::FakeNetwork;

struct Player {
    device: Option<Device>,
    /// While the device is off.
    stored: Membership,
    /// A device that the seat has moved from, which may still be on or come back on.
    earlier: Option<Device>,
}

struct World {
    network: FakeNetwork,
    players: [Player; 2],
    rng: Rng,
    /// Whether one player's coming sends the other away.
    are_never_together: bool,
    /// What the mailbox held at some time.
    old_mailboxes: (BTreeMap<Token, [Option<String>; 2]>, BTreeSet<Token>),
    clock: u64,
    seats_moved: usize,
    seats_granted: usize,
}

impl World {
    fn new(seed: u64) -> World {
        let network = FakeNetwork::default();
        let (host, guest) = device::begin(&network);
        let player = |it: Device| Player { stored: it.stop(), device: None, earlier: None };
        World {
            network,
            players: [host, guest].map(player),
            rng: Rng::with_seed(seed),
            are_never_together: seed.is_multiple_of(2),
            old_mailboxes: Default::default(),
            clock: 0,
            seats_moved: 0,
            seats_granted: 0,
        }
    }

    /// Each device runs only now and then, so that packets wait and cross.
    fn pass_time(&mut self, tenths: u32) {
        for _ in 0..tenths {
            self.network.advance(Duration::from_millis(100));
            let devices = self.players.iter_mut().flat_map(|it| [&mut it.device, &mut it.earlier]);
            devices.flatten().filter(|_| self.rng.u8(..4) > 0).for_each(|it| it.poll());
        }
    }

    fn switch_on(&mut self, who: usize) {
        if self.are_never_together {
            self.switch_off(1 - who, 0);
        }
        let player = &mut self.players[who];
        player.device.get_or_insert_with(|| Device::start(&self.network, player.stored.clone()));
    }

    /// A browser that is killed loses its last saves, though not the seat itself.
    fn switch_off(&mut self, who: usize, lost_saves: usize) {
        let player = &mut self.players[who];
        player.earlier = None;
        let Some(device) = player.device.take() else { return };
        let saves = &device.state().saves;
        let seat = |it: &Membership| (it.secret, it.terms);
        let has_seat = |it: &&Membership| seat(it) == seat(saves.last().unwrap());
        let kept = saves.iter().rev().take_while(has_seat).take(lost_saves + 1).last();
        player.stored = kept.unwrap().clone();
    }

    fn act(&mut self, who: usize) {
        let player = &self.players[who];
        let device = if self.rng.u8(..10) == 0 { &player.earlier } else { &player.device };
        if let Some(device) = device
            && let Some(series) = device.view().series
        {
            device.tell(Command::Act(random_action(&series, &mut self.rng), 0));
        }
    }

    fn move_seat(&mut self, who: usize) {
        // If both give up their devices while the mailbox is lost, no copy of the game is left.
        let has_game =
            |it: &Player| it.device.as_ref().map_or(it.stored.clone(), Device::stored).terms;
        let both_have_it = self.players.iter().all(|player| has_game(player).is_some());
        let device = self.players[who].device.as_ref().filter(|_| both_have_it);
        let Some(link) = device.and_then(Device::seat_link) else { return };
        let pause = self.rng.u32(..10);
        self.pass_time(pause);
        self.clock += 1;
        let new = Device::start(&self.network, device::opening(link, self.clock));
        new.poll();
        // A player whose link did not work stays with the old device.
        if new.stored().secret.is_none() {
            return;
        }
        self.seats_moved += 1;
        let player = &mut self.players[who];
        player.earlier = player.device.replace(new).filter(|_| self.rng.bool());
    }

    /// The player has lost the device, and comes with only the code.
    fn ask_for_seat(&mut self, who: usize) {
        self.calm_down();
        self.switch_off(who, 0);
        let asker = Device::start(&self.network, visitors_seat(self.rng.u128(..)));
        let other = self.players[1 - who].device.as_ref().unwrap();
        device::run(&self.network, 35, [&asker, other]);
        asker.tell(Command::AskForSeat);
        device::run(&self.network, 1, [&asker, other]);
        other.tell(Command::Answer(other.view().seat_request.unwrap().number, true));
        device::run(&self.network, 1, [&asker, other]);
        self.players[who].device = Some(asker);
        self.seats_granted += 1;
    }

    /// The start screen of a device that is not in the room.
    fn check(&mut self, who: usize) {
        if self.players[who].device.is_none() {
            device::check(&self.network, &mut self.players[who].stored);
        }
    }

    fn disturb_mailboxes(&mut self) {
        let world = &mut *self.network.world();
        match self.rng.u8(..5) {
            0 => world.forget_mail(),
            1 => self.old_mailboxes = (world.mailboxes.clone(), world.closed.clone()),
            // A sync message comes late, or a second time.
            2 => (world.mailboxes, world.closed) = self.old_mailboxes.clone(),
            3 => world.mailboxes.values_mut().for_each(|slots| slots.swap(0, 1)),
            _ => {
                for sync in
                    world.mailboxes.values_mut().flatten().flatten().filter(|it| !it.is_empty())
                {
                    let at = self.rng.usize(..sync.len());
                    sync.replace_range(at..=at, "A");
                }
            }
        }
    }

    fn disturb_transports(&mut self) {
        let is_down = self.rng.u8(..5) == 0;
        self.network.fail_lookups(is_down.then_some(LookupError::Unreachable));
        let world = &mut *self.network.world();
        world.blocks_direct = self.rng.bool();
        world.tampers = self.rng.u8(..8) == 0;
        world.refuses_mail = (self.rng.u8(..12) == 0).then_some(507);
    }

    fn disturb_storage(&mut self, who: usize) {
        if let Some(device) = &self.players[who].device {
            let troubles = [None, None, Some(Trouble::SlowWrites), Some(Trouble::FailedWrites)];
            device.state().trouble = self.rng.choice(troubles).flatten();
        }
    }

    fn step(&mut self) {
        let who = self.rng.usize(..2);
        match self.rng.u16(..1000) {
            ..80 => self.switch_on(who),
            80..90 => self.switch_off(who, 0),
            90..100 => {
                let lost_saves = self.rng.usize(1..6);
                self.switch_off(who, lost_saves);
            }
            100..115 => self.disturb_mailboxes(),
            115..130 => self.disturb_transports(),
            130..136 => self.move_seat(who),
            136..138 if !self.are_never_together => self.ask_for_seat(who),
            138..150 => self.disturb_storage(who),
            150..160 => self.check(who),
            160..600 => self.act(who),
            _ => self.pass_time(3),
        }
    }

    /// The faults end, and the players look in a few more times.
    fn calm_down(&mut self) {
        self.network.fail_lookups(None);
        let mut world = self.network.world();
        (world.tampers, world.refuses_mail) = (false, None);
        drop(world);
        for visit in 0..10 {
            self.switch_off(visit % 2, 0);
            self.switch_on(visit % 2);
            self.pass_time(30);
        }
    }
}

#[test]
fn both_always_end_with_the_same_record() {
    let seeds = std::env::var("JANGGI_SEEDS").map_or(100, |count| count.parse().unwrap());
    let (mut games, mut moved, mut granted) = ([0; 2], 0, 0);
    for seed in 0..seeds {
        let mut world = World::new(seed);
        for _ in 0..1500 {
            world.step();
            for device in world.players.iter().flat_map(|it| &it.device) {
                let incidents = device.take_incidents();
                let is_blamed = |it: &Incident| {
                    matches!(it, Incident::Peer(Violation::Illegal | Violation::Rewritten))
                };
                assert!(!incidents.iter().any(is_blamed), "seed {seed}: {incidents:?}");
            }
        }
        world.calm_down();
        (0..2).for_each(|who| world.switch_off(who, 0));
        let [host, guest] = world.players.map(|player| session(&player.stored, 0));
        assert_eq!(host.membership().entries, guest.membership().entries, "seed {seed}");
        assert_eq!(host.series(), guest.series(), "seed {seed}");
        for end in [&host, &guest] {
            let me = &end.replica;
            assert!(me.is_delivered() && me.may_act(), "seed {seed}: {:?}", me.peer_state);
        }
        games[usize::from(world.are_never_together)] += host.series().unwrap().game as u64;
        (moved, granted) = (moved + world.seats_moved as u64, granted + world.seats_granted as u64);
    }
    println!("games together and apart: {games:?}; seats moved: {moved}, and granted: {granted}");
    assert!([games[0], games[1], moved, granted].iter().all(|&count| count >= seeds / 2));
}
