//! Guessing which moves are best, so that the search can skip the rest sooner.

use super::exchange::{gains, worth};
use super::node::{Node, PLACINGS, Step, placing};
use crate::rules::bitboard::{Bitboard, bit, points};
use crate::rules::{Move, POINTS, Role, Side};

const REMEMBERED: i32 = 1 << 28;
const GOOD_CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const HISTORY_LIMIT: i32 = 8192;
const BAD_CAPTURE: i32 = -HISTORY_LIMIT / 2;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub step: Step,
    pub promise: i32,
}

impl Candidate {
    /// Whether nothing marks it out: not remembered as best, nor a sound capture.
    pub fn is_ordinary(&self) -> bool {
        self.promise < KILLER
    }
}

/// What a node's moves are ordered by.
#[derive(Clone, Copy)]
pub(super) struct Hints {
    pub remembered: Option<Move>,
    pub killer: Option<Move>,
    /// Where the last two moves put which pieces.
    pub earlier: [usize; 2],
}

/// How often quiet moves have refuted others: by themselves, and after a given move.
pub(super) struct History {
    by_move: Vec<i16>,
    by_sequence: Vec<i16>,
}

impl History {
    pub fn new() -> History {
        History { by_move: vec![0; 2 * POINTS * POINTS], by_sequence: vec![0; PLACINGS * PLACINGS] }
    }

    fn slots(side: Side, step: Step, earlier: [usize; 2]) -> (usize, [usize; 2]) {
        let by_move = (side as usize * POINTS + step.mv.from.index()) * POINTS + step.mv.to.index();
        (by_move, earlier.map(|before| before * PLACINGS + placing(side, step.role, step.mv.to)))
    }

    fn merit(&self, side: Side, step: Step, earlier: [usize; 2]) -> i32 {
        let (by_move, [last, before]) = History::slots(side, step, earlier);
        i32::from(self.by_move[by_move])
            + i32::from(self.by_sequence[last])
            + i32::from(self.by_sequence[before])
    }

    pub fn reward(&mut self, side: Side, step: Step, earlier: [usize; 2], bonus: i32) {
        let nudge = |merit: &mut i16| {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / HISTORY_LIMIT) as i16;
        };
        let (by_move, sequences) = History::slots(side, step, earlier);
        nudge(&mut self.by_move[by_move]);
        sequences.into_iter().for_each(|slot| nudge(&mut self.by_sequence[slot]));
    }

    /// Appends the legal moves onto `wanted`, and the pass if that includes the general's point.
    pub fn list(&self, node: &Node, wanted: Bitboard, hints: Hints, list: &mut Vec<Candidate>) {
        let position = &node.position;
        let (side, occupied) = (position.turn(), position.occupied());
        let mut offer = |step: Step| {
            let promise = match step.victim {
                _ if Some(step.mv) == hints.remembered => REMEMBERED,
                Some(victim) => {
                    let base = if gains(position, step, -40) { GOOD_CAPTURE } else { BAD_CAPTURE };
                    base + worth(victim) * 2 - step.role.points() as i32
                }
                None if Some(step.mv) == hints.killer => KILLER,
                None => self.merit(side, step, hints.earlier),
            };
            list.push(Candidate { step, promise });
        };
        let may_pass = position.generate(wanted, |role, from, targets| {
            for to in points(targets & occupied) {
                offer(Step { mv: Move { from, to }, role, victim: position.role_at(to) });
            }
            for to in points(targets & !occupied) {
                offer(Step { mv: Move { from, to }, role, victim: None });
            }
        });
        if may_pass && wanted & bit(position.general(side)) != 0 {
            offer(Step { mv: position.pass(), role: Role::General, victim: None });
        }
    }
}

/// Brings the most promising candidate to the front, and returns it.
pub(super) fn pick(list: &mut [Candidate]) -> Candidate {
    let (mut best, mut promise) = (0, i32::MIN);
    for (index, candidate) in list.iter().enumerate() {
        if candidate.promise > promise {
            (best, promise) = (index, candidate.promise);
        }
    }
    list.swap(0, best);
    list[0]
}
