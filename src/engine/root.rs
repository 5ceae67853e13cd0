//! Choosing a move: ever deeper searches until the options or the caller say stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::history::History;
use super::network::Network;
use super::node::{Node, Step, scramble};
use super::score::{BEYOND, Score, WIN, is_proved};
use super::search::{MAX_PLY, MateHunt, REDUCTION_UNIT, Search, Shared, late_move_reduction};
use super::transposition::TranspositionTable;
use crate::rules::{Game, Move};

/// All else being equal, a move is better to watch than a pass.
const PASS_BIAS: Score = -12;
const FIRST_WINDOW: Score = 25;
/// The depth from which the hunt for mates runs too.
const FIRST_HUNT: u32 = 4;
/// It leaves room for extensions and captures.
pub(super) const DEEPEST: u32 = MAX_PLY as u32 - 20;

/// How to search. The same options to a new engine give the same answer.
#[derive(Clone, Debug)]
pub struct SearchOptions {
    pub depth: u32,
    pub nodes: u64,
    /// The moves to choose among; if none of them is allowed, all.
    pub among: Vec<Move>,
    /// Up to this much is added to each first move's score, for variety.
    pub noise: u32,
    /// The percentage of captures, deeper in the search, that go unseen.
    pub oversight: u32,
    /// The percentage of its own captures, here and now, that go unseen.
    pub inattention: u32,
    /// Decides the noise, and what goes unseen.
    pub seed: u64,
    /// Without it, every move is searched to the full depth.
    pub prune: bool,
    pub t: [i32; 64],
}

impl Default for SearchOptions {
    fn default() -> SearchOptions {
        SearchOptions {
            depth: u32::MAX,
            nodes: u64::MAX,
            among: Vec::new(),
            noise: 0,
            oversight: 0,
            inattention: 0,
            seed: 0,
            prune: true,
            t: [0; 64],
        }
    }
}

impl SearchOptions {
    pub(super) fn roll(&self, mv: Move) -> u64 {
        scramble(scramble(self.seed) ^ (mv.from.index() << 8 | mv.to.index()) as u64)
    }

    fn bias(&self, mv: Move) -> Score {
        if mv.is_pass() {
            PASS_BIAS
        } else {
            (self.roll(mv) % (u64::from(self.noise) + 1)) as Score
        }
    }
}

/// The best play found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Never empty.
    pub moves: Vec<Move>,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

/// A searcher, which carries what it learns from one move to the next.
pub struct Engine {
    network: Arc<Network>,
    table: TranspositionTable,
    history: History,
    /// One for each further thread.
    helpers: Vec<History>,
}

impl Engine {
    /// An engine with that many bytes of transposition table.
    pub fn new(bytes: usize) -> Engine {
        Engine::with_network(bytes, Network::trained())
    }

    pub fn with_network(bytes: usize, network: Arc<Network>) -> Engine {
        let table = TranspositionTable::new(bytes);
        Engine { network, table, history: History::new(), helpers: Vec::new() }
    }

    /// Further threads search the same position and share the table, so answers are not repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.max(1) - 1, History::new);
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
        let steps = first_moves(game, options);
        if steps.is_empty() {
            return Vec::new();
        }
        self.table.begin_search();
        let (is_over, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let shared = Shared { network: &self.network, table: &self.table, options, nodes: &nodes };
        let mut lead = || {
            let search = Search::new(shared, &mut self.history, game, time_is_up);
            let lines = iterate(search, game, steps.clone(), count, go_on);
            is_over.store(true, Relaxed);
            lines
        };
        if self.helpers.is_empty() {
            return lead();
        }
        std::thread::scope(|scope| {
            for history in &mut self.helpers {
                let help = || {
                    let is_over = || is_over.load(Relaxed);
                    let search = Search::new(shared, history, game, &is_over);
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
fn first_moves(game: &Game, options: &SearchOptions) -> Vec<Step> {
    let mut moves = game.legal_moves().to_vec();
    if moves.iter().any(|mv| options.among.contains(mv)) {
        moves.retain(|mv| options.among.contains(mv));
    }
    let mut steps: Vec<Step> = moves.iter().map(|&mv| Step::of(game.position(), mv)).collect();
    let is_seen = |step: &Step| {
        step.victim.is_none() || options.roll(step.mv) / 100 % 100 >= options.inattention.into()
    };
    if !Node::of_game(game).is_forced() && steps.iter().any(is_seen) {
        steps.retain(is_seen);
    }
    steps
}

/// Iterative deepening, on one thread.
fn iterate(
    mut search: Search,
    game: &Game,
    mut steps: Vec<Step>,
    count: usize,
    go_on: &mut dyn FnMut(&[Line]) -> bool,
) -> Vec<Line> {
    let (root, options) = (Node::of_game(game), search.options);
    let unsearched = |step: &Step| Line { moves: vec![step.mv], score: 0, depth: 0, nodes: 0 };
    let mut lines: Vec<Line> = steps.iter().take(count.max(1)).map(unsearched).collect();
    let mut hunt = MateHunt::default();
    for depth in 1..=options.depth.clamp(1, DEEPEST) {
        search.root_depth = depth as i32;
        let mut deeper = lines.clone();
        for (index, line) in deeper.iter_mut().enumerate() {
            deepen(&mut search, options, &root, &mut steps[index..], depth, line);
        }
        let hunts = options.prune && options.oversight == 0;
        if hunts && depth >= FIRST_HUNT {
            search.hunt(&mut hunt, &root, &mut steps, &mut deeper[0]);
        }
        // Of several lines, those from an unfinished depth could begin with the same move.
        if !search.stopped || lines.len() == 1 {
            lines = deeper;
            lines.sort_by_key(|line| -line.score);
        }
        for line in &mut lines {
            line.nodes = search.all_nodes();
        }
        search.may_stop = true;
        let settled = options.depth == u32::MAX
            && lines.iter().all(|line| is_settled(line.score, depth))
            && (!hunts || lines[0].score < 0 || hunt.has_ruled_out_better(lines[0].score));
        if search.stopped || !go_on(&lines) || settled {
            break;
        }
    }
    lines
}

/// Pruning may hide a quicker win, so a proved one is searched well past its end.
pub(super) fn is_settled(score: Score, depth: u32) -> bool {
    (WIN - score.abs()) * 2 + 6 < depth as i32
}

/// Searches to one depth, in a window around the line's score that widens until it holds the new one.
fn deepen(
    search: &mut Search,
    options: &SearchOptions,
    root: &Node,
    steps: &mut [Step],
    depth: u32,
    line: &mut Line,
) {
    if line.score > 0 && is_proved(line.score) && options.prune {
        // A win stands once it is proved, so only a quicker one is of interest.
        line.depth = depth;
        try_all(search, options, root, steps, depth, (line.score, BEYOND), line);
        return;
    }
    let mut width =
        if depth < 5 || is_proved(line.score) { 2 * BEYOND } else { FIRST_WINDOW + options.t[2] };
    let mut centre = line.score;
    while !search.stopped {
        let window = ((centre - width).max(-BEYOND), (centre + width).min(BEYOND));
        centre = try_all(search, options, root, steps, depth, window, line);
        if window.0 < centre && centre < window.1 {
            break;
        }
        width *= 2;
    }
}

/// Searches each first move, keeps the best at the front and in `line`, and returns its score.
fn try_all(
    search: &mut Search,
    options: &SearchOptions,
    root: &Node,
    steps: &mut [Step],
    depth: u32,
    (mut alpha, beta): (Score, Score),
    line: &mut Line,
) -> Score {
    let mut best = -BEYOND;
    for index in 0..steps.len() {
        let step = steps[index];
        let child = root.after(search.rules, step);
        let shift = |score: Score, by: Score| if is_proved(score) { score } else { score + by };
        let bias = options.bias(step.mv);
        let (floor, ceiling) = (shift(alpha, -bias), shift(beta, -bias));
        let next = depth as i32 - 1;
        let late =
            options.prune && index >= 2 && next >= 2 && step.victim.is_none() && !child.is_forced();
        let mut score = BEYOND;
        if late {
            let reduction = (late_move_reduction(depth as i32, index as i32) / REDUCTION_UNIT - 1
                + options.t[1])
                .clamp(0, next - 1);
            score = search.descend(step, &child, 0, next - reduction, (floor, floor + 1), true);
        }
        if index > 0 && score > floor {
            score = search.descend(step, &child, 0, next, (floor, floor + 1), true);
        }
        if score > floor {
            score = search.descend(step, &child, 0, next, (floor, ceiling), false);
        }
        if search.stopped {
            break;
        }
        let biased = shift(score, bias);
        best = best.max(biased);
        if biased > alpha {
            alpha = biased;
            search.extend_line(0, step.mv);
            *line = Line { moves: search.frames[0].best_line.clone(), score, depth, nodes: 0 };
            steps[..=index].rotate_right(1);
        }
        if biased >= beta {
            break;
        }
    }
    best
}
