//! What the search remembers of positions: its findings, and which have occurred.

use super::score::{Score, is_proved};
use crate::rules::Move;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub best: Option<Move>,
    pub score: i16,
    pub estimate: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl Finding {
    /// Whether the score alone answers a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtMost => Score::from(self.score) <= alpha,
            Bound::AtLeast => Score::from(self.score) >= beta,
            Bound::Exact => true,
        }
    }

    /// Proved scores are stored as a distance from their own position, not from the root.
    fn shifted(mut self, plies: i16) -> Finding {
        if is_proved(self.score.into()) {
            self.score += plies * self.score.signum();
        }
        self
    }
}

/// The transposition table.
pub(super) struct Findings(Vec<Option<(u32, Finding)>>);

impl Findings {
    pub fn new(bytes: usize) -> Findings {
        Findings(vec![None; (bytes / size_of::<Option<(u32, Finding)>>()).max(1)])
    }

    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let (check, finding) = self.0[self.slot(key)]?;
        (check == key as u32).then(|| finding.shifted(-(ply as i16)))
    }

    pub fn put(&mut self, key: u64, ply: usize, mut finding: Finding) {
        let slot = self.slot(key);
        if let Some((_, old)) = self.0[slot].filter(|&(check, _)| check == key as u32) {
            if finding.bound != Bound::Exact && old.depth > finding.depth + 3 {
                return;
            }
            finding.best = finding.best.or(old.best);
        }
        self.0[slot] = Some((key as u32, finding.shifted(ply as i16)));
    }
}

const BUCKETS: usize = 4096;

/// The hashes of the game's positions, then of the line being searched.
pub(super) struct Trail {
    hashes: Vec<u64>,
    /// How many hashes end in each way, which spares nearly every scan.
    buckets: Box<[u32; BUCKETS]>,
}

impl Trail {
    pub fn new() -> Trail {
        Trail { hashes: Vec::new(), buckets: Box::new([0; BUCKETS]) }
    }

    pub fn push(&mut self, hash: u64) {
        self.hashes.push(hash);
        self.buckets[hash as usize % BUCKETS] += 1;
    }

    pub fn pop(&mut self) {
        if let Some(hash) = self.hashes.pop() {
            self.buckets[hash as usize % BUCKETS] -= 1;
        }
    }

    pub fn has_twice(&self, hash: u64) -> bool {
        self.buckets[hash as usize % BUCKETS] >= 2
            && self.hashes.iter().filter(|&&seen| seen == hash).count() >= 2
    }

    pub fn has_among_last(&self, hash: u64, count: usize) -> bool {
        self.buckets[hash as usize % BUCKETS] > 0
            && self.hashes.iter().rev().take(count).any(|&seen| seen == hash)
    }
}
