//! Playing out captures and forced replies until the estimate can be trusted.

use super::Search;
use crate::engine::exchange::worth;
use crate::engine::node::Node;
use crate::engine::ordering::{Hints, pick};
use crate::engine::score::{Score, WIN, is_proved};
use crate::rules::Move;
use crate::rules::bitboard::EVERYWHERE;

impl Search<'_> {
    pub(super) fn settle(
        &mut self,
        node: &Node,
        ply: usize,
        hints: Hints,
        guess: Score,
        (mut alpha, beta): (Score, Score),
    ) -> (Score, Option<Move>) {
        let forced = node.is_forced();
        let (mut best, mut best_move) = (if forced { ply as Score - WIN } else { guess }, None);
        if best >= beta {
            return (best, None);
        }
        alpha = alpha.max(best);
        let listed = self.candidates.len();
        let prey = node.position.side(node.position.turn().opponent());
        let wanted = if forced { EVERYWHERE } else { prey };
        self.engine.history.list(node, wanted, hints, &mut self.candidates);
        for index in listed..self.candidates.len() {
            let candidate = pick(&mut self.candidates[index..]);
            let step = candidate.step;
            if !is_proved(best) && candidate.is_ordinary() && (!forced || index > listed + 1) {
                break;
            }
            let child = node.after(self.rules, step);
            let too_small = guess + step.victim.map_or(0, worth) * 3 / 2 + 150 <= alpha;
            if too_small && !forced && !child.is_forced()
                || forced && self.is_banned(node, &child, listed)
                || self.overlooks(node, step)
            {
                continue;
            }
            let score = self.descend(step, &child, ply, 0, (alpha, beta));
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(step.mv));
            }
            if score >= beta {
                break;
            }
        }
        (best, best_move)
    }
}
