//! The modern rules' ban on a piece that goes to and fro, as Fairy-Stockfish judges it.

use super::{Move, Point, Position, Role, Side};

/// Reaching a point, leaving it, returning, leaving the same way, and returning again.
const REFUSED: u8 = 5;

/// One side's latest moves, as far as they are one piece's.
#[derive(Clone, Copy)]
struct Run {
    last: Move,
    length: u8,
    has_passed: bool,
}

/// How near each side is to the ban. It follows a game move by move.
#[derive(Clone, Copy)]
pub struct ToAndFro([Run; 2]);

impl ToAndFro {
    /// For a game that `first` begins.
    pub fn new(first: Side) -> ToAndFro {
        let a1 = Point::from_index(0);
        let mut runs = [Run { last: Move { from: a1, to: a1 }, length: 0, has_passed: false }; 2];
        // Fairy-Stockfish takes the start for the other side's move to a1.
        runs[first.opponent() as usize].length = 1;
        ToAndFro(runs)
    }

    /// After a possible move in that position.
    pub fn after(mut self, position: &Position, mv: Move) -> ToAndFro {
        let [cho, han] = &mut self.0;
        let (run, others) = if position.turn() == Side::Cho { (cho, han) } else { (han, cho) };
        let has_passed = std::mem::replace(&mut run.has_passed, mv.is_pass());
        if mv.is_pass() {
            run.length = if has_passed { 0 } else { run.length.min(REFUSED - 1) };
            return self;
        }
        let returns = mv == Move { from: run.last.to, to: run.last.from };
        let is_exempt = matches!(position.role_at(mv.from), Some(Role::General | Role::Guard));
        run.length = if position.role_at(mv.to).is_some() {
            others.length = 0;
            0
        } else if is_exempt || position.in_check() {
            0
        } else if returns && run.length >= REFUSED - 1 {
            // A pass breaks the run, unless it comes just before this last move.
            REFUSED
        } else if has_passed || run.length == 0 || mv.from != run.last.to {
            1
        } else if returns {
            run.length + 1
        } else {
            2
        };
        run.last = mv;
        self
    }

    /// Tells apart the states that could lead to different bans within so many moves of each side.
    pub fn key_within(&self, moves: u32) -> u64 {
        let matters = |run: &Run| run.length > 0 && u32::from(run.length) + moves >= REFUSED.into();
        let key = |Run { last, length, has_passed }: Run| {
            // After a run's first move, only where the piece stands matters.
            let from = if length > 1 { last.from.index() as u8 } else { 0 };
            u32::from_le_bytes([from, last.to.index() as u8, has_passed.into(), length])
        };
        let [cho, han] = self.0.map(|run| if matters(&run) { u64::from(key(run)) } else { 0 });
        cho << 32 | han
    }

    /// Whether that side's last move was one that the ban refuses.
    #[inline]
    pub fn refuses(&self, side: Side) -> bool {
        self.0[side as usize].length == REFUSED
    }
}
