//! Two peers over a link that delays, drops and reconnects, in programs that crash.

use std::collections::VecDeque;

use fastrand::Rng;

use super::super::pair::{Pair, route};
use super::*;
use crate::action_log::LoggedAction;

struct Player {
    session: Session,
    /// What reached the disk. A browser writes it a little late.
    stored: Membership,
    inbox: VecDeque<Vec<u8>>,
}

struct World {
    players: [Player; 2],
    link: Option<u32>,
    rng: Rng,
    /// The longest history that both were seen to hold.
    agreed: Vec<LoggedAction>,
}

impl World {
    fn new(seed: u64) -> World {
        let player = |session: Session| Player {
            stored: session.membership(),
            session,
            inbox: VecDeque::new(),
        };
        let Pair { host, guest, .. } = Pair::met(Terms::default(), 0);
        World {
            players: [player(host), player(guest)],
            link: None,
            agreed: Vec::new(),
            rng: Rng::with_seed(seed),
        }
    }

    fn reconnect(&mut self) {
        let link = self.rng.u32(..);
        self.link = Some(link);
        for player in &mut self.players {
            player.inbox.clear();
            player.session.hung_up(true);
            player.session.connected(route(link));
        }
        (0..2).for_each(|who| self.flush(who));
    }

    fn flush(&mut self, who: usize) {
        self.players[who].session.tick();
        for (to, packet) in self.players[who].session.outgoing() {
            if self.link.map(route) == Some(to) {
                self.players[1 - who].inbox.push_back(packet);
            }
        }
        let player = &mut self.players[who];
        if player.stored.entries.is_empty() || self.rng.u8(..4) == 0 {
            player.stored = player.session.membership();
        }
    }

    fn deliver(&mut self, who: usize) -> bool {
        let (Some(link), Some(packet)) = (self.link, self.players[who].inbox.pop_front()) else {
            return false;
        };
        self.players[who].session.take(route(link), &packet).unwrap();
        self.flush(who);
        true
    }

    fn act(&mut self, who: usize) {
        let player = &mut self.players[who];
        let Some(series) = player.session.series() else { return };
        player.session.act(random_action(&series, &mut self.rng), 0).ok();
        self.flush(who);
    }

    /// Only what the two had not yet agreed on may be lost in a crash.
    fn crash(&mut self, who: usize) {
        let [host, guest] = self.players.each_ref().map(|player| entries(&player.session));
        let common = host.iter().zip(&guest).take_while(|(a, b)| a == b).count();
        if common > self.agreed.len() {
            self.agreed = host[..common].to_vec();
        }
        // The other has had time to write; two crashes at one instant are beyond help.
        self.players[1 - who].stored = self.players[1 - who].session.membership();
        self.players[who].session = session(&self.players[who].stored, self.rng.u128(..));
        self.link = None;
    }
}

fn entries(session: &Session) -> Vec<LoggedAction> {
    session.membership().entries
}

#[test]
fn both_always_end_with_the_same_record() {
    let mut games = 0;
    for seed in 0..300 {
        let mut world = World::new(seed);
        for _ in 0..1500 {
            let who = world.rng.usize(..2);
            match world.rng.u16(..1000) {
                ..3 => world.crash(who),
                3..8 => world.link = None,
                8..11 => world.reconnect(),
                roll if roll < 150 && world.link.is_none() => world.reconnect(),
                11..450 => world.act(who),
                _ => _ = world.deliver(who),
            }
        }
        world.reconnect();
        while world.deliver(0) | world.deliver(1) {}
        let [host, guest] = world.players.map(|player| player.session);
        assert_eq!(
            (host.contact(), guest.contact()),
            (Some(Status::Connected), Some(Status::Connected))
        );
        assert_eq!(entries(&host), entries(&guest), "seed {seed}");
        assert_eq!(host.series(), guest.series(), "seed {seed}");
        assert!(entries(&host).starts_with(&world.agreed), "seed {seed}");
        assert!(guest.membership().pending.is_empty(), "seed {seed}");
        games += host.series().unwrap().game;
    }
    assert!(games >= 1000, "only {games} games");
}
