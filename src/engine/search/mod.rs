//! Alpha-beta search below the root, under the game's own endings.

mod moves;
mod quiescence;

use super::evaluation::evaluate;
use super::node::{Node, Step, placing, scramble};
use super::ordering::{Candidate, Hints};
use super::repetition::Repetitions;
use super::root::{Engine, SearchOptions};
use super::score::{Score, WIN, is_proved};
use super::transposition::{Bound, TableEntry};
use crate::rules::{Game, MOVE_LIMIT, Move, Role, RuleSet};

pub(super) const MAX_PLY: usize = 100;
/// Where positions may repeat, going in circles reaches the move limit, and so suits the leader.
const CIRCLING: Score = 250;
/// Within this many moves of the limit, points count for more and more.
const LAST_STRETCH: usize = 60;
const NODES_BETWEEN_POLLS: u64 = 256;

/// What the search holds for one ply of the line it is on.
#[derive(Clone, Default)]
pub(super) struct Frame {
    estimate: Score,
    killer: Option<Move>,
    /// The piece that moved to reach this ply, and where to.
    arrival: usize,
    pub best_line: Vec<Move>,
}

pub(super) struct Search<'a> {
    engine: &'a mut Engine,
    options: &'a SearchOptions,
    time_is_up: &'a dyn Fn() -> bool,
    pub rules: RuleSet,
    moves_left: usize,
    repetitions: Repetitions,
    /// The candidates of every ply on the line, one list after another.
    candidates: Vec<Candidate>,
    pub frames: Vec<Frame>,
    pub nodes: u64,
    /// Set once there is a move to answer with.
    pub may_stop: bool,
    pub stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        engine: &'a mut Engine,
        game: &Game,
        options: &'a SearchOptions,
        time_is_up: &'a dyn Fn() -> bool,
    ) -> Search<'a> {
        let mut repetitions = Repetitions::new();
        for position in game.positions() {
            repetitions.push(Node::new(game.rules(), position).hash);
        }
        // A record may have played on past the limit, which then no longer binds.
        let moves_left = MOVE_LIMIT.checked_sub(game.moves().len()).filter(|&left| left > 0);
        Search {
            engine,
            options,
            time_is_up,
            rules: game.rules(),
            moves_left: moves_left.unwrap_or(MOVE_LIMIT),
            repetitions,
            candidates: Vec::new(),
            frames: vec![Frame::default(); MAX_PLY + 2],
            nodes: 0,
            may_stop: false,
            stopped: false,
        }
    }

    /// The score, for the side that moves at `ply`, of making `step` and so reaching `child`.
    pub fn descend(
        &mut self,
        step: Step,
        child: &Node,
        ply: usize,
        depth: i32,
        (alpha, beta): (Score, Score),
    ) -> Score {
        let ply = ply + 1;
        self.nodes += 1;
        self.stopped |= self.may_stop
            && (self.nodes >= self.options.nodes
                || self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.time_is_up)());
        self.frames[ply].best_line.clear();
        if let Some(score) = self.final_score(child, ply) {
            return -score;
        }
        self.frames[ply].arrival = placing(child.position.turn().opponent(), step.role, step.mv.to);
        self.repetitions.push(child.hash);
        let listed = self.candidates.len();
        let score = self.search(child, ply, depth.max(0), -beta, -alpha);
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
    fn final_score(&self, node: &Node, ply: usize) -> Option<Score> {
        let on_points = if self.rules == RuleSet::Traditional { 0 } else { node.lead().signum() };
        let win = WIN - ply as Score;
        if node.ending.is_some() || self.stopped {
            Some(on_points * win)
        } else if ply >= self.moves_left {
            let mated = node.in_check && node.position.legal_moves().is_empty();
            Some(if mated { -win } else { on_points * win })
        } else if node.bikjang && !node.in_check && on_points > 0 {
            Some(win - 1)
        } else if !self.rules.bans_repetition(node.material)
            && !node.after_pass
            && self.repetitions.has_among_last(node.hash, ply)
        {
            Some(on_points * CIRCLING)
        } else {
            (ply >= MAX_PLY).then(|| self.estimate(node, ply))
        }
    }

    fn estimate(&self, node: &Node, ply: usize) -> Score {
        let score = evaluate(node, self.rules, &self.engine.weights);
        let left = (self.moves_left - ply).min(LAST_STRETCH) as Score;
        let stretch = LAST_STRETCH as Score;
        let at_limit = match self.rules {
            RuleSet::Traditional => 0,
            _ => node.lead().signum() * 600 + node.lead() * 30,
        };
        (score * left + at_limit * (stretch - left)) / stretch
    }

    /// The hash, with whatever else the node's score depends on.
    fn key(&self, node: &Node, ply: usize) -> u64 {
        let left = (self.moves_left - ply).min(LAST_STRETCH) as u64;
        let pass_draws = node.after_pass && self.rules == RuleSet::Traditional;
        node.hash ^ scramble(left << 16 | (self.rules as u64) << 13 | u64::from(pass_draws) << 12)
    }

    /// Searches to `depth`. At 0 it follows only captures and forced replies.
    fn search(&mut self, node: &Node, ply: usize, depth: i32, alpha: Score, beta: Score) -> Score {
        let on_main_line = beta - alpha > 1;
        let (alpha, beta) = (alpha.max(ply as Score - WIN), beta.min(WIN - ply as Score - 1));
        if alpha >= beta {
            return alpha;
        }
        let key = self.key(node, ply);
        let known = self.engine.table.get(key, ply);
        if let Some(known) = known.filter(|known| i32::from(known.depth) >= depth)
            && !on_main_line
            && known.settles(alpha, beta)
        {
            return known.score.into();
        }
        let estimate =
            known.map_or_else(|| self.estimate(node, ply), |known| known.estimate.into());
        self.frames[ply].estimate = estimate;
        self.frames[ply + 1].killer = None;
        let guess = known
            .filter(|known| !is_proved(known.score.into()) && known.settles(estimate, estimate))
            .map_or(estimate, |known| known.score.into());
        if depth > 0
            && !on_main_line
            && let Some(score) = self.cut_early(node, ply, depth, guess, beta)
        {
            return score;
        }

        let hints = Hints {
            remembered: known.and_then(|known| known.best),
            killer: self.frames[ply].killer,
            earlier: [self.frames[ply].arrival, self.frames[ply - 1].arrival],
        };
        // With no move remembered, a shallower search finds one for next time.
        let depth =
            depth - i32::from(depth >= 4 && hints.remembered.is_none() && self.options.prune);
        let (score, best) = if depth == 0 {
            self.settle(node, ply, hints, guess, (alpha, beta))
        } else {
            self.try_moves(node, ply, hints, depth, (alpha, beta))
        };
        if !self.stopped {
            let bound = match score {
                _ if score >= beta => Bound::Lower,
                _ if score > alpha => Bound::Exact,
                _ => Bound::Upper,
            };
            let (score, estimate, depth) = (score as i16, estimate as i16, depth as u8);
            self.engine.table.put(key, ply, TableEntry { best, score, estimate, depth, bound });
        }
        score
    }

    /// A score of at least `beta`, if the mover is so far ahead that no move need be tried.
    fn cut_early(
        &mut self,
        node: &Node,
        ply: usize,
        depth: i32,
        guess: Score,
        beta: Score,
    ) -> Option<Score> {
        if !self.options.prune || node.is_forced() || is_proved(beta) || guess < beta {
            return None;
        }
        if depth <= 7 && guess - 75 * (depth - i32::from(self.is_improving(ply))) - 20 >= beta {
            return Some((guess + beta) / 2);
        }
        if depth < 2 || node.after_pass {
            return None;
        }
        // The pass is a real move here, so this cannot be fooled by zugzwang.
        let pass = Step { mv: node.position.pass(), role: Role::General, victim: None };
        let reduced = depth - 4 - depth / 4 - ((guess - beta) / 160).min(3);
        let score =
            self.descend(pass, &node.after(self.rules, pass), ply, reduced, (beta - 1, beta));
        (score >= beta).then_some(if is_proved(score) { beta } else { score })
    }

    fn is_improving(&self, ply: usize) -> bool {
        ply < 3 || self.frames[ply].estimate > self.frames[ply - 2].estimate
    }

    fn repeats(&self, node: &Node, child: &Node) -> bool {
        !child.after_pass
            && self.repetitions.has_twice(child.hash)
            && self.rules.bans_repetition(node.material)
    }

    /// Whether the repetition ban refuses a move: it is lifted where it would cause mate.
    fn is_banned(&self, node: &Node, child: &Node, listed: usize) -> bool {
        let is_fresh = |other: &Candidate| !self.repeats(node, &node.after(self.rules, other.step));
        self.repeats(node, child) && self.candidates[listed..].iter().any(is_fresh)
    }

    /// The weaker levels miss some captures, the same ones throughout one search.
    fn overlooks(&self, node: &Node, step: Step) -> bool {
        if self.options.oversight == 0 || step.victim.is_none() || node.is_forced() {
            return false;
        }
        // Jumps and long crooked moves are the ones that people miss most.
        let hard_to_see = matches!(step.role, Role::Cannon | Role::Elephant);
        let percent = self.options.oversight * if hard_to_see { 3 } else { 2 } / 2;
        self.options.roll(step.mv) % 100 < u64::from(percent)
    }
}
