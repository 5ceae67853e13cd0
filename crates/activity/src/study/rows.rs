//! A study's tree as the rows of a list, in the order that books print it: a move, then its
//! alternatives one level in, then the rest of its line.

use super::Study;
use janggi_records::{GameTree, NodeId};

/// One move of each side, at most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveRow {
    /// How many side lines it is inside.
    pub depth: usize,
    pub begins_line: bool,
    /// An odd-numbered move, and the one after it.
    pub moves: [Option<NodeId>; 2],
}

/// A move that is still to be listed.
#[derive(Clone, Copy)]
struct Pending {
    node: NodeId,
    depth: usize,
    begins_line: bool,
}

impl Study {
    pub fn rows(&self) -> Vec<MoveRow> {
        let tree = &self.record.tree;
        let mut rows: Vec<MoveRow> = Vec::new();
        let first = tree.children(GameTree::ROOT).next();
        let mut pending =
            Vec::from_iter(first.map(|node| Pending { node, depth: 0, begins_line: false }));
        while let Some(Pending { node, depth, begins_line }) = pending.pop() {
            let Some((parent, _)) = tree.link(node) else { continue };
            let column = (tree.ply(node) + 1) % 2;
            match rows.last_mut().filter(|row| row.moves == [Some(parent), None] && !begins_line) {
                Some(row) => row.moves[1] = Some(node),
                None => {
                    let moves = [0, 1].map(|place| (place == column).then_some(node));
                    rows.push(MoveRow { depth, begins_line, moves });
                }
            }
            let side_line = |node| Pending { node, depth: depth + 1, begins_line: true };
            // These come off the stack in the opposite order.
            let mut later = Vec::new();
            if !begins_line {
                later.extend(tree.children(parent).skip(1).map(side_line));
            }
            if node == tree.main_end() {
                later.extend(tree.children(node).map(side_line));
            } else {
                let next = tree.children(node).next();
                later.extend(next.map(|node| Pending { node, depth, begins_line: false }));
            }
            pending.extend(later.into_iter().rev());
        }
        rows
    }

    pub(super) fn next_side_line(&self) -> Option<NodeId> {
        let mut rows = self.rows();
        let passed = rows.iter().position(|row| row.moves.contains(&Some(self.at)));
        rows.rotate_left(passed.map_or(0, |index| index + 1));
        rows.into_iter().find(|row| row.begins_line)?.moves.into_iter().flatten().next()
    }
}
