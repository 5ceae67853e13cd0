//! Which theme a line that wins a piece belongs to.

use janggi_rules::bitboard::points;
use janggi_rules::reach::TABLES;
use janggi_rules::{Move, Point, Position, Role};

use super::material::{PIECE, lead, lead_at_rest, taken};
use super::puzzle::{Theme, positions};

pub fn of_win(start: &Position, line: &[Move]) -> Theme {
    let boards = positions(start, line);
    let turns = || (0..line.len()).step_by(2);
    // Each of the player's moves that has another after it.
    let pairs = || turns().skip(1).map(|ply| (&boards[ply - 1], line[ply - 2], line[ply]));
    if pairs().any(|(board, mv, next)| forks(board, mv.to, next)) {
        Theme::Fork
    } else if pairs().any(|(board, _, next)| wins_pinned_piece(board, next))
        || turns().any(|ply| has_pinned_defender(&boards[ply], line[ply]))
    {
        Theme::Pin
    } else if start.role_at(line[0].from) == Some(Role::Cannon)
        || changes_screen(start, &boards[1], line)
    {
        Theme::Cannon
    } else {
        Theme::Win
    }
}

/// Whether a safe move makes two threats at once. Like the next two, it tells quickly where a
/// search may be worth while.
pub fn has_double_attack(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| {
        let after = position.after(mv);
        let mut all = points(after.side(position.turn())).flat_map(|from| threats(&after, from));
        all.next().is_some_and(|first| all.any(|to| to != first)) && is_safe(position, &after)
    })
}

/// Whether a safe move threatens a piece that is pinned.
pub fn has_pinning_move(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| {
        let after = position.after(mv);
        threats(&after, mv.to).any(|to| !after.in_check() && is_pinned(&after, to))
            && is_safe(position, &after)
    })
}

pub fn has_capture_by_pin(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| has_pinned_defender(position, mv))
}

fn is_safe(before: &Position, after: &Position) -> bool {
    lead_at_rest(after, before.turn()) >= lead(before, before.turn())
}

/// The pieces of the side to move that one piece threatens.
fn threats(board: &Position, from: Point) -> impl Iterator<Item = Point> {
    let (all, cannons) = (board.occupied(), board.role(Role::Cannon));
    let reach = board.piece_at(from).map_or(0, |piece| TABLES.reach(piece, from, all, cannons));
    let targets = board.side(board.turn()) & !board.role(Role::Soldier);
    points(reach & targets).filter(move |&to| threatens(board, from, to))
}

/// Whether one piece could capture another, check aside.
fn attacks(board: &Position, from: Point, to: Point) -> bool {
    board
        .piece_at(from)
        .is_some_and(|piece| board.with_turn(piece.side).reaches(piece.role, Move { from, to }))
}

/// Whether it attacks the general, or a piece that is dearer than itself or not protected.
fn threatens(board: &Position, from: Point, to: Point) -> bool {
    let (Some(attacker), Some(target)) = (board.piece_at(from), board.role_at(to)) else {
        return false;
    };
    let capture = Move { from, to };
    let is_free = || {
        let replies = board.with_turn(attacker.side).after(capture).legal_moves();
        replies.iter().all(|reply| reply.to != to)
    };
    let pays = || target.points() > attacker.role.points() || is_free();
    attacks(board, from, to)
        && (target == Role::General || taken(board, capture) >= PIECE && pays())
}

/// Whether the piece that has just moved threatens two, and goes on to take one.
fn forks(board: &Position, forker: Point, next: Move) -> bool {
    let targets: Vec<Point> = threats(board, forker).collect();
    targets.len() >= 2 && next.from == forker && targets.contains(&next.to)
}

fn is_pinned(board: &Position, point: Point) -> bool {
    exposes(board, point, &board.without(point))
}

/// Whether a piece of the side to move, once it has left, lets its general or a dearer piece be
/// threatened.
fn exposes(board: &Position, point: Point, left: &Position) -> bool {
    let side = board.turn();
    let worth = |at| board.role_at(at).map_or(0, Role::points);
    let is_dearer = |&at: &Point| at == board.general(side) || worth(at) > worth(point);
    points(board.side(side)).filter(is_dearer).any(|to| {
        points(board.side(side.opponent()))
            .any(|from| !attacks(board, from, to) && threatens(left, from, to))
    })
}

fn wins_pinned_piece(board: &Position, next: Move) -> bool {
    let is_theirs = board.piece_at(next.to).is_some_and(|piece| piece.side == board.turn());
    is_theirs
        && taken(board, next) >= PIECE
        && !board.in_check()
        && attacks(board, next.from, next.to)
        && is_pinned(board, next.to)
}

/// Whether a capture pays only because each piece that could take back is pinned.
fn has_pinned_defender(board: &Position, capture: Move) -> bool {
    let at_risk = board.role_at(capture.from).map_or(0, Role::points) as i32;
    if !(PIECE..at_risk + PIECE).contains(&taken(board, capture)) {
        return false;
    }
    let (after, to) = (board.after(capture), capture.to);
    let defenders = || points(after.side(after.turn())).filter(|&from| attacks(&after, from, to));
    after.checkers().all(|checker| checker == to)
        && defenders().next().is_some()
        && defenders().all(|from| {
            from != after.general(after.turn())
                && exposes(&after, from, &after.after(Move { from, to }))
        })
}

/// Whether the first move gives a cannon that stands still a check, or the capture that follows.
fn changes_screen(before: &Position, after: &Position, line: &[Move]) -> bool {
    let is_opened = |from, to| {
        before.role_at(from) == Some(Role::Cannon)
            && !attacks(before, from, to)
            && attacks(after, from, to)
    };
    after.checkers().any(|from| is_opened(from, after.general(after.turn())))
        || line.get(2).is_some_and(|&mv| taken(after, mv) > 0 && is_opened(mv.from, mv.to))
}
