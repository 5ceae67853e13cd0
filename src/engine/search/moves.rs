//! Trying a node's moves in turn, with less effort for the less promising.

use super::Search;
use crate::engine::exchange::gains;
use crate::engine::node::{Node, Step};
use crate::engine::ordering::{MovePicker, Stage};
use crate::engine::score::{BEYOND, Score, WIN, is_proved};
use crate::engine::threats::Threats;

/// Reductions are added up in these parts of a ply.
pub(in crate::engine) const REDUCTION_UNIT: i32 = 64;
/// So many of the moves that failed before a refutation lose merit.
const FAILURES_KEPT: usize = 24;

/// A node whose moves are to be tried, with all that decides how.
#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub node: &'a Node,
    pub ply: usize,
    pub depth: i32,
    pub threats: &'a Threats,
    pub remembered: Option<Step>,
    /// Left out, to see how good the others are.
    pub excluded: Option<Step>,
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
    ) -> (Score, Option<Step>) {
        let &Trial { node, ply, depth, threats, expects_cut, .. } = trial;
        let t = &self.options.t;
        let on_main_line = beta - alpha > 1;
        let side = node.position.turn();
        let mut picker = MovePicker::new(trial.remembered, self.frames[ply].killer);
        let (mut best, mut best_step) = (ply as Score - WIN, None);
        let mut failed = [Step::pass(&node.position); FAILURES_KEPT];
        let (mut seen, mut tried) = (0, 0);
        let enough = (4 + t[22] + depth * depth) * (2 + t[23] + i32::from(trial.is_improving)) / 2;
        // Only a move that ends the game or forces the reply can win soon enough.
        let must_force =
            self.options.prune && alpha >= WIN - ply as Score - 3 && ply + 3 < self.moves_left;
        while let Some(step) = picker.next(node, self.history, threats, &mut self.candidates) {
            if Some(step) == trial.excluded || self.overlooks(node, step) {
                continue;
            }
            let child = node.after(self.rules, step);
            if self.is_banned(node, &child) {
                continue;
            }
            seen += 1;
            let is_quiet = step.victim.is_none();
            let is_ordinary = picker.stage >= Stage::Quiets;
            let merit = match step.victim {
                None => self.history.quiet_merit(side, threats, step.mv),
                Some(_) => self.history.capture_merit(side, step),
            };
            let is_forcing = child.is_forced() || child.ending.is_some();
            if must_force && !is_forcing && !node.is_forced() {
                best = best.max(self.frames[ply].estimate);
                continue;
            }
            let mut reduction =
                late_move_reduction(depth, if t[24] == 0 { tried + 1 } else { seen })
                    * (16 + t[25])
                    / 16
                    + t[26];
            if self.options.prune && !is_proved(best) && is_ordinary {
                let seeks_mate = t[27] == 0 && alpha > 1500 + t[28];
                let is_calm = is_quiet && !node.is_forced() && !is_forcing;
                let left = (depth - 1 - reduction / REDUCTION_UNIT).max(0);
                let is_hopeless = left <= 6
                    && !is_proved(alpha)
                    && self.frames[ply].estimate + 110 + t[29] + (90 + t[30]) * left <= alpha;
                if is_calm && (seen > enough || is_hopeless) {
                    picker.skips_quiets = !seeks_mate && (seen > enough || t[31] != 0);
                    continue;
                }
                if is_calm && t[32] != 0 && depth <= 4 && merit < -t[32] * depth {
                    continue;
                }
                let affordable =
                    if is_calm { (25 + t[33]) * left * left } else { (100 + t[34]) * depth };
                let may_be_taken = !is_quiet || threats.covers(step.mv.to);
                if depth <= 8
                    && may_be_taken
                    && !(is_forcing && is_proved(alpha))
                    && !gains(&node.position, step, -affordable)
                {
                    continue;
                }
            }
            reduction += (48 + t[35]) * i32::from(!trial.is_improving)
                + (48 + t[36]) * i32::from(expects_cut);
            reduction -= (64 + t[37]) * i32::from(trial.was_on_main_line);
            reduction -= (64 + t[38]) * i32::from(child.is_forced())
                + (64 + t[39]) * i32::from(node.is_forced());
            reduction -= if is_ordinary { merit * (16 + t[40]) / 1400 } else { REDUCTION_UNIT };
            reduction += t[41] * i32::from(self.frames[ply + 1].cutoffs > 2);
            let may_reduce = self.options.prune && tried > 0 && (is_quiet || is_ordinary);
            let reduction = if may_reduce {
                (reduction / REDUCTION_UNIT).min(depth - 2 + t[42]).max(0)
            } else {
                0
            };
            let is_sound_check = self.options.prune
                && child.in_check
                && depth <= 4 + t[43]
                && (ply as i32) < 2 * self.root_depth + 4
                && gains(&node.position, step, 0);
            let extension = if Some(step) == trial.remembered && trial.extension != 0 {
                trial.extension
            } else {
                i32::from(is_sound_check)
            };
            let next = depth - 1 + extension;

            let narrow = (alpha, alpha + 1);
            let mut score = BEYOND;
            if tried > 0 {
                score = self.descend(
                    step,
                    &child,
                    ply,
                    next - reduction,
                    narrow,
                    reduction > 0 || !expects_cut,
                );
                if score > alpha && reduction > 0 {
                    score = self.descend(step, &child, ply, next, narrow, !expects_cut);
                }
            }
            if tried == 0 || score > alpha && score < beta {
                score = self.descend(
                    step,
                    &child,
                    ply,
                    next,
                    (alpha, beta),
                    !on_main_line && !expects_cut,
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
                self.learn(trial, step, &failed[..FAILURES_KEPT.min(tried as usize)]);
                break;
            }
            if let Some(slot) = failed.get_mut(tried as usize) {
                *slot = step;
            }
            tried += 1;
        }
        (best, best_step)
    }

    /// Rewards the move that refuted the line, at the cost of those that were tried before it.
    fn learn(&mut self, trial: &Trial, refutation: Step, failed: &[Step]) {
        let (side, threats) = (trial.node.position.turn(), trial.threats);
        let t = &self.options.t;
        let bonus = ((130 + t[44]) * trial.depth - 60).min(1200 + t[44] * 8);
        if refutation.victim.is_none() {
            self.frames[trial.ply].killer = Some(refutation.mv);
            self.history.reward_quiet(side, threats, refutation.mv, bonus);
        } else if t[45] == 0 {
            self.history.reward_capture(side, refutation, bonus);
        }
        for &step in failed {
            if step.victim.is_some() {
                if t[45] == 0 {
                    self.history.reward_capture(side, step, -bonus);
                }
            } else if refutation.victim.is_none() {
                self.history.reward_quiet(side, threats, step.mv, -bonus);
            }
        }
    }
}

/// Grows with the logarithms of both, in whole numbers so that every platform agrees.
pub(in crate::engine) fn late_move_reduction(depth: i32, place: i32) -> i32 {
    let quarter_log = |number: i32| (number.max(1) as u32).pow(4).ilog2() as i32;
    (quarter_log(depth) * quarter_log(place) + 50) * REDUCTION_UNIT / 72
}
