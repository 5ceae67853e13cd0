//! Plain facts of a position that a player can check by looking.

use crate::mate;
use crate::tactics::{exchange, reach, threats};
use janggi_rules::bitboard::{Bitboard, points};
use janggi_rules::{Move, Piece, Point, Position, Role, Side};

/// From 0 for a side's own back rank.
pub(super) fn rank_for(side: Side, point: Point) -> i8 {
    if side == Side::Cho { point.rank() } else { 9 - point.rank() }
}

/// Where the piece on a point can go, checks aside.
pub(super) fn moves_of(position: &Position, at: Point) -> Bitboard {
    position.piece_at(at).map_or(0, |piece| reach(position, at) & !position.side(piece.side))
}

pub(super) fn mobility(position: &Position, at: Point) -> u32 {
    moves_of(position, at).count_ones()
}

/// How many points of its file a chariot reaches towards the opponent.
pub(super) fn file_reach(position: &Position, side: Side, at: Point) -> usize {
    let is_ahead = |to: &Point| to.file() == at.file() && rank_for(side, *to) > rank_for(side, at);
    points(moves_of(position, at)).filter(is_ahead).count()
}

pub(super) fn has_soldier_beside(position: &Position, side: Side, at: Point) -> bool {
    let beside = [-1, 1].into_iter().filter_map(|files| at.offset(files, 0));
    beside
        .map(|point| position.piece_at(point))
        .any(|it| it == Some(Piece::new(side, Role::Soldier)))
}

/// Whether the side that waits would mate within so many moves if the mover passed.
pub(super) fn faces_mate(position: &Position, moves: u32) -> bool {
    !position.in_check() && mate::distance(&position.after(position.pass()), moves).is_some()
}

/// The capture of the greatest piece that a move newly threatens to win.
pub(super) fn new_threat(position: &Position, mv: Move) -> Option<Move> {
    let (side, after) = (position.turn(), position.after(mv));
    let old = threats(position, side);
    let mut new = threats(&after, side);
    new.retain(|it| old.iter().all(|old| old.to != it.to) && !after.in_check());
    let again = after.with_turn(side);
    new.retain(|&it| again.play(it).is_ok() && exchange(&again, it) > 0);
    new.into_iter().min_by_key(|it| after.role_at(it.to).map(|role| role as usize))
}

/// Where the piece that stood on `point` is after a move of its side.
pub(super) fn moved(point: Point, mv: Move) -> Point {
    if point == mv.from { mv.to } else { point }
}
