//! Proving checkmates by trying every move, under the federation's rules.
//!
//! Positions are taken to have no history. None can occur three times within a mate in four.

use super::node::{Node, Step};
use crate::rules::{Move, Position, RuleSet};

const RULES: RuleSet = RuleSet::Federation;

/// The fewest moves, up to `limit`, in which the side to move forces checkmate.
pub fn distance(position: &Position, limit: u32) -> Option<u32> {
    let node = Node::new(RULES, position);
    (1..=limit).find(|&moves| can_mate(&node, moves))
}

/// Whether a legal move forces checkmate within `moves`, itself included.
pub fn forces(position: &Position, mv: Move, moves: u32) -> bool {
    let child = Node::new(RULES, position).after(RULES, Step::of(position, mv));
    (0..moves).any(|left| is_lost(&child, left))
}

/// The reply that holds out longest against mate within `moves`, or that escapes it.
pub fn best_defence(position: &Position, moves: u32) -> Option<Move> {
    let node = Node::new(RULES, position);
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let step = Step::of(position, mv);
        let child = node.after(RULES, step);
        let lasts = (1..=moves).find(|&within| can_mate(&child, within)).unwrap_or(moves + 1);
        (lasts, !mv.is_pass(), step.victim.map(|victim| victim.points()))
    })
}

fn children(node: &Node, moves: Vec<Move>) -> impl DoubleEndedIterator<Item = Node> {
    moves.into_iter().map(|mv| node.after(RULES, Step::of(&node.position, mv)))
}

fn can_mate(node: &Node, moves: u32) -> bool {
    if node.ending.is_some() {
        return false;
    }
    // Checks come first, and only they can mate at once.
    let (checks, others): (Vec<Move>, Vec<Move>) =
        node.position.legal_moves().into_iter().partition(|&mv| node.position.after(mv).in_check());
    let wins = |tries| children(node, tries).any(|child| is_lost(&child, moves - 1));
    wins(checks) || moves > 1 && wins(others)
}

/// Whether the side to move is mated now, or within `moves` more of the attacker's.
fn is_lost(node: &Node, moves: u32) -> bool {
    if node.ending.is_some() {
        return false;
    }
    // The pass is listed last, and is the likeliest way to show that nothing is threatened.
    let mut replies = children(node, node.position.legal_moves()).rev();
    replies.all(|child| moves > 0 && can_mate(&child, moves))
}
