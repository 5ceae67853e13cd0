//! Handing out a node's moves with the likeliest first, and generating each kind only when it is
//! due.

use super::exchange::{gains, worth};
use super::history::History;
use super::node::{Node, Ply};
use super::threats::Threats;
use janggi_rules::Move;
use janggi_rules::bitboard::points;
use janggi_rules::with_best_instructions;

/// A capture that loses no more than this is taken for a sound one.
const EVEN_TRADE: i32 = -40;
/// For leaving, or entering, the reach of a cheaper piece.
const DANGER: i32 = 6000;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    step: Ply,
    promise: i32,
}

/// In the order in which they come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Start,
    /// The transposition table's move.
    Remembered,
    SoundCaptures,
    /// The quiet move that last refuted a line at this ply.
    Killer,
    Quiets,
    LosingCaptures,
}

/// Its lists lie at the end of one that all the plies share.
pub(super) struct MovePicker {
    /// That of the move last given.
    pub stage: Stage,
    remembered: Option<Ply>,
    killer: Option<Move>,
    pub skips_quiets: bool,
    /// Where the losing captures are gathered, over the captures that have been given.
    losing: std::ops::Range<usize>,
    waiting: std::ops::Range<usize>,
}

impl MovePicker {
    pub fn new(remembered: Option<Ply>, killer: Option<Move>) -> MovePicker {
        let stage = Stage::Start;
        MovePicker { stage, remembered, killer, skips_quiets: false, losing: 0..0, waiting: 0..0 }
    }

    #[inline]
    pub fn next(
        &mut self,
        node: &Node,
        history: &History,
        threats: &Threats,
        list: &mut Vec<Candidate>,
    ) -> Option<Ply> {
        if self.stage == Stage::Start {
            self.stage = Stage::Remembered;
            if self.remembered.is_some() {
                return self.remembered;
            }
        }
        if self.stage == Stage::Remembered {
            self.stage = Stage::SoundCaptures;
            self.losing = list.len()..list.len();
            list_captures(node, history, list);
            self.waiting = self.losing.end..list.len();
        }
        if self.stage == Stage::SoundCaptures {
            while let Some(candidate) = self.pick(list) {
                if gains(&node.position, candidate.step, EVEN_TRADE) {
                    return Some(candidate.step);
                }
                list[self.losing.end] = candidate;
                self.losing.end += 1;
            }
            self.stage = Stage::Killer;
            let killer = self.killer.filter(|_| !self.skips_quiets);
            let killer = killer.and_then(|mv| node.legal_step(mv));
            let killer =
                killer.filter(|step| step.victim.is_none() && Some(*step) != self.remembered);
            self.killer = killer.map(|step| step.mv);
            if killer.is_some() {
                return killer;
            }
        }
        if self.stage == Stage::Killer {
            self.stage = Stage::Quiets;
            let start = list.len();
            if !self.skips_quiets {
                list_quiets(node, history, threats, list);
            }
            self.waiting = start..list.len();
        }
        if self.stage == Stage::Quiets {
            while !self.skips_quiets
                && let Some(candidate) = self.pick(list)
            {
                if Some(candidate.step.mv) != self.killer {
                    return Some(candidate.step);
                }
            }
            self.stage = Stage::LosingCaptures;
        }
        self.losing.next().map(|index| list[index].step)
    }

    /// Takes the most promising of those that wait, but for the remembered move.
    #[inline]
    fn pick(&mut self, list: &mut [Candidate]) -> Option<Candidate> {
        loop {
            let waiting = &mut list[self.waiting.clone()];
            // With the index in its low bits, the best is a plain maximum, found without branches.
            let ranks =
                waiting.iter().zip(0..).map(|(candidate, index)| candidate.promise << 8 | index);
            let best = (ranks.max()? & 0xff) as usize;
            waiting.swap(0, best);
            self.waiting.start += 1;
            if Some(waiting[0].step) != self.remembered {
                return Some(waiting[0]);
            }
        }
    }
}

fn list_captures(node: &Node, history: &History, list: &mut Vec<Candidate>) {
    let (position, side) = (&node.position, node.position.turn());
    with_best_instructions!({
        position.generate(
            position.side(side.opponent()),
            #[inline(always)]
            |role, from, targets| {
                for to in points(targets) {
                    let step = Ply { mv: Move { from, to }, role, victim: position.role_at(to) };
                    let gain = step.victim.map_or(0, worth) * 16 - role.points() as i32 * 16;
                    list.push(Candidate {
                        step,
                        promise: gain + history.capture_merit(side, step) / 4,
                    });
                }
            },
        );
    });
}

fn list_quiets(node: &Node, history: &History, threats: &Threats, list: &mut Vec<Candidate>) {
    let (position, side) = (&node.position, node.position.turn());
    with_best_instructions!({
        let may_pass = position.generate(
            !position.occupied(),
            #[inline(always)]
            |role, from, targets| {
                let fleeing = i32::from(threats.endangers(role, from));
                for to in points(targets) {
                    let step = Ply { mv: Move { from, to }, role, victim: None };
                    let safety = fleeing - i32::from(threats.endangers(role, to));
                    let promise = history.quiet_merit(side, threats, step.mv) + safety * DANGER;
                    list.push(Candidate { step, promise });
                }
            },
        );
        if may_pass {
            let step = Ply::pass(position);
            list.push(Candidate { step, promise: history.quiet_merit(side, threats, step.mv) });
        }
    });
}
