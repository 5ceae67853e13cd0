//! What a search learns as it goes: which moves tend to refute others.

use super::node::{PLACINGS, Ply, placing};
use super::threats::Threats;
use janggi_rules::{Move, POINTS, Role, Side};

/// No merit grows past this.
const LIMIT: i32 = 8192;

pub(super) struct History {
    /// By side, origin, destination, and whether each of the two is under attack.
    quiet: Vec<i16>,
    /// By placing and victim.
    capture: Vec<i16>,
}

/// Moves a merit toward the limit, ever more slowly.
#[inline]
fn nudge(merit: &mut i16, bonus: i32) {
    *merit += (bonus - i32::from(*merit) * bonus.abs() / LIMIT) as i16;
}

impl History {
    pub fn new() -> History {
        History {
            quiet: vec![0; 2 * POINTS * POINTS * 4],
            capture: vec![0; PLACINGS * Role::ALL.len()],
        }
    }

    #[inline(always)]
    fn quiet_slot(side: Side, threats: &Threats, Move { from, to }: Move) -> usize {
        let danger = usize::from(threats.covers(from)) * 2 + usize::from(threats.covers(to));
        ((danger * 2 + side as usize) * POINTS + from.index()) * POINTS + to.index()
    }

    #[inline(always)]
    pub fn quiet_merit(&self, side: Side, threats: &Threats, mv: Move) -> i32 {
        self.quiet[History::quiet_slot(side, threats, mv)].into()
    }

    pub fn reward_quiet(&mut self, side: Side, threats: &Threats, mv: Move, bonus: i32) {
        nudge(&mut self.quiet[History::quiet_slot(side, threats, mv)], bonus);
    }

    #[inline(always)]
    fn capture_slot(side: Side, step: Ply) -> usize {
        let victim = step.victim.map_or(0, |victim| victim as usize);
        placing(side, step.role, step.mv.to) * Role::ALL.len() + victim
    }

    #[inline(always)]
    pub fn capture_merit(&self, side: Side, step: Ply) -> i32 {
        self.capture[History::capture_slot(side, step)].into()
    }

    pub fn reward_capture(&mut self, side: Side, step: Ply, bonus: i32) {
        nudge(&mut self.capture[History::capture_slot(side, step)], bonus);
    }
}
