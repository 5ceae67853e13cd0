//! The engine as its callers see it: its tables, its threads, and the start of a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::deepening::iterate;
use super::line::Line;
use super::network::Network;
use super::node::{Node, Ply};
use super::options::SearchOptions;
use super::search::{Memory, Search, Shared};
use super::transposition::TranspositionTable;
use janggi_rules::{Game, Position};

/// A searcher, which carries what it learns from one move to the next.
pub struct Engine {
    network: Arc<Network>,
    table: TranspositionTable,
    memory: Memory,
    /// One for each further thread.
    helpers: Vec<Memory>,
}

impl Engine {
    /// An engine with that many bytes of transposition table.
    pub fn new(bytes: usize) -> Engine {
        Engine::with_network(bytes, Network::trained())
    }

    pub fn with_network(bytes: usize, network: Arc<Network>) -> Engine {
        Engine::try_new(bytes, network).expect("there is memory for the table")
    }

    /// Nothing, if the memory is not there.
    pub fn try_new(bytes: usize, network: Arc<Network>) -> Option<Engine> {
        let table = TranspositionTable::new(bytes)?;
        Some(Engine { network, table, memory: Memory::new(), helpers: Vec::new() })
    }

    /// Forgets all that it has learned.
    pub fn clear(&mut self) {
        self.table.clear();
        (self.memory, self.helpers) = (Memory::new(), Vec::new());
    }

    /// Further threads search the same position and share the table, so answers are not repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.max(1) - 1, Memory::new);
    }

    /// The best line within the options, or nothing if the game is over.
    pub fn best(&mut self, game: &Game, options: &SearchOptions) -> Option<Line> {
        self.think(game, options, &|| false, &mut |_| true)
    }

    /// As [`Engine::best`], but asks `time_is_up` often, and `go_on` after each finished depth.
    pub fn think(
        &mut self,
        game: &Game,
        options: &SearchOptions,
        time_is_up: &dyn Fn() -> bool,
        go_on: &mut dyn FnMut(&Line) -> bool,
    ) -> Option<Line> {
        self.think_lines(game, options, 1, time_is_up, &mut |lines| go_on(&lines[0])).pop()
    }

    /// As [`Engine::think`], for this many lines with different first moves, the best first.
    pub fn think_lines(
        &mut self,
        game: &Game,
        options: &SearchOptions,
        count: usize,
        time_is_up: &dyn Fn() -> bool,
        go_on: &mut dyn FnMut(&[Line]) -> bool,
    ) -> Vec<Line> {
        let steps = first_moves(game, options, count);
        if steps.is_empty() {
            return Vec::new();
        }
        self.table.begin_search();
        let (is_over, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let shared = Shared { network: &self.network, table: &self.table, options, nodes: &nodes };
        let mut lead = || {
            let search = Search::new(shared, &mut self.memory, game, time_is_up);
            let lines = iterate(search, game, steps.clone(), count, go_on);
            is_over.store(true, Relaxed);
            lines
        };
        if self.helpers.is_empty() {
            return lead();
        }
        std::thread::scope(|scope| {
            for memory in &mut self.helpers {
                let help = || {
                    let is_over = || is_over.load(Relaxed);
                    let search = Search::new(shared, memory, game, &is_over);
                    iterate(search, game, steps.clone(), count, &mut |_| true);
                };
                // A helper that cannot be started is only missed.
                let _ = std::thread::Builder::new().spawn_scoped(scope, help);
            }
            lead()
        })
    }
}

/// The moves that the options leave to choose from.
fn first_moves(game: &Game, options: &SearchOptions, lines: usize) -> Vec<Ply> {
    let mut moves = game.legal_moves().to_vec();
    if moves.iter().any(|mv| options.among.contains(mv)) {
        moves.retain(|mv| options.among.contains(mv));
    }
    // Other programs let only a pass leave bikjang unbroken, so it goes first. For one line, it
    // stands for every such move that has the same winner.
    let (rules, position) = (game.rules(), game.position());
    if game.bikjang() && moves.contains(&position.pass()) {
        let is_like_pass = |after: Position| {
            rules.bikjang(&after) && rules.verdict(&after) == rules.verdict(position)
        };
        moves.retain(|&mv| !mv.is_pass() && (lines > 1 || !is_like_pass(position.after(mv))));
        moves.insert(0, position.pass());
    }
    let mut steps: Vec<Ply> = moves.iter().map(|&mv| Ply::of(game.position(), mv)).collect();
    let is_seen = |step: &Ply| {
        step.victim.is_none() || options.roll(step.mv) / 100 % 100 >= options.inattention.into()
    };
    if !Node::of_game(game).is_forced() && steps.iter().any(is_seen) {
        steps.retain(is_seen);
    }
    steps
}
