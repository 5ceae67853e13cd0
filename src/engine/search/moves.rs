//! Trying a node's moves in turn, with less effort for the less promising.

use super::Search;
use crate::engine::exchange::gains;
use crate::engine::node::Node;
use crate::engine::ordering::{Hints, pick};
use crate::engine::score::{BEYOND, Score, WIN, is_proved};
use crate::rules::bitboard::EVERYWHERE;
use crate::rules::{Move, RuleSet};

impl Search<'_> {
    pub(super) fn try_moves(
        &mut self,
        node: &Node,
        ply: usize,
        hints: Hints,
        depth: i32,
        (mut alpha, beta): (Score, Score),
    ) -> (Score, Option<Move>) {
        let on_main_line = beta - alpha > 1;
        let improving = self.is_improving(ply);
        let listed = self.candidates.len();
        self.engine.history.list(node, EVERYWHERE, hints, &mut self.candidates);
        let end = self.candidates.len();
        if self.rules == RuleSet::Traditional && end == listed + 1 && !node.in_check {
            return (0, None);
        }
        let (mut best, mut best_move) = (ply as Score - WIN, None);
        let mut tried = 0;
        for index in listed..end {
            let candidate = pick(&mut self.candidates[index..]);
            let step = candidate.step;
            let quiet = step.victim.is_none();
            let may_skip = self.options.prune && !is_proved(best) && candidate.is_ordinary();
            let enough = (4 + depth * depth) as usize * (2 + usize::from(improving)) / 2;
            if may_skip && !node.is_forced() && index - listed >= enough {
                break;
            }
            let child = node.after(self.rules, step);
            if self.is_banned(node, &child, listed) || self.overlooks(node, step) {
                continue;
            }
            let mut reduction = late_move_reduction(depth, tried);
            if may_skip {
                let left = (depth - 1 - reduction).max(0);
                let calm = quiet && !node.is_forced() && !child.is_forced();
                let hopeless = left <= 6 && self.frames[ply].estimate + 110 + 90 * left <= alpha;
                let affordable = if calm { 25 * left * left } else { 100 * depth };
                if calm && hopeless || depth <= 8 && !gains(&node.position, step, -affordable) {
                    continue;
                }
            }
            reduction += i32::from(!improving) - i32::from(on_main_line);
            reduction -= i32::from(child.is_forced()) + i32::from(node.is_forced());
            reduction -= if candidate.is_ordinary() { candidate.promise / 5000 } else { 1 };
            let may_reduce = self.options.prune && tried > 0 && (quiet || candidate.is_ordinary());
            let reduction = if may_reduce { reduction.min(depth - 2).max(0) } else { 0 };
            let only_reply = end == listed + 1;
            let sound_check = child.in_check && depth <= 4 && gains(&node.position, step, 0);
            let extend = self.options.prune && (only_reply || sound_check && ply < 24);
            let next = depth - 1 + i32::from(extend);

            let mut score = BEYOND;
            if tried > 0 {
                score = self.descend(step, &child, ply, next - reduction, (alpha, alpha + 1));
                if score > alpha && reduction > 0 {
                    score = self.descend(step, &child, ply, next, (alpha, alpha + 1));
                }
            }
            if tried == 0 || score > alpha && score < beta {
                score = self.descend(step, &child, ply, next, (alpha, beta));
            }
            if self.stopped {
                break;
            }
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(step.mv));
                if on_main_line {
                    self.extend_line(ply, step.mv);
                }
            }
            if score >= beta {
                if quiet {
                    self.learn(node, ply, hints, depth, listed, index);
                }
                break;
            }
        }
        (best, best_move)
    }

    /// Rewards the quiet move at `index` that refuted the line, at the cost of those before it.
    fn learn(
        &mut self,
        node: &Node,
        ply: usize,
        hints: Hints,
        depth: i32,
        listed: usize,
        index: usize,
    ) {
        let (side, bonus) = (node.position.turn(), (130 * depth - 60).min(1200));
        let refutation = self.candidates[index].step;
        self.frames[ply].killer = Some(refutation.mv);
        self.engine.history.reward(side, refutation, hints.earlier, bonus);
        for failed in self.candidates[listed..index].iter().filter(|it| it.step.victim.is_none()) {
            self.engine.history.reward(side, failed.step, hints.earlier, -bonus);
        }
    }
}

/// Grows with the logarithms of both, in whole numbers so that every platform agrees.
fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    let quarter_log = |number: i32| (number.max(1) as u32).pow(4).ilog2() as i32;
    (quarter_log(depth) * quarter_log(tried + 1) + 50) / 72
}
