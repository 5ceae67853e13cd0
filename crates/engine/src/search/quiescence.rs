//! Playing out captures and forced replies until the estimate can be trusted.

use super::Search;
use super::node_search::best_guess;
use crate::exchange::worth;
use crate::node::{Node, Ply};
use crate::ordering::{MovePicker, Stage};
use crate::score::{Score, WIN, is_proved};
use crate::threats::Threats;
use crate::transposition::{Bound, TableEntry};

impl Search<'_> {
    pub(super) fn quiesce(
        &mut self,
        node: &Node,
        ply: usize,
        (alpha, beta): (Score, Score),
    ) -> Score {
        let key = self.key(node, ply);
        self.table.preload(key);
        // First, since the table's entry is still on its way.
        let evaluation = (!node.is_forced()).then(|| self.evaluate(node, ply));
        let known = self.table.get(key, ply);
        if let Some(known) = known.filter(|known| beta - alpha == 1 && known.settles(alpha, beta)) {
            return known.score;
        }
        // Unless it must answer something, the mover can pass and keep what it has.
        let standing =
            evaluation.map_or(ply as Score - WIN, |it| best_guess(it.score.into(), known));
        if standing >= beta || evaluation.is_some_and(|it| !it.has_targets) {
            return standing;
        }
        let remembered = known.and_then(|known| node.legal_step(known.best?));
        let remembered = remembered.filter(|step| step.victim.is_some() || node.is_forced());
        let (score, best) = self.try_captures(node, ply, remembered, standing, (alpha, beta));
        if !self.stopped {
            let bound = if score >= beta { Bound::Lower } else { Bound::Upper };
            let was_on_main_line = known.is_some_and(|known| known.was_on_main_line);
            let best = best.map(|step| step.mv);
            self.table.put(key, ply, TableEntry { best, score, depth: 0, bound, was_on_main_line });
        }
        score
    }

    fn try_captures(
        &mut self,
        node: &Node,
        ply: usize,
        remembered: Option<Ply>,
        standing: Score,
        (alpha, beta): (Score, Score),
    ) -> (Score, Option<Ply>) {
        let (mut alpha, mut best, mut best_step) = (alpha.max(standing), standing, None);
        let threats = &Threats::NONE;
        let mut picker = MovePicker::new(remembered, None);
        picker.skips_quiets = !node.is_forced();
        let mut tried = 0;
        while let Some(step) = picker.next(node, self.history, threats, &mut self.candidates) {
            if picker.stage >= Stage::Quiets
                && !is_proved(best)
                && (!node.is_forced() || tried >= 2)
            {
                break;
            }
            let child = self.child(node, step, ply);
            let at_most = standing + step.victim.map_or(0, worth) * 3 / 2 + 150;
            if self.options.prune && at_most <= alpha && !node.is_forced() && !child.is_forced() {
                best = best.max(at_most);
                continue;
            }
            if node.is_forced() && self.is_banned(node, &child) || self.overlooks(node, step) {
                continue;
            }
            tried += 1;
            let score = self.descend(step, &child, ply, 0, (alpha, beta), false);
            best = best.max(score);
            if score > alpha {
                if beta - alpha > 1 {
                    self.extend_line(ply, step.mv);
                }
                (alpha, best_step) = (score, Some(step));
            }
            if score >= beta {
                break;
            }
        }
        (best, best_step)
    }
}
