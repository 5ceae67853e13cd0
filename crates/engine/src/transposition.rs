//! The transposition table: what earlier searches found out about positions. An entry is one
//! atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::{Score, is_proved};
use janggi_rules::{Move, POINTS, Point};

/// Where each part of an entry begins, from the lowest bit. The score comes first.
const FROM: u32 = 16;
const TO: u32 = 23;
const DEPTH: u32 = 30;
const BOUND: u32 = 37;
const MAIN_LINE: u32 = 39;
const AGE: u32 = 40;
const CHECK: u32 = 43;
const SEVEN_BITS: u64 = 127;
const AGES: u64 = 8;

/// How a stored score relates to the true one. An empty entry has zero here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    /// Two positions may share an entry, so this need not be legal.
    pub best: Option<Move>,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
    pub was_on_main_line: bool,
}

impl TableEntry {
    /// Whether the score alone answers a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }

    /// Proved scores are stored as a distance from their own position, not from the root.
    fn shifted(mut self, plies: Score) -> TableEntry {
        if is_proved(self.score) {
            self.score += plies * self.score.signum();
        }
        self
    }

    fn pack(self) -> u64 {
        let [from, to] =
            self.best.map_or([SEVEN_BITS; 2], |mv| [mv.from, mv.to].map(|at| at.index() as u64));
        u64::from(self.score as u16)
            | from << FROM
            | to << TO
            | (self.depth as u64).min(SEVEN_BITS) << DEPTH
            | (self.bound as u64) << BOUND
            | u64::from(self.was_on_main_line) << MAIN_LINE
    }

    #[inline]
    fn unpack(word: u64) -> Option<TableEntry> {
        let bound = match word >> BOUND & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let [from, to] = [FROM, TO].map(|part| (word >> part & SEVEN_BITS) as usize);
        let best = || Move { from: Point::from_index(from), to: Point::from_index(to) };
        Some(TableEntry {
            best: (from < POINTS).then(best),
            score: (word as i16).into(),
            depth: (word >> DEPTH & SEVEN_BITS) as i32,
            bound,
            was_on_main_line: word >> MAIN_LINE & 1 == 1,
        })
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Counts searches, so that old entries are the first to go.
    age: u64,
}

impl TranspositionTable {
    /// Nothing, if the memory is not there.
    pub fn new(bytes: usize) -> Option<TranspositionTable> {
        let (count, mut buckets) = ((bytes / size_of::<Bucket>()).max(1), Vec::new());
        buckets.try_reserve_exact(count).ok()?;
        buckets.resize_with(count, Bucket::default);
        Some(TranspositionTable { buckets, age: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// Chosen by the key's low half. Its highest bits tell the positions in a bucket apart.
    #[inline]
    fn index(&self, key: u64) -> usize {
        ((u64::from(key as u32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[self.index(key)].0
    }

    /// Starts fetching an entry from memory, which takes as long as the rest of a node's work.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.buckets, self.index(key));
    }

    /// WebAssembly cannot prefetch, but the processor works on past a plain load for a while. That
    /// pays only for an entry that is about to be read.
    #[inline]
    pub fn preload(&self, key: u64) {
        if cfg!(target_family = "wasm") {
            std::hint::black_box(self.bucket(key)[0].load(Relaxed));
        }
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|word| word >> CHECK == key >> CHECK)?;
        Some(TableEntry::unpack(word)?.shifted(-(ply as Score)))
    }

    #[inline]
    pub fn put(&self, key: u64, ply: usize, mut entry: TableEntry) {
        let bucket = self.bucket(key);
        let (mut chosen, mut least_worth) = (&bucket[0], i64::MAX);
        for slot in bucket {
            let word = slot.load(Relaxed);
            let searches_ago = self.age.wrapping_sub(word >> AGE) % AGES;
            if word >> CHECK == key >> CHECK
                && let Some(old) = TableEntry::unpack(word)
            {
                if entry.bound != Bound::Exact && searches_ago == 0 && old.depth > entry.depth + 3 {
                    return;
                }
                entry.best = entry.best.or(old.best);
                chosen = slot;
                break;
            }
            let depth = (word >> DEPTH & SEVEN_BITS) as i64;
            let worth = if word == 0 { i64::MIN } else { depth - 4 * searches_ago as i64 };
            if worth < least_worth {
                (chosen, least_worth) = (slot, worth);
            }
        }
        let word = entry.shifted(ply as Score).pack() | self.age << AGE | key >> CHECK << CHECK;
        chosen.store(word, Relaxed);
    }
}
