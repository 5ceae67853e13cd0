//! Finding a position in a game without unpacking it. The main line is replayed on a bare board,
//! which takes a third of the memory that a key for each position would.

use std::sync::Arc;

use janggi_openings::key;
use janggi_records::{GameTree, NodeId};
use janggi_rules::{Move, POINTS, Point, Position};

/// How many there are of each piece, in four bits at its code. Captures only lower it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Material(pub u64);

impl Material {
    fn of(position: &Position) -> Material {
        Material(position.pieces().map(|(_, piece)| 1 << (4 * key::code(piece))).sum())
    }

    /// Whether it has at least as many of every piece. No count reaches its fourth bit, so one
    /// subtraction compares them all.
    fn covers(self, other: Material) -> bool {
        const FOURTH_BITS: u64 = 0x8888_8888_8888_8888;
        (self.0 | FOURTH_BITS).wrapping_sub(other.0) & FOURTH_BITS == FOURTH_BITS
    }
}

/// Games that begin alike share one.
pub(super) struct SharedStart {
    pub position: Position,
    /// The pieces' codes, by point.
    board: [u8; 128],
    key: u64,
    material: Material,
}

impl SharedStart {
    pub fn new(position: Position) -> SharedStart {
        let mut board = [0; 128];
        for (point, piece) in position.pieces() {
            board[point.index()] = key::code(piece);
        }
        SharedStart { position, board, key: key::of(&position), material: Material::of(&position) }
    }
}

/// A position to look for, as it stands or mirrored.
pub struct PositionQuery {
    key: u64,
    mirror_key: u64,
    material: Material,
}

impl PositionQuery {
    pub fn new(position: &Position) -> PositionQuery {
        let (key, mirror_key) = (key::of(position), key::of_mirror(position));
        PositionQuery { key, mirror_key, material: Material::of(position) }
    }

    fn is(&self, key: u64) -> bool {
        key == self.key || key == self.mirror_key
    }

    /// The moves that lead to it, by the main line if that does.
    pub fn place_in(&self, tree: &GameTree) -> Option<Vec<Move>> {
        let mut found = keys(tree).filter(|&(_, key)| self.is(key));
        found.next().map(|(node, _)| tree.moves(node))
    }
}

/// Every position of a tree, the main line's first.
fn keys(tree: &GameTree) -> impl Iterator<Item = (NodeId, u64)> {
    let mut way = vec![tree.start()];
    tree.subtree(GameTree::ROOT).map(move |node| {
        let ply = tree.ply(node);
        if let Some((_, mv)) = tree.link(node) {
            way.truncate(ply);
            way.push(way[ply - 1].after(mv));
        }
        (node, key::of(&way[ply]))
    })
}

pub(super) struct PositionIndex {
    pub start: Arc<SharedStart>,
    /// The main line: each move's two points, by index.
    pub moves: Box<[u8]>,
    /// What is left after it.
    pub end: Material,
    /// Of every position, in a game that has side lines.
    pub keys: Box<[u64]>,
}

impl PositionIndex {
    pub fn new(tree: &GameTree, start: Arc<SharedStart>) -> PositionIndex {
        let points = tree.main_line().iter().flat_map(|mv| [mv.from, mv.to]);
        let moves = points.map(|point| point.index() as u8).collect();
        PositionIndex { start, moves, end: Material::of(tree.end()), keys: Self::keys_of(tree) }
    }

    pub fn keys_of(tree: &GameTree) -> Box<[u64]> {
        let has_side_lines = tree.move_count() > tree.main_line().len();
        if has_side_lines { keys(tree).map(|(_, key)| key).collect() } else { Box::default() }
    }

    pub fn has(&self, target: &PositionQuery) -> bool {
        self.keys.iter().any(|&key| target.is(key)) || self.find(target).is_some()
    }

    /// What the main line played when it first came to the position, as the target's board has it.
    pub fn next_move(&self, target: &PositionQuery) -> Option<Move> {
        let (ply, key) = self.find(target)?;
        let point = |at: usize| {
            let index = usize::from(*self.moves.get(at)?);
            (index < POINTS).then(|| Point::from_index(index))
        };
        let mv = Move { from: point(2 * ply)?, to: point(2 * ply + 1)? };
        Some(if key == target.key { mv } else { key::mirror_move(mv) })
    }

    /// After how many moves the main line has it, and with which key.
    fn find(&self, target: &PositionQuery) -> Option<(usize, u64)> {
        let SharedStart { mut key, mut material, .. } = *self.start;
        if target.is(key) {
            return Some((0, key));
        } else if !target.material.covers(self.end) || !material.covers(target.material) {
            return None;
        }
        let (mut board, pieces) = (self.start.board, &key::PIECES[..16]);
        for (index, &[from, to]) in self.moves.as_chunks().0.iter().enumerate() {
            let (from, to) = (usize::from(from & 127), usize::from(to & 127));
            // A pass lifts the general and puts it back, so it takes nothing.
            let mover = std::mem::take(&mut board[from]) & 15;
            let taken = std::mem::replace(&mut board[to], mover) & 15;
            let keys = &pieces[usize::from(mover)];
            key ^= keys[from] ^ keys[to] ^ key::HAN_TO_MOVE;
            if taken != 0 {
                key ^= pieces[usize::from(taken)][to];
                material.0 -= 1 << (4 * taken);
                if !material.covers(target.material) {
                    return None;
                }
            }
            if target.is(key) {
                return Some((index + 1, key));
            }
        }
        None
    }
}
