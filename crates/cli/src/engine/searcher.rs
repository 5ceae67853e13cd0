//! The engine with its table and threads, and one search by it.

use std::hint::black_box;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use super::board::{allowed_moves, is_refused};
use super::inbox::{Inbox, Urgency};
use super::limits::Limits;
use janggi_engine::{Engine, Line, Network, SearchOptions};
use janggi_rules::{Game, Move, Position, RuleSet};

pub const DEFAULT_HASH_MB: usize = 16;
pub const LARGEST_HASH_MB: usize = 4096;
pub const MOST_THREADS: usize = 256;
/// The address space that a search may take beside its table.
const SEARCH_BYTES: usize = 16 << 20;
/// The same for each further thread, to which the C library gives a heap of its own.
const HELPER_BYTES: usize = 72 << 20;

pub struct Searcher {
    engine: Engine,
    hash_mb: usize,
    threads: usize,
}

impl Searcher {
    pub fn new() -> Searcher {
        let mut searcher = Searcher { engine: Engine::new(0), hash_mb: 0, threads: 1 };
        // This builds the rules' tables, so that no search pays for them.
        let brief = SearchOptions { depth: 3, ..SearchOptions::default() };
        searcher.engine.best(&Game::new(RuleSet::default(), Position::default()), &brief);
        let _ = searcher.set_hash(DEFAULT_HASH_MB);
        searcher
    }

    /// Forgets all that earlier searches found.
    pub fn clear(&mut self) {
        self.engine.clear();
    }

    pub fn set_hash(&mut self, megabytes: usize) -> Result<(), String> {
        let (megabytes, before) = (megabytes.clamp(1, LARGEST_HASH_MB), self.hash_mb);
        let mut resize = |megabytes: usize| {
            // The old table goes first, since there may not be room for both.
            self.engine = Engine::new(0);
            let _kept_free = reserve(self.threads)?;
            self.engine = Engine::try_new(megabytes.checked_mul(1 << 20)?, Network::trained())?;
            Some(megabytes)
        };
        self.hash_mb = resize(megabytes).or_else(|| resize(before)).unwrap_or(0);
        match self.hash_mb {
            kept if kept == megabytes => Ok(()),
            kept => {
                Err(format!("there is no memory for a Hash of {megabytes} MB; it stays at {kept}"))
            }
        }
    }

    pub fn set_threads(&mut self, count: usize) -> Result<(), String> {
        // More than there are cores only hold up the one that watches the clock.
        let most = available_parallelism().map_or(1, usize::from).clamp(2, MOST_THREADS);
        let threads = count.clamp(1, most);
        if threads > self.threads && reserve(threads).is_none() {
            return Err(format!(
                "there is no memory for {count} Threads; it stays at {}",
                self.threads
            ));
        }
        self.threads = threads;
        if count > most {
            Err(format!("Threads is {most}, since no more can run here at once"))
        } else {
            Ok(())
        }
    }

    /// Reports each depth's lines with the time so far, and gives the best move if there is one.
    pub fn search(
        &mut self,
        game: &Game,
        mut limits: Limits,
        (inbox, judge): (&Inbox, &dyn Fn(&str) -> Urgency),
        report: &dyn Fn(&[Line], Duration),
    ) -> Option<Move> {
        let began = Instant::now();
        let allowed = allowed_moves(game);
        let among = &mut limits.options.among;
        if among.is_empty() {
            among.clone_from(&allowed);
        }
        let time_is_up = || {
            began.elapsed() >= limits.longest
                || match inbox.look(judge, false) {
                    Urgency::Stop | Urgency::Cancel => true,
                    urgency => limits.is_endless && urgency == Urgency::Next,
                }
        };
        let report = |lines: &[Line]| {
            report(&Vec::from_iter(lines.iter().map(|it| shortened(game, it))), began.elapsed());
        };
        let mut best = allowed.first().copied();
        if best.is_some_and(|mv| game.legal_moves().contains(&mv)) {
            self.engine.set_threads(self.threads);
            let go_on = &mut |lines: &[Line]| {
                report(lines);
                began.elapsed() < limits.enough
            };
            let lines =
                self.engine.think_lines(game, &limits.options, limits.lines, &time_is_up, go_on);
            report(&lines);
            best = lines.first().map(|line| line.moves[0]);
        }
        if limits.is_endless {
            inbox.look(judge, true);
        }
        best
    }
}

/// Holds the memory that so many threads will need, without touching it. Once they run, a failed
/// allocation would end the program.
fn reserve(threads: usize) -> Option<Vec<Vec<u8>>> {
    let one = |thread| {
        let (mut bytes, size) = (Vec::new(), if thread == 0 { SEARCH_BYTES } else { HELPER_BYTES });
        bytes.try_reserve_exact(size).ok().map(|()| black_box(bytes))
    };
    (0..threads).map(one).collect()
}

/// As far as the board would accept it.
fn shortened(game: &Game, line: &Line) -> Line {
    let mut position = *game.position();
    let is_accepted = |&&mv: &&Move| {
        let before = position;
        position = before.after(mv);
        !is_refused(game.rules(), &before, mv)
    };
    Line { moves: line.moves.iter().take_while(is_accepted).copied().collect(), ..*line }
}
