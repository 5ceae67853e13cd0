//! The transposition table: what earlier searches found out about positions.

use super::score::{Score, is_proved};
use crate::rules::Move;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub best: Option<Move>,
    pub score: i16,
    pub estimate: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether the score alone answers a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Upper => Score::from(self.score) <= alpha,
            Bound::Lower => Score::from(self.score) >= beta,
            Bound::Exact => true,
        }
    }

    /// Proved scores are stored as a distance from their own position, not from the root.
    fn shifted(mut self, plies: i16) -> TableEntry {
        if is_proved(self.score.into()) {
            self.score += plies * self.score.signum();
        }
        self
    }
}

pub(super) struct TranspositionTable(Vec<Option<(u32, TableEntry)>>);

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable(vec![None; (bytes / size_of::<Option<(u32, TableEntry)>>()).max(1)])
    }

    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let (check, entry) = self.0[self.slot(key)]?;
        (check == key as u32).then(|| entry.shifted(-(ply as i16)))
    }

    pub fn put(&mut self, key: u64, ply: usize, mut entry: TableEntry) {
        let slot = self.slot(key);
        if let Some((_, old)) = self.0[slot].filter(|&(check, _)| check == key as u32) {
            if entry.bound != Bound::Exact && old.depth > entry.depth + 3 {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        self.0[slot] = Some((key as u32, entry.shifted(ply as i16)));
    }
}
