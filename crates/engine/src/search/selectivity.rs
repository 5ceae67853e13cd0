//! How much effort one move gets: whether it is pruned, reduced or extended.

use super::moves::Trial;
use crate::exchange::gains;
use crate::node::{Node, Ply};
use crate::score::{Score, is_proved};

/// Reductions are added up in these parts of a ply.
const PLY: i32 = 64;

/// One of a trial's moves.
pub(super) struct TriedMove<'a> {
    pub trial: &'a Trial<'a>,
    pub step: Ply,
    pub child: &'a Node,
    /// In the order of the moves, from 1.
    pub place: i32,
    pub merit: i32,
    /// Whether nothing marks it out: not remembered as best, nor a sound capture.
    pub is_ordinary: bool,
}

impl TriedMove<'_> {
    pub const WON: Score = 1500;

    #[inline]
    pub fn is_forcing(&self) -> bool {
        self.child.is_forced() || self.child.ending.is_some()
    }

    #[inline]
    fn is_calm(&self) -> bool {
        self.step.victim.is_none() && !self.trial.node.is_forced() && !self.is_forcing()
    }

    #[inline]
    fn usual_reduction(&self) -> i32 {
        logarithmic_reduction(self.trial.depth, self.place) * 9 / 8
    }

    #[inline]
    fn depth_left(&self) -> i32 {
        (self.trial.depth - 1 - self.usual_reduction() / PLY).max(0)
    }

    /// Late move pruning and futility pruning, which hold for the quiet moves after it too.
    #[inline]
    pub fn is_too_late(&self, estimate: Score, alpha: Score) -> bool {
        let &Trial { depth, is_improving, .. } = self.trial;
        let enough = (4 + depth * depth) * (2 + i32::from(is_improving)) / 2;
        let left = self.depth_left();
        let is_futile = left <= 6 && !is_proved(alpha) && estimate + 110 + 75 * left <= alpha;
        self.is_calm() && (self.place > enough || is_futile)
    }

    /// Whether it has often failed, or gives away more than its depth could win back.
    #[inline]
    pub fn is_unsound(&self, alpha: Score) -> bool {
        let &Trial { node, depth, threats, .. } = self.trial;
        if self.is_calm() && depth <= 4 && self.merit < -1200 * depth {
            return true;
        }
        let affordable = if self.is_calm() { 25 * self.depth_left().pow(2) } else { 100 * depth };
        let may_be_taken = self.step.victim.is_some() || threats.covers(self.step.mv.to);
        let may_mate = self.is_forcing() && is_proved(alpha);
        depth <= 8 && may_be_taken && !may_mate && !gains(&node.position, self.step, -affordable)
    }

    /// `cutoffs` is how many of the moves before it, here or nearby, were refuted.
    #[inline]
    pub fn reduction(&self, cutoffs: i32) -> i32 {
        let &Trial { node, depth, is_improving, expects_cut, was_on_main_line, .. } = self.trial;
        if self.step.victim.is_some() && !self.is_ordinary {
            return 0;
        }
        let count = |signs: [bool; 3]| signs.into_iter().map(i32::from).sum::<i32>();
        let doubt = count([!is_improving, expects_cut, cutoffs > 2]) * PLY * 3 / 4;
        let interest = count([was_on_main_line, self.child.is_forced(), node.is_forced()]) * PLY;
        let promise = if self.is_ordinary { self.merit * 2 / 175 } else { PLY };
        ((self.usual_reduction() + doubt - interest - promise) / PLY).min(depth - 2).max(0)
    }

    /// For a singular move, or near the horizon for a check that loses nothing.
    #[inline]
    pub fn extension(&self, root_depth: i32) -> i32 {
        let &Trial { node, ply, depth, remembered, extension, .. } = self.trial;
        if Some(self.step) == remembered && extension != 0 {
            return extension;
        }
        let is_near = depth <= 4 && (ply as i32) < 2 * root_depth + 4;
        (self.child.in_check && is_near && gains(&node.position, self.step, 0)).into()
    }
}

/// Grows with the logarithms of both, in whole numbers so that every platform agrees.
#[inline]
fn logarithmic_reduction(depth: i32, place: i32) -> i32 {
    let quarter_log = |number: i32| (number.max(1) as u32).pow(4).ilog2() as i32;
    (quarter_log(depth) * quarter_log(place) + 50) * PLY / 72
}

/// In plies, for the first moves, which are all worth a closer look.
pub(crate) fn root_reduction(depth: i32, place: i32) -> i32 {
    (logarithmic_reduction(depth, place) / PLY - 1).min(depth - 2).max(0)
}
