//! What can be seen on the board without a search: exchanges, threats and hanging pieces.

use super::exchange::gains;
use super::node::{Node, Ply};
use janggi_rules::bitboard::{Bitboard, points};
use janggi_rules::reach::TABLES;
use janggi_rules::{Game, Move, Piece, Point, Position, Role, Side};

/// In points. Less is only a soldier.
pub(crate) const A_PIECE: i32 = 3;

/// A piece that the opponent can win at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hanging {
    pub capture: Move,
    pub by: Piece,
    pub taken: Piece,
}

/// The piece that a legal move leaves to be taken, if that costs three points more than the move
/// captures, and another move would have avoided such a loss. `game` is before the move.
pub fn left_hanging(game: &Game, mv: Move) -> Option<Hanging> {
    let position = game.position();
    let node = Node::of_game(game);
    let goes_on = |mv: Move| node.after(game.rules(), Ply::of(position, mv)).ending.is_none();
    let hanging = |mv: Move| {
        let after = position.after(mv);
        // A move that ends the game leaves nothing to be taken.
        if !goes_on(mv) {
            return None;
        }
        let is_playable = |capture: &Move| {
            !game.rules().bikjang(&after) || !game.rules().bikjang(&after.after(*capture))
        };
        let (gain, capture) = winning_captures(&after).into_iter().find(|it| is_playable(&it.1))?;
        let (by, taken) = (after.piece_at(capture.from)?, after.piece_at(capture.to)?);
        (gain - captured(position, mv) >= A_PIECE).then_some(Hanging { capture, by, taken })
    };
    let moves = game.legal_moves();
    let found = hanging(*moves.iter().find(|&&it| it == mv)?)?;
    moves.iter().any(|&other| goes_on(other) && hanging(other).is_none()).then_some(found)
}

/// The points that a move captures.
pub(crate) fn captured(position: &Position, mv: Move) -> i32 {
    Ply::of(position, mv).victim.map_or(0, |role| role.points() as i32)
}

/// The points that a move nets if both sides go on capturing on its point while that pays. Unlike
/// the search's own reckoning, it makes only legal moves.
pub(crate) fn exchange(position: &Position, mv: Move) -> i32 {
    let after = position.after(mv);
    let retakes = |from: Point| {
        let (role, reply) = (after.role_at(from)?, Move { from, to: mv.to });
        (after.reaches(role, reply) && after.is_safe(role, reply)).then(|| exchange(&after, reply))
    };
    // A general is never taken.
    let is_general = after.role_at(mv.to) == Some(Role::General);
    let takers = if is_general { 0 } else { after.side(after.turn()) };
    captured(position, mv) - points(takers).filter_map(retakes).fold(0, i32::max)
}

/// The captures that win an exchange, each after what it nets. The best comes first.
pub(crate) fn winning_captures(position: &Position) -> Vec<(i32, Move)> {
    let mut found: Vec<(i32, Move)> = Vec::new();
    for mv in position.legal_moves().into_iter().filter(|&mv| captured(position, mv) > 0) {
        let gain = exchange(position, mv);
        if gain > 0 {
            found.insert(found.partition_point(|it| it.0 >= gain), (gain, mv));
        }
    }
    found
}

/// Where the piece on a point could go, counting points held by its own side.
pub(crate) fn reach(position: &Position, from: Point) -> Bitboard {
    let (all, cannons) = (position.occupied(), position.role(Role::Cannon));
    position.piece_at(from).map_or(0, |piece| TABLES.reach(piece, from, all, cannons))
}

/// A side's checks, and the captures that would win an exchange if it were to move. Pins are
/// ignored.
pub(crate) fn threats(position: &Position, side: Side) -> Vec<Move> {
    let board = position.with_turn(side);
    let captures = points(board.side(side)).flat_map(|from| {
        points(reach(&board, from) & board.side(side.opponent())).map(move |to| Move { from, to })
    });
    let pays = |&mv: &Move| {
        let step = Ply::of(&board, mv);
        step.victim == Some(Role::General) || gains(&board, step, 1)
    };
    captures.filter(pays).collect()
}
