//! Alpha-beta search below the root, under the game's own endings.

mod mate_hunt;
mod moves;
mod node_search;
mod quiescence;
mod selectivity;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::history::History;
use super::network::{Evaluation, EvaluationCache, Evaluator, Network};
use super::node::{Node, Ply, scramble};
use super::options::SearchOptions;
use super::ordering::Candidate;
use super::repetition::Repetitions;
use super::score::{Score, WIN};
use super::transposition::TranspositionTable;
use janggi_rules::{Game, Move, Role, RuleSet};
pub(super) use mate_hunt::MateHunt;
pub(super) use selectivity::root_reduction;

pub(super) const MAX_PLY: usize = 100;
/// Where positions may repeat, going in circles reaches the move limit, and so suits the leader.
const CIRCLING: Score = 250;
/// Within this many moves of the limit, points count for more and more.
const LAST_STRETCH: usize = 60;
const NODES_BETWEEN_POLLS: u64 = 256;

/// What the search holds for one ply of the line it is on.
#[derive(Clone, Default)]
pub(super) struct StackEntry {
    /// In check, that of the same side's last turn.
    estimate: Score,
    killer: Option<Move>,
    /// How many refutations were found at this ply since the node two plies above was entered.
    cutoffs: i32,
    pub best_line: Vec<Move>,
}

/// What all the threads of one search have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub network: &'a Network,
    pub table: &'a TranspositionTable,
    pub options: &'a SearchOptions,
    /// Each thread adds its own now and then.
    pub nodes: &'a AtomicU64,
}

/// What one thread keeps from search to search.
pub(super) struct Memory {
    history: History,
    cache: EvaluationCache,
}

impl Memory {
    pub fn new() -> Memory {
        Memory { history: History::new(), cache: EvaluationCache::new() }
    }
}

pub(super) struct Search<'a> {
    table: &'a TranspositionTable,
    history: &'a mut History,
    evaluator: Evaluator<'a>,
    pub options: &'a SearchOptions,
    time_is_up: &'a dyn Fn() -> bool,
    pub rules: RuleSet,
    moves_left: usize,
    repetitions: Repetitions,
    /// The candidates of every ply on the line, one list after another.
    candidates: Vec<Candidate>,
    pub frames: Vec<StackEntry>,
    pub root_depth: i32,
    /// For the hunt for mates: the ply by which it must win, and the node at which it must stop.
    longest_win: usize,
    hunt_until: u64,
    shared_nodes: &'a AtomicU64,
    /// Not yet added to those.
    own_nodes: u64,
    /// How many of them are searched before the limits are looked at again.
    next_poll: u64,
    /// Set once there is a move to answer with.
    pub may_stop: bool,
    pub stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        shared: Shared<'a>,
        Memory { history, cache }: &'a mut Memory,
        game: &Game,
        time_is_up: &'a dyn Fn() -> bool,
    ) -> Search<'a> {
        // No position from before the last capture can come again.
        let pieces = game.position().occupied().count_ones();
        let mut repetitions = Repetitions::new();
        for position in game.positions().iter().filter(|it| it.occupied().count_ones() == pieces) {
            repetitions.push(Node::new(game.rules(), position).hash);
        }
        // A record may have played on past the limit, which then no longer binds.
        let limit = game.rules().move_limit();
        let moves_left = limit.checked_sub(game.moves().len()).filter(|&left| left > 0);
        let mut search = Search {
            table: shared.table,
            history,
            evaluator: Evaluator::new(shared.network, cache, game.rules(), game.position()),
            options: shared.options,
            time_is_up,
            rules: game.rules(),
            moves_left: moves_left.unwrap_or(limit),
            repetitions,
            candidates: Vec::with_capacity(1024),
            frames: vec![StackEntry::default(); MAX_PLY + 3],
            root_depth: 0,
            longest_win: 0,
            hunt_until: 0,
            shared_nodes: shared.nodes,
            own_nodes: 0,
            next_poll: 1,
            may_stop: false,
            stopped: false,
        };
        // What overlooks a capture must not be warned of it by the network.
        search.evaluator.sees_attacks = shared.options.oversight == 0;
        search.frames[0].estimate = search.evaluate(&Node::of_game(game), 0).score.into();
        search
    }

    pub fn all_nodes(&self) -> u64 {
        self.shared_nodes.load(Relaxed) + self.own_nodes
    }

    #[inline]
    fn count_node(&mut self) {
        self.own_nodes += 1;
        if self.own_nodes >= self.next_poll {
            self.poll();
        }
    }

    fn poll(&mut self) {
        let own = std::mem::take(&mut self.own_nodes);
        let nodes = self.shared_nodes.fetch_add(own, Relaxed) + own;
        self.stopped |= self.may_stop && (nodes >= self.options.nodes || (self.time_is_up)());
        self.next_poll = self.options.nodes.saturating_sub(nodes).clamp(1, NODES_BETWEEN_POLLS);
    }

    /// The score, for the side that moves at `ply`, of making `step` and so reaching `child`.
    /// `expects_cut` says that the other side is likely to have a refutation.
    pub fn descend(
        &mut self,
        step: Ply,
        child: &Node,
        ply: usize,
        depth: i32,
        (alpha, beta): (Score, Score),
        expects_cut: bool,
    ) -> Score {
        self.evaluator.enter(ply, step);
        let ply = ply + 1;
        self.count_node();
        self.frames[ply].best_line.clear();
        if let Some(score) = self.final_score(child, ply) {
            return -score;
        }
        // No line from here can beat a win that is already nearer.
        let (alpha, beta) = (-beta, -alpha);
        let floor = alpha.max(ply as Score - WIN);
        if floor >= beta.min(WIN - ply as Score - 1) {
            return -floor;
        }
        self.repetitions.push(child.hash);
        let listed = self.candidates.len();
        let score = if depth > 0 {
            self.search(child, ply, depth, (alpha, beta), expects_cut)
        } else {
            self.quiesce(child, ply, (alpha, beta))
        };
        self.candidates.truncate(listed);
        self.repetitions.pop();
        -score
    }

    /// Records that `mv`, with the line found after it, is the best at `ply`.
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.frames.split_at_mut(ply + 1);
        above[ply].best_line.clear();
        above[ply].best_line.push(mv);
        above[ply].best_line.extend(&below[0].best_line);
    }

    /// The score of a node that needs no search.
    #[inline(always)]
    fn final_score(&mut self, node: &Node, ply: usize) -> Option<Score> {
        let on_points = if self.rules == RuleSet::Traditional { 0 } else { node.lead().signum() };
        let win = WIN - ply as Score;
        if node.ending.is_some() || self.stopped {
            Some(on_points * win)
        } else if ply >= self.moves_left {
            let mated = node.in_check && node.position.legal_moves().is_empty();
            Some(if mated { -win } else { on_points * win })
        } else if on_points > 0 && node.may_end_by_passing(self.rules) {
            Some(win - 1)
        } else if !self.rules.bans_repetition(node.material)
            && !node.after_pass
            && self.repetitions.has_among_last(node.hash, ply)
        {
            Some(on_points * CIRCLING)
        } else {
            (ply >= MAX_PLY).then(|| self.evaluate(node, ply).score.into())
        }
    }

    fn evaluate(&mut self, node: &Node, ply: usize) -> Evaluation {
        let evaluation = self.evaluator.evaluate(node, ply);
        if self.moves_left - ply >= LAST_STRETCH {
            return evaluation;
        }
        let left = (self.moves_left - ply) as Score;
        let stretch = LAST_STRETCH as Score;
        let at_limit = match self.rules {
            RuleSet::Traditional => 0,
            _ => node.lead().signum() * 600 + node.lead() * 30,
        };
        let score = (Score::from(evaluation.score) * left + at_limit * (stretch - left)) / stretch;
        Evaluation { score: score as i16, ..evaluation }
    }

    /// The hash, with whatever else the node's score depends on.
    #[inline]
    fn key(&self, node: &Node, ply: usize) -> u64 {
        node.hash ^ self.circumstances(ply, node.after_pass)
    }

    #[inline]
    fn circumstances(&self, ply: usize, after_pass: bool) -> u64 {
        let left = (self.moves_left - ply).min(LAST_STRETCH) as u64;
        let pass_ends = after_pass && self.rules.ends_at_two_passes();
        scramble(left << 16 | (self.rules as u64) << 13 | u64::from(pass_ends) << 12)
    }

    /// The node after a move at `ply`, whose entries in the table and the cache are then on their way.
    #[inline(always)]
    fn child(&self, node: &Node, step: Ply, ply: usize) -> Node {
        let hash = node.hash_after(step);
        self.evaluator.prefetch(hash);
        self.table.prefetch(hash ^ self.circumstances(ply + 1, step.mv.is_pass()));
        node.after(self.rules, step)
    }

    fn repeats(&self, node: &Node, child: &Node) -> bool {
        !child.after_pass
            && self.repetitions.has(child.hash, self.rules.most_occurrences())
            && self.rules.bans_repetition(node.material)
    }

    /// Whether the repetition ban refuses a move: it is lifted where it would cause mate.
    #[inline(always)]
    fn is_banned(&self, node: &Node, child: &Node) -> bool {
        let is_fresh =
            |&mv: &Move| !self.repeats(node, &node.after(self.rules, Ply::of(&node.position, mv)));
        child.is_refused()
            || self.repeats(node, child)
                && (!node.in_check || node.position.legal_moves().iter().any(is_fresh))
    }

    /// The weaker levels miss some captures, the same ones throughout one search.
    fn overlooks(&self, node: &Node, step: Ply) -> bool {
        if self.options.oversight == 0 || step.victim.is_none() || node.is_forced() {
            return false;
        }
        // Jumps and long crooked moves are the ones that people miss most.
        let hard_to_see = matches!(step.role, Role::Cannon | Role::Elephant);
        let percent = self.options.oversight * if hard_to_see { 3 } else { 2 } / 2;
        self.options.roll(step.mv) % 100 < u64::from(percent)
    }
}
