//! What the positional sentences say, worked out again from plain geometry.

use janggi_engine::explanation::{Flaw, Purpose};
use janggi_rules::bitboard::points;
use janggi_rules::geometry::{could_reach, path};
use janggi_rules::{Game, Move, Piece, Point, Position, Role, Side};

/// Whether the piece on `from` could go to `to`, checks aside.
fn can_go(board: &Position, from: Point, to: Point) -> bool {
    let Some(piece) = board.piece_at(from) else { return false };
    let target = board.piece_at(to);
    if !could_reach(piece, from, to) || target.is_some_and(|it| it.side == piece.side) {
        return false;
    }
    let passed = Vec::from_iter(points(path(from, to)).filter_map(|it| board.role_at(it)));
    match piece.role {
        Role::Cannon => {
            passed.len() == 1
                && passed[0] != Role::Cannon
                && board.role_at(to) != Some(Role::Cannon)
        }
        _ => passed.is_empty(),
    }
}

pub fn can_take(board: &Position, from: Point, to: Point) -> bool {
    board.piece_at(to).is_some() && can_go(board, from, to)
}

fn moves(board: &Position, from: Point) -> Vec<Point> {
    Point::all().filter(|&to| can_go(board, from, to)).collect()
}

fn file_moves(board: &Position, from: Point) -> usize {
    moves(board, from).iter().filter(|to| to.file() == from.file()).count()
}

fn height(side: Side, point: Point) -> i8 {
    if side == Side::Cho { point.rank() } else { 9 - point.rank() }
}

fn is_attacked(board: &Position, at: Point) -> bool {
    Point::all().any(|from| can_take(board, from, at))
}

fn has_neighbour(board: &Position, at: Point) -> bool {
    let is_beside =
        |point: Point| point.rank() == at.rank() && (point.file() - at.file()).abs() == 1;
    board.pieces().any(|(point, piece)| is_beside(point) && Some(piece) == board.piece_at(at))
}

/// Whether the side to move mates within so many moves.
fn mates(board: &Position, moves: u32) -> bool {
    let is_lost = |board: Position| {
        board.legal_moves().iter().all(|&reply| moves > 1 && mates(&board.after(reply), moves - 1))
    };
    board.legal_moves().iter().any(|&mv| is_lost(board.after(mv)))
}

fn would_be_mated(board: &Position, moves: u32) -> bool {
    board.play(board.pass()).is_ok_and(|idle| mates(&idle, moves))
}

/// Whether the mover could take the piece on `at`, and be ahead after the best retaking there.
fn can_win(board: &Position, at: Point) -> bool {
    fn best(board: &Position, at: Point) -> i32 {
        let worth = board.role_at(at).map_or(0, |role| role.points() as i32);
        let captures = board.legal_moves().into_iter().filter(|mv| mv.to == at && !mv.is_pass());
        captures.map(|mv| worth - best(&board.after(mv), at)).fold(0, i32::max)
    }
    board.piece_at(at).is_some() && best(board, at) > 0
}

fn is_threatened(board: &Position, at: Point) -> bool {
    board.play(board.pass()).is_ok_and(|idle| can_win(&idle, at))
}

/// Whether a move, with this reply where the flaw is about one, has the flaw.
pub fn has_flaw(game: &Game, mv: Move, reply: Option<Move>, flaw: Flaw) -> bool {
    let (before, side) = (game.position(), game.position().turn());
    let (after, mover) = (&before.after(mv), before.piece_at(mv.from));
    let holds = |at: Point, role: Role| after.piece_at(at) == Some(Piece::new(side, role));
    let earlier = |at: Point| if at == mv.to { mv.from } else { at };
    // A reply that only gives the piece away is no threat.
    let replied = |shows: &dyn Fn(Move, &Position) -> bool| {
        reply.is_some_and(|reply| {
            after.play(reply).is_ok_and(|next| {
                shows(reply, &next)
                    && (after.piece_at(reply.to).is_some() || !can_win(&next, reply.to))
            })
        })
    };
    match flaw {
        Flaw::Blocks { piece, at } => {
            let (had, has) = (moves(before, at).len(), moves(after, at).len());
            holds(at, piece.role) && has < had && 2 * has <= had
        }
        Flaw::NoScreen { at } => {
            holds(at, Role::Cannon)
                && moves(after, at).is_empty()
                && !moves(before, earlier(at)).is_empty()
        }
        Flaw::ShutIn { at } => {
            holds(at, Role::Chariot)
                && 2 * moves(after, at).len() <= moves(before, earlier(at)).len()
        }
        Flaw::OpensFile { at } => {
            after.piece_at(at) == Some(Piece::new(side.opponent(), Role::Chariot))
                && file_moves(after, at) >= file_moves(before, at) + 2
        }
        Flaw::GeneralOut => {
            [before, after].map(|it| height(side, it.general(side)) == 2) == [false, true]
        }
        Flaw::LoneSoldier { at, .. } => {
            holds(at, Role::Soldier)
                && has_neighbour(before, earlier(at))
                && !has_neighbour(after, at)
        }
        Flaw::Retreats { piece } => mover == Some(piece) && height(side, mv.to) == 0,
        Flaw::Idles => mv.is_pass(),
        Flaw::Exchanges { piece, taken } => {
            (mover, before.piece_at(mv.to)) == (Some(piece), Some(taken))
                && replied(&|reply, _| reply.to == mv.to)
        }
        Flaw::MateThreat { by } => {
            replied(&|reply, next| next.piece_at(reply.to) == Some(by) && would_be_mated(next, 1))
        }
        Flaw::Check { by } => replied(&|_, next| {
            next.pieces().any(|(from, it)| it == by && can_take(next, from, next.general(side)))
        }),
        Flaw::Attack { by, piece, at } => replied(&|_, next| {
            next.piece_at(at) == Some(piece)
                && is_threatened(next, at)
                && next.pieces().any(|(from, it)| it == by && can_take(next, from, at))
        }),
        Flaw::Invasion { by, at } => replied(&|reply, next| {
            reply.to == at && next.piece_at(at) == Some(by) && height(side, at) < 5
        }),
    }
}

/// Whether a move does this. What it wins is for a search to say.
pub fn serves(game: &Game, mv: Move, purpose: Purpose) -> bool {
    let (before, side) = (game.position(), game.position().turn());
    let (after, mover) = (&before.after(mv), before.piece_at(mv.from));
    let stays = |at: Point, role| {
        [before, after].map(|it| it.piece_at(at)) == [Some(Piece::new(side, role)); 2]
    };
    let gains_by = |at: Point, passed: Point| {
        let is_new =
            |to: &Point| !can_go(before, at, *to) && points(path(at, *to)).any(|it| it == passed);
        moves(after, at).len() > moves(before, at).len() && moves(after, at).iter().any(is_new)
    };
    let [from, to] = [mv.from, mv.to].map(|point| height(side, point));
    let is = |role| mover == Some(Piece::new(side, role));
    match purpose {
        Purpose::Wins(_) | Purpose::Improves => true,
        Purpose::StopsMate => would_be_mated(before, 2) && !mates(after, 2) && !after.in_check(),
        Purpose::AnswersCheck => before.in_check(),
        Purpose::AnswersBikjang => game.bikjang() && !game.rules().bikjang(after),
        Purpose::Saves { piece, at } => {
            let now = if at == mv.from { mv.to } else { at };
            before.piece_at(at) == Some(piece)
                && is_threatened(before, at)
                && !can_win(after, now)
                && !after.in_check()
        }
        Purpose::Takes { taken, at } => mv.to == at && before.piece_at(at) == Some(taken),
        Purpose::ThreatensMate => would_be_mated(after, 1),
        Purpose::Checks => is_attacked(after, after.general(side.opponent())),
        Purpose::Attacks { target, at } => {
            after.piece_at(at) == Some(target) && is_threatened(after, at)
        }
        Purpose::Develops { piece } => mover == Some(piece) && from == 0 && to > 0,
        Purpose::Frees { piece, at } => stays(at, piece.role) && gains_by(at, mv.from),
        Purpose::Screens { at } => stays(at, Role::Cannon) && gains_by(at, mv.to),
        Purpose::OpensFile { at } => {
            stays(at, Role::Chariot) && file_moves(after, at) >= file_moves(before, at) + 2
        }
        Purpose::CentresCannon => {
            is(Role::Cannon) && to == 2 && mv.to.palace() == Some(side) && mv.to.file() == 4
        }
        Purpose::JoinsSoldiers { .. } => {
            is(Role::Soldier) && has_neighbour(after, mv.to) && !has_neighbour(before, mv.from)
        }
        Purpose::Shelters => is(Role::General) && to < from,
        Purpose::Activates { piece } => {
            mover == Some(piece) && moves(after, mv.to).len() >= moves(before, mv.from).len() + 2
        }
        Purpose::Waits => mv.is_pass(),
    }
}
