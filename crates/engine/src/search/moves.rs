//! Trying a node's moves in turn.

use super::Search;
use super::selectivity::TriedMove;
use crate::node::{Node, Ply};
use crate::ordering::{MovePicker, Stage};
use crate::score::{BEYOND, Score, WIN, is_proved};
use crate::threats::Threats;

/// So many of the moves that failed before a refutation lose merit.
const FAILURES_KEPT: usize = 24;

/// A node whose moves are to be tried, with all that decides how.
#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub node: &'a Node,
    pub ply: usize,
    pub depth: i32,
    pub threats: &'a Threats,
    pub remembered: Option<Ply>,
    /// Left out, to see how good the others are.
    pub excluded: Option<Ply>,
    /// Of the remembered move.
    pub extension: i32,
    /// Whether the estimate is better than at the mover's last turn.
    pub is_improving: bool,
    pub was_on_main_line: bool,
    pub expects_cut: bool,
}

impl Search<'_> {
    pub(super) fn try_moves(
        &mut self,
        trial: &Trial,
        (mut alpha, beta): (Score, Score),
    ) -> (Score, Option<Ply>) {
        let &Trial { node, ply, depth, threats, .. } = trial;
        let (side, on_main_line, prunes) =
            (node.position.turn(), beta - alpha > 1, self.options.prune);
        let mut picker = MovePicker::new(trial.remembered, self.frames[ply].killer);
        let (mut best, mut best_step) = (ply as Score - WIN, None);
        let mut failed = [Ply::pass(&node.position); FAILURES_KEPT];
        let (mut place, mut tried) = (0, 0);
        // Only a move that ends the game or forces the reply could win soon enough.
        let must_force = prunes
            && !node.is_forced()
            && alpha >= WIN - ply as Score - 3
            && ply + 3 < self.moves_left;
        while let Some(step) = picker.next(node, self.history, threats, &mut self.candidates) {
            if Some(step) == trial.excluded || self.overlooks(node, step) {
                continue;
            }
            let child = self.child(node, step, ply);
            if self.is_banned(node, &child) {
                continue;
            }
            place += 1;
            let merit = match step.victim {
                None => self.history.quiet_merit(side, threats, step.mv),
                Some(_) => self.history.capture_merit(side, step),
            };
            let is_ordinary = picker.stage >= Stage::Quiets;
            let attempt = TriedMove { trial, step, child: &child, place, merit, is_ordinary };
            if must_force && !attempt.is_forcing() {
                best = best.max(self.frames[ply].estimate);
                continue;
            }
            if prunes && is_ordinary && !is_proved(best) {
                if attempt.is_too_late(self.frames[ply].estimate, alpha) {
                    // With a won game, a later one might give check and mate.
                    picker.skips_quiets = alpha <= TriedMove::WON;
                    continue;
                } else if attempt.is_unsound(alpha) {
                    continue;
                }
            }
            let (mut next, mut reduction) = (depth - 1, 0);
            if prunes {
                next += attempt.extension(self.root_depth);
                reduction =
                    if tried > 0 { attempt.reduction(self.frames[ply + 1].cutoffs) } else { 0 };
            }

            let (narrow, expects_cut) = ((alpha, alpha + 1), !trial.expects_cut);
            let mut score = BEYOND;
            if reduction > 0 {
                score = self.descend(step, &child, ply, next - reduction, narrow, true);
            }
            if tried > 0 && score > alpha {
                score = self.descend(step, &child, ply, next, narrow, expects_cut);
            }
            if tried == 0 || score > alpha && score < beta {
                score = self.descend(
                    step,
                    &child,
                    ply,
                    next,
                    (alpha, beta),
                    expects_cut && !on_main_line,
                );
            }
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_step) = (score, Some(step));
                if on_main_line {
                    self.extend_line(ply, step.mv);
                }
            }
            if score >= beta {
                self.frames[ply].cutoffs += 1;
                self.learn(trial, step, &failed[..FAILURES_KEPT.min(tried)]);
                break;
            }
            if let Some(slot) = failed.get_mut(tried) {
                *slot = step;
            }
            tried += 1;
        }
        (best, best_step)
    }

    /// Rewards the move that refuted the line, at the cost of those that were tried before it.
    fn learn(&mut self, trial: &Trial, refutation: Ply, failed: &[Ply]) {
        let (side, threats) = (trial.node.position.turn(), trial.threats);
        let bonus = (130 * trial.depth - 60).min(1200);
        if refutation.victim.is_none() {
            self.frames[trial.ply].killer = Some(refutation.mv);
            self.history.reward_quiet(side, threats, refutation.mv, bonus);
        } else {
            self.history.reward_capture(side, refutation, bonus);
        }
        for &step in failed {
            if step.victim.is_some() {
                self.history.reward_capture(side, step, -bonus);
            } else if refutation.victim.is_none() {
                self.history.reward_quiet(side, threats, step.mv, -bonus);
            }
        }
    }
}
