//! One node above the horizon: what is known of it, and whether its moves need be tried at all.

use super::Search;
use super::moves::Trial;
use crate::network::Evaluation;
use crate::node::{Node, Ply};
use crate::score::{Score, is_proved};
use crate::threats::Threats;
use crate::transposition::{Bound, TableEntry};
use janggi_rules::RuleSet;

impl Search<'_> {
    pub(super) fn search(
        &mut self,
        node: &Node,
        ply: usize,
        mut depth: i32,
        (alpha, beta): (Score, Score),
        expects_cut: bool,
    ) -> Score {
        let on_main_line = beta - alpha > 1;
        let key = self.key(node, ply);
        self.table.preload(key);
        // First, since the table's entry is still on its way.
        let evaluation = (!node.is_forced()).then(|| self.evaluate(node, ply));
        let last_estimate = match ply {
            1 => -self.frames[0].estimate,
            _ => self.frames[ply - 2].estimate,
        };
        let estimate = evaluation.map_or(last_estimate, |it| it.score.into());
        let known = self.table.get(key, ply);
        if let Some(known) = known
            && !on_main_line
            && known.depth >= depth
            && known.settles(alpha, beta)
        {
            return known.score;
        }
        if self.is_stalemate(node) {
            return 0;
        }
        self.frames[ply].estimate = estimate;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;
        let trial = Trial {
            node,
            ply,
            depth,
            threats: &Threats::NONE,
            remembered: known.and_then(|known| node.legal_step(known.best?)),
            excluded: None,
            extension: 0,
            is_improving: estimate > last_estimate,
            was_on_main_line: on_main_line || known.is_some_and(|known| known.was_on_main_line),
            expects_cut,
        };
        if self.options.prune
            && !on_main_line
            && let Some(Evaluation { is_endangered, .. }) = evaluation
            && let Some(score) =
                self.cut_early(&trial, best_guess(estimate, known), is_endangered, beta)
        {
            return score;
        }
        // Only now are they worth finding.
        let threats = Threats::against_mover(&node.position);
        let mut trial = Trial { threats: &threats, ..trial };
        if self.options.prune {
            // With no move remembered, a shallower search finds one for next time.
            if depth >= 4 && trial.remembered.is_none() {
                depth -= 1;
                trial.depth = depth;
            }
            if let Some(known) = known
                && let Some(score) = self.test_singularity(&mut trial, known, (alpha, beta))
            {
                return score;
            }
        }

        let (score, best) = self.try_moves(&trial, (alpha, beta));
        if self.stopped {
            return score;
        }
        let bound = match score {
            _ if score >= beta => Bound::Lower,
            _ if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let was_on_main_line = trial.was_on_main_line;
        let entry =
            TableEntry { best: best.map(|step| step.mv), score, depth, bound, was_on_main_line };
        self.table.put(key, ply, entry);
        score
    }

    /// Under the traditional rules, having only the pass is a draw.
    pub(super) fn is_stalemate(&self, node: &Node) -> bool {
        self.rules == RuleSet::Traditional && !node.in_check && !node.position.can_move_a_piece()
    }

    /// A score, if the mover is so far ahead or behind that no quiet move need be tried.
    fn cut_early(
        &mut self,
        trial: &Trial,
        guess: Score,
        is_endangered: bool,
        beta: Score,
    ) -> Option<Score> {
        let &Trial { node, ply, depth, .. } = trial;
        if is_proved(beta) {
            // A pass is the quickest way to show that no mate is threatened.
            let is_worth_trying = beta < 0 && depth > 1;
            let score =
                is_worth_trying.then(|| self.pass(trial, (depth - 3 - depth / 4).max(1), beta));
            return score.filter(|&score| score >= beta);
        }
        if guess < beta {
            // Razoring: so far behind, only a capture could help.
            let is_far_behind = depth <= 3 && guess + 160 * depth < beta;
            let score = is_far_behind.then(|| self.quiesce(node, ply, (beta - 1, beta)));
            return score.filter(|&score| score < beta);
        }
        // Reverse futility pruning. A piece that is about to be taken makes the estimate less sure.
        let danger = if is_endangered { 100 } else { 20 };
        if depth <= 7 && guess - 53 * (depth - i32::from(trial.is_improving)) - danger >= beta {
            return Some((guess + beta) / 2);
        }
        if depth < 2 || node.after_pass {
            return None;
        }
        let score = self.pass(trial, depth - 4 - depth / 4 - ((guess - beta) / 160).min(3), beta);
        (score >= beta).then_some(if is_proved(score) { beta } else { score })
    }

    /// The null move. A pass is a real move here, so zugzwang cannot fool it. Under the modern
    /// rules it would lose for the side that trails, which is taken to have a waiting move.
    fn pass(
        &mut self,
        &Trial { node, ply, expects_cut, .. }: &Trial,
        depth: i32,
        beta: Score,
    ) -> Score {
        let pass = Ply::pass(&node.position);
        let mut child = self.child(node, pass, ply);
        child.after_pass &= self.rules != RuleSet::Modern || node.lead() > 0;
        self.descend(pass, &child, ply, depth, (beta - 1, beta), !expects_cut)
    }

    /// Searches all but the remembered move, and extends that one if no other comes near it.
    /// Returns a score if even the others are good enough.
    fn test_singularity(
        &mut self,
        trial: &mut Trial,
        known: TableEntry,
        (alpha, beta): (Score, Score),
    ) -> Option<Score> {
        let depth = trial.depth;
        if depth < 6
            || trial.ply as i32 >= 2 * self.root_depth
            || known.depth < depth - 3
            || known.bound == Bound::Upper
            || is_proved(known.score)
        {
            return None;
        }
        let bar = known.score - 2 * depth;
        let others = Trial { depth: (depth - 1) / 2, excluded: Some(trial.remembered?), ..*trial };
        let listed = self.candidates.len();
        let (score, _) = self.try_moves(&others, (bar - 1, bar));
        self.candidates.truncate(listed);
        if score < bar {
            trial.extension = 1 + i32::from(beta - alpha == 1 && score < bar - 30);
        } else if score >= beta && !is_proved(score) {
            return Some(score);
        } else if known.score >= beta || trial.expects_cut {
            trial.extension = -1;
        }
        None
    }
}

/// The estimate, or the table's score where that is known to be nearer the truth.
pub(super) fn best_guess(estimate: Score, known: Option<TableEntry>) -> Score {
    known
        .filter(|known| !is_proved(known.score) && known.settles(estimate, estimate))
        .map_or(estimate, |known| known.score)
}
