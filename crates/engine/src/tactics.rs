//! What can be seen on the board without a search: exchanges, threats, forks and pins.

use super::exchange::gains;
use super::explanation::sequel::Sequel;
use super::explanation::{A_PIECE, Gain};
use super::node::Ply;
use super::score::WIN;
use janggi_rules::bitboard::{Bitboard, bit, points};
use janggi_rules::geometry::path;
use janggi_rules::reach::TABLES;
use janggi_rules::{Game, Move, Piece, Point, Position, Role, Side};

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
    let hanging = |mv: Move| {
        let after = position.after(mv);
        // A move that ends the game leaves nothing to be taken.
        if game.bikjang() && game.rules().bikjang(&after) {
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
    let goes_on = |mv: Move| !game.bikjang() || !game.rules().bikjang(&position.after(mv));
    let found = hanging(*moves.iter().find(|&&it| it == mv)?)?;
    moves.iter().any(|&other| goes_on(other) && hanging(other).is_none()).then_some(found)
}

/// How the side to move wins in this line of best play: the game, or the main piece. The line
/// should go on until the exchanges are over. `None` if it wins nothing.
pub fn motif(game: &Game, line: &[Move]) -> Option<Gain> {
    let (sequel, side) = (Sequel::new(game, line, WIN), game.position().turn());
    sequel.win(side).or_else(|| {
        let index = *sequel.prizes(side).first().filter(|_| sequel.outcome(side) > 0)?;
        Some(name_capture(&sequel, index).0)
    })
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

/// How the capture at `index` comes about, and where the pieces of which one must fall stand at
/// the start of the line.
pub(crate) fn name_capture(line: &Sequel, index: usize) -> (Gain, Vec<Point>) {
    let (winner, Ply { mv, role, victim }) = (line.position(index).turn(), line.steps[index]);
    let by = Piece::new(winner, role);
    let taken = Piece::new(winner.opponent(), victim.unwrap_or(Role::Soldier));
    let mut targets = vec![line.origin(mv.to, index, 0)];
    let first = line.first(winner);
    if index == first + 2
        && let Some((gain, other)) = name_attack(line, first, by, taken)
    {
        targets.extend(other.map(|point| line.origin(point, first + 1, 0)));
        return (gain, targets);
    }
    let is_trade = (1..line.points(index)).contains(&line.exchange_at(index));
    (Gain::Capture { by, taken, at: mv.to, moves: index as u32 / 2 + 1, is_trade }, targets)
}

/// Of a move at `index` that wins a piece with the next. The point is that of a second target.
fn name_attack(
    line: &Sequel,
    index: usize,
    by: Piece,
    taken: Piece,
) -> Option<(Gain, Option<Point>)> {
    let [attack, defence, capture] = [0, 1, 2].map(|later| line.steps[index + later].mv);
    let (board, at) = (line.position(index + 1), line.origin(capture.to, index + 2, index + 1));
    let mut threatened = threats(board, by.side);
    threatened.sort_by_key(|mv| board.role_at(mv.to).map(|role| role as usize));
    let (aimed, others): (Vec<Move>, Vec<Move>) = threatened.iter().partition(|mv| mv.to == at);
    let aims = |from: Point| aimed.iter().any(|mv| mv.from == from);

    let forked = others.iter().find(|mv| mv.from == attack.to);
    if let Some(forked) = forked.filter(|_| aims(attack.to) && capture.from == attack.to) {
        return Some((
            Gain::Fork { by, taken, other: board.piece_at(forked.to)? },
            Some(forked.to),
        ));
    }
    let skewer = Move { from: capture.from, to: defence.from };
    let is_behind = path(capture.from, at) & bit(defence.from) != 0;
    if others.contains(&skewer) && is_behind && at == capture.to && !aims(capture.from) {
        let front = board.piece_at(skewer.to)?;
        return Some((Gain::Skewer { by, taken, front }, Some(skewer.to)));
    }
    if reach(board, capture.from) & bit(at) == 0 {
        return None;
    }
    if let Some(behind) = pinned_to(board, at).filter(|_| at == capture.to) {
        return Some((Gain::Pin { by, taken, at, behind }, None));
    }
    let before = threats(line.position(index), by.side);
    let is_new = |point: Point| before.iter().all(|mv| mv.to != point);
    let second = others.iter().find(|mv| is_new(mv.to) && !aims(mv.from));
    if let Some(second) = second.filter(|_| !aimed.is_empty() && is_new(at)) {
        let other = board.piece_at(second.to)?;
        return Some((Gain::DoubleAttack { by, taken, other }, Some(second.to)));
    }
    (!aimed.is_empty() && is_trapped(board, at)).then_some((Gain::Trap { by, taken, at }, None))
}

/// The general, or the greater piece that could be won, if the piece on `at` were not in the way.
fn pinned_to(position: &Position, at: Point) -> Option<Piece> {
    let piece = position.piece_at(at)?;
    let [with, without] =
        [*position, position.without(at)].map(|board| threats(&board, piece.side.opponent()));
    let uncovered = without
        .iter()
        .filter(|mv| with.iter().all(|it| it.to != mv.to) && path(mv.from, mv.to) & bit(at) != 0);
    let behind = uncovered.filter_map(|mv| position.piece_at(mv.to));
    behind
        .filter(|it| it.role == Role::General || it.role.points() > piece.role.points())
        .min_by_key(|it| it.role as usize)
}

/// Whether the mover's piece on `at`, of those that range the board, is lost wherever it goes.
fn is_trapped(position: &Position, at: Point) -> bool {
    let ranges = !matches!(position.role_at(at), Some(Role::Soldier | Role::Guard));
    let mut moves = position.legal_moves().into_iter().filter(|mv| mv.from == at);
    ranges && !position.in_check() && moves.all(|mv| exchange(position, mv) < 0)
}
