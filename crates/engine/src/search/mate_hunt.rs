//! Looking for a forced win alone, beside the ordinary search.
//!
//! That one prunes by the score, so it is slow to see a sacrifice, and having found a long mate it
//! is slow to find the short one. This estimates nothing. It tries every defence, and spends an
//! allowance of effort on the attack: less on a forcing move than on a quiet one.

use super::Search;
use crate::line::Line;
use crate::node::{Node, Ply, scramble};
use crate::score::{Score, WIN, is_proved};
use crate::transposition::{Bound, TableEntry};
use janggi_rules::Move;

/// With a smaller lead, the nodes are better spent on the ordinary search.
const WON: Score = 700;
/// In moves of both sides. Longer wins are left to the ordinary search.
const LONGEST: usize = 41;
const NODES_TO_SHORTEN: u64 = 2_000_000;
/// The effort that a move takes: a check with few replies, a capture or an escape, and any other.
const CHEAP: i32 = 1;
const DEAR: i32 = 2;
const FEW_REPLIES: usize = 3;

/// How far the hunt has got.
#[derive(Default)]
pub(crate) struct MateHunt {
    /// With which no quicker win was found.
    effort: i32,
    nodes: u64,
}

impl MateHunt {
    /// Whether it has had the effort for every attack that would beat this score.
    pub fn has_ruled_out_better(&self, score: Score) -> bool {
        let attackers_moves = (WIN - score).min(LONGEST as Score + 1) / 2;
        // A pass halves the effort.
        self.effort >= 2 * DEAR * attackers_moves
    }
}

impl Search<'_> {
    /// Goes on until the hunt has had its share of the nodes, and puts a quicker win into `line`.
    pub fn hunt(&mut self, hunt: &mut MateHunt, root: &Node, steps: &mut [Ply], line: &mut Line) {
        let began = self.all_nodes();
        let ordinary = began.saturating_sub(hunt.nodes);
        // Half as many nodes as the ordinary search has had, and far more once there is a win to
        // shorten.
        let due =
            if is_proved(line.score) { 10 * ordinary + NODES_TO_SHORTEN } else { ordinary / 2 };
        let share = due.saturating_sub(hunt.nodes).min(began / 2);
        // One round can take many times as long as the last, so it may be broken off.
        self.hunt_until = began + share;
        while line.score >= WON && !hunt.has_ruled_out_better(line.score) {
            self.longest_win = LONGEST.min((WIN - line.score - 1) as usize);
            if let Some(length) = self.try_attacks(root, 0, hunt.effort + 1, steps) {
                (line.moves, line.score) =
                    (self.frames[0].best_line.clone(), WIN - length as Score);
                let index = steps.iter().position(|step| step.mv == line.moves[0]).unwrap_or(0);
                steps[..=index].rotate_right(1);
            } else if self.is_hunt_over() {
                break;
            } else {
                hunt.effort += 1;
            }
        }
        hunt.nodes += self.all_nodes() - began;
    }

    fn is_hunt_over(&self) -> bool {
        self.stopped || self.all_nodes() >= self.hunt_until
    }

    /// Makes a move, and returns the ply at which the attacker then wins.
    fn follow(&mut self, child: &Node, ply: usize, effort: i32) -> Option<usize> {
        let ply = ply + 1;
        let attacks = ply.is_multiple_of(2);
        self.count_node();
        self.frames[ply].best_line.clear();
        if let Some(score) = self.final_score(child, ply) {
            let length = (WIN - if attacks { score } else { -score }) as usize;
            return (length <= self.longest_win && !self.stopped).then_some(length);
        }
        if self.is_stalemate(child) {
            return None;
        }
        self.repetitions.push(child.hash);
        let length =
            if attacks { self.attack(child, ply, effort) } else { self.defend(child, ply, effort) };
        self.repetitions.pop();
        length
    }

    /// The hunt's entries say nothing of the score, so they are kept apart.
    fn hunt_key(&self, node: &Node, ply: usize) -> u64 {
        scramble(self.key(node, ply))
    }

    fn attack(&mut self, node: &Node, ply: usize, effort: i32) -> Option<usize> {
        let (key, plies_left) = (self.hunt_key(node, ply), (self.longest_win - ply) as Score);
        let known = self.table.get(key, ply);
        let has_failed = |it: TableEntry| {
            it.bound == Bound::Upper && it.depth >= effort && it.score >= plies_left
        };
        if plies_left == 0 || known.is_some_and(has_failed) {
            return None;
        }
        self.frames[ply].killer = known.and_then(|known| known.best).or(self.frames[ply].killer);
        let length = self.try_attacks(node, ply, effort, &node.steps());
        if !self.is_hunt_over() {
            let best = self.frames[ply].best_line.first().copied().filter(|_| length.is_some());
            let bound = if length.is_some() { Bound::Exact } else { Bound::Upper };
            let entry = TableEntry {
                best,
                score: plies_left,
                depth: effort,
                bound,
                was_on_main_line: false,
            };
            self.table.put(key, ply, entry);
        }
        length
    }

    fn try_attacks(
        &mut self,
        node: &Node,
        ply: usize,
        effort: i32,
        steps: &[Ply],
    ) -> Option<usize> {
        let mut tries = Vec::new();
        for &step in steps {
            let child = node.after(self.rules, step);
            let cost = match child.is_forced().then(|| child.replies()) {
                _ if child.ending.is_some() => 0,
                Some(0) => 0,
                Some(..=FEW_REPLIES) => CHEAP,
                None if node.is_forced() || step.victim.is_some() => CHEAP,
                Some(_) | None => DEAR,
            };
            let has_time = cost == 0 || ply + 3 - usize::from(child.bikjang) <= self.longest_win;
            if cost <= effort && has_time && !self.is_banned(node, &child) {
                tries.push((cost > 0, Some(step.mv) != self.frames[ply].killer, cost, step));
            }
        }
        tries.sort_by_key(|&(is_slower, is_new, cost, _)| (is_slower, is_new, cost));
        for (.., cost, step) in tries {
            if self.is_hunt_over() {
                break;
            }
            if let Some(length) = self.follow(&node.after(self.rules, step), ply, effort - cost) {
                self.frames[ply].killer = Some(step.mv);
                self.extend_line(ply, step.mv);
                return Some(length);
            }
        }
        None
    }

    fn defend(&mut self, node: &Node, ply: usize, effort: i32) -> Option<usize> {
        let mut steps = node.steps();
        if steps.is_empty() {
            return Some(ply);
        }
        if ply >= self.longest_win {
            return None;
        }
        let key = self.hunt_key(node, ply);
        let remembered: Option<Move> = self.table.get(key, ply).and_then(|known| known.best);
        let killer = self.frames[ply].killer;
        // A pass is the likeliest way to show that nothing is threatened.
        steps.sort_by_key(|step| {
            let gain = step.victim.map_or(0, |victim| victim.points() as i32);
            (Some(step.mv) != remembered, !step.mv.is_pass(), -gain, Some(step.mv) != killer)
        });
        let mut longest = None;
        for step in steps {
            let child = node.after(self.rules, step);
            if self.is_banned(node, &child) {
                continue;
            }
            // A threat that takes long to carry out is seldom the start of a forced win.
            let effort = if step.mv.is_pass() { effort - effort / 2 } else { effort };
            let length = self.follow(&child, ply, effort);
            if length.is_none() {
                self.frames[ply].killer = Some(step.mv);
                let (best, bound) = (Some(step.mv), Bound::Exact);
                self.table.put(
                    key,
                    ply,
                    TableEntry { best, score: 0, depth: effort, bound, was_on_main_line: false },
                );
                return None;
            } else if length > longest {
                longest = length;
                self.extend_line(ply, step.mv);
            }
        }
        longest
    }
}
