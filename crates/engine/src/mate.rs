//! Proving checkmates by trying every move. The ban on repeating a position is left out, since the
//! quickest mate never returns to one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::node::{Node, Ply};
use janggi_rules::{Game, Move, Position, RuleSet};

/// In the attacker's moves. The longest mate that is looked for.
pub const LONGEST: u32 = 50;
/// Enough for the built-in puzzles, which are judged between two frames.
const SMALL_TABLE: usize = 1 << 12;
const NODES_BETWEEN_POLLS: u64 = 1024;

/// What a problem asks for, written as `#3` or `#3 checks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stipulation {
    /// The attacker's own.
    pub moves: u32,
    /// Whether each of them must give check (연장군).
    pub checks_only: bool,
}

impl Stipulation {
    pub fn parse(text: &str) -> Option<Stipulation> {
        let text = text.trim().strip_prefix('#')?;
        let number = text.strip_suffix(" checks");
        let moves = number.unwrap_or(text).parse().ok().filter(|it| (1..=LONGEST).contains(it))?;
        Some(Stipulation { moves, checks_only: number.is_some() })
    }
}

impl fmt::Display for Stipulation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{}{}", self.moves, if self.checks_only { " checks" } else { "" })
    }
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Bounds {
    key: u64,
    /// There is no mate in this many moves or fewer.
    fails_within: u8,
    /// There is one in this many, unless it is zero.
    mates_within: u8,
}

/// Once `is_stopped`, its answers mean nothing.
pub struct Solver<'a> {
    rules: RuleSet,
    checks_only: bool,
    table: Vec<Bounds>,
    /// By the number of moves left, the defence that last held.
    killers: [Option<Move>; LONGEST as usize + 1],
    /// Given the number of positions tried so far.
    should_stop: &'a mut dyn FnMut(u64) -> bool,
    pub nodes: u64,
    pub is_stopped: bool,
}

impl<'a> Solver<'a> {
    pub fn new(
        rules: RuleSet,
        checks_only: bool,
        table_size: usize,
        should_stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Solver<'a> {
        Solver {
            rules,
            checks_only,
            table: vec![Bounds::default(); table_size],
            killers: [None; LONGEST as usize + 1],
            should_stop,
            nodes: 0,
            is_stopped: false,
        }
    }

    /// Whether the side to move forces checkmate within this many moves.
    pub fn mates_within(&mut self, game: &Game, moves: u32) -> bool {
        game.outcome().is_none() && self.can_mate(&Node::of_game(game), moves)
    }

    /// Best play by both sides, given that the quickest mate takes exactly this many moves.
    pub fn solution(&mut self, game: &Game, mut moves: u32) -> Vec<Move> {
        let (mut node, mut line) = (Node::of_game(game), Vec::new());
        while let Some((key, child)) =
            self.tries(&node, moves).into_iter().find(|(_, child)| self.is_lost(child, moves - 1))
        {
            line.push(key);
            let Some((reply, Some(left))) = self.longest_defence(&child, moves - 1) else { break };
            line.push(reply);
            (node, moves) = (self.after(&child, reply), left);
        }
        line
    }

    /// The reply that holds out longest against mate within `moves`, and how many moves the mate
    /// then takes, unless it escapes.
    pub fn defence(&mut self, game: &Game, moves: u32) -> Option<(Move, Option<u32>)> {
        self.longest_defence(&Node::of_game(game), moves)
    }

    fn longest_defence(&mut self, node: &Node, moves: u32) -> Option<(Move, Option<u32>)> {
        let mut replies = self.allowed(node);
        // Of those that last equally long, a capture is the most natural and a pass the least.
        replies.sort_by_key(|&mv| {
            let gain = Ply::of(&node.position, mv).victim.map(|victim| victim.points());
            (mv.is_pass(), std::cmp::Reverse(gain))
        });
        let mut best: Option<(Move, Option<u32>)> = None;
        for mv in replies {
            let child = self.after(node, mv);
            let Some(lasts) = (1..=moves).find(|&within| self.can_mate(&child, within)) else {
                return Some((mv, None));
            };
            if best.is_none_or(|(_, longest)| Some(lasts) > longest) {
                best = Some((mv, Some(lasts)));
            }
        }
        best
    }

    fn after(&self, node: &Node, mv: Move) -> Node {
        node.after(self.rules, Ply::of(&node.position, mv))
    }

    fn allowed(&self, node: &Node) -> Vec<Move> {
        let mut moves = node.position.legal_moves();
        if self.rules == RuleSet::Modern {
            moves.retain(|&mv| !self.after(node, mv).is_refused());
        }
        moves
    }

    /// None if the game has ended other than by checkmate.
    fn moves(&self, node: &Node) -> Option<Vec<Move>> {
        let moves = self.allowed(node);
        let is_stalemate =
            self.rules == RuleSet::Traditional && matches!(moves[..], [only] if only.is_pass());
        (node.ending.is_none() && !is_stalemate).then_some(moves)
    }

    /// The attacker's moves, with the checks that leave the fewest replies first.
    fn tries(&self, node: &Node, moves: u32) -> Vec<(Move, Node)> {
        let may_be_quiet = moves > 1 && !self.checks_only;
        let all = self.moves(node).unwrap_or_default().into_iter();
        let useful = all.filter(|&mv| may_be_quiet || node.position.after(mv).in_check());
        let mut tries: Vec<_> = useful.map(|mv| (mv, self.after(node, mv))).collect();
        if moves > 1 {
            tries.sort_by_cached_key(|(_, child)| match child.in_check {
                true => child.position.legal_moves().len(),
                false => usize::MAX,
            });
        }
        tries
    }

    fn can_mate(&mut self, node: &Node, moves: u32) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.is_stopped = self.is_stopped || (self.should_stop)(self.nodes);
        }
        if self.is_stopped || node.ending.is_some() || moves == 0 {
            return false;
        }
        let key = node.key_within(moves);
        let slot = (key % self.table.len() as u64) as usize;
        let known = Some(self.table[slot]).filter(|known| known.key == key);
        let mut bounds = known.unwrap_or(Bounds { key, ..Bounds::default() });
        if moves <= bounds.fails_within.into() {
            return false;
        } else if (1..=moves).contains(&bounds.mates_within.into()) {
            return true;
        }
        let mates = self.tries(node, moves).iter().any(|(_, child)| self.is_lost(child, moves - 1));
        *(if mates { &mut bounds.mates_within } else { &mut bounds.fails_within }) = moves as u8;
        self.table[slot] = bounds;
        mates
    }

    /// Whether the side to move is mated now, or within `moves` more of the attacker's.
    fn is_lost(&mut self, node: &Node, moves: u32) -> bool {
        let Some(mut replies) = self.moves(node) else { return false };
        if moves == 0 {
            return replies.is_empty();
        }
        let killer = self.killers[moves as usize];
        // A pass is the likeliest way to show that nothing is threatened.
        replies.sort_by_key(|&mv| {
            (Some(mv) != killer, !mv.is_pass(), node.position.role_at(mv.to).is_none())
        });
        let defence = replies.into_iter().find(|&mv| !self.can_mate(&self.after(node, mv), moves));
        self.killers[moves as usize] = defence.or(killer);
        defence.is_none()
    }
}

/// For short mates under the federation's rules.
fn at_once<T>(position: &Position, ask: impl FnOnce(&mut Solver, &Node) -> T) -> T {
    let rules = RuleSet::Federation;
    ask(&mut Solver::new(rules, false, SMALL_TABLE, &mut |_| false), &Node::new(rules, position))
}

/// The fewest moves, up to `limit`, in which the side to move forces checkmate.
pub fn distance(position: &Position, limit: u32) -> Option<u32> {
    at_once(position, |solver, node| (1..=limit).find(|&moves| solver.can_mate(node, moves)))
}

/// Whether a legal move forces checkmate within `moves`, itself included.
pub fn forces(position: &Position, mv: Move, moves: u32) -> bool {
    at_once(position, |solver, node| {
        (0..moves).any(|left| solver.is_lost(&solver.after(node, mv), left))
    })
}

/// The reply that holds out longest against mate within `moves`, or that escapes it.
pub fn best_defence(position: &Position, moves: u32) -> Option<Move> {
    at_once(position, |solver, node| Some(solver.longest_defence(node, moves)?.0))
}
