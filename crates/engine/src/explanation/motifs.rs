//! Naming how a line wins a piece: by a fork, a pin, a skewer, a double attack or a trap.

use super::Gain;
use super::sequel::Sequel;
use crate::node::Ply;
use crate::tactics::{exchange, reach, threats};
use janggi_rules::bitboard::bit;
use janggi_rules::geometry::path;
use janggi_rules::{Move, Piece, Point, Position, Role};

/// How the capture at `index` comes about, and where the pieces of which one must fall stand at
/// the start of the line.
pub(super) fn name_capture(line: &Sequel, index: usize) -> (Gain, Vec<Point>) {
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
    // After a capture by another piece, the pin is only what happens next.
    let is_aimed = line.points(index) == 0 || capture.from == attack.to;
    if let Some(behind) = pinned_to(board, at).filter(|_| at == capture.to && is_aimed) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;
    use janggi_rules::Role::{Cannon, Chariot, General, Horse};
    use janggi_rules::{Game, RuleSet, Side};

    #[test]
    fn a_winning_line_is_named_by_its_motif() {
        let [cho, han] = [Side::Cho, Side::Han].map(|side| move |role| Piece::new(side, role));
        let point = |name: &str| name.parse().unwrap();
        let sequel = |fen: &str, moves: &str| {
            let moves = Vec::from_iter(moves.split(' ').map(|mv| mv.parse().unwrap()));
            Sequel::new(&Game::new(RuleSet::Federation, fen.parse().unwrap()), &moves, WIN)
        };
        let (by, taken) = (cho(Chariot), han(Horse));
        for (fen, moves, gain) in [
            (
                "5k3/9/9/n8/9/9/9/9/9/R2K5 w",
                "a1a7",
                Gain::Capture { by, taken, at: point("a7"), moves: 1, is_trade: false },
            ),
            (
                "9/4k4/1r7/9/9/2N6/9/9/9/3K5 w",
                "c5d7 e9e10 d7b8",
                Gain::Fork { by: cho(Horse), taken: han(Chariot), other: han(General) },
            ),
            (
                "5k3/9/9/5n3/9/9/9/9/9/3K4R w",
                "i1f1 f10e10 f1f7",
                Gain::Pin { by, taken, at: point("f7"), behind: han(General) },
            ),
            (
                "9/5k2n/9/9/9/9/9/9/9/R2K5 w",
                "a1a9 f9f10 a9i9",
                Gain::Skewer { by, taken, front: han(General) },
            ),
            (
                "5k3/9/9/2r6/9/9/5N3/9/9/3K1R3 w",
                "f4d5 f10e10 d5c7",
                Gain::DoubleAttack { by: cho(Horse), taken: han(Chariot), other: han(General) },
            ),
            (
                "c8/5k3/9/9/9/9/9/9/9/1R1K5 w",
                "b1a1 f9f8 a1a10",
                Gain::Trap { by, taken: han(Cannon), at: point("a10") },
            ),
        ] {
            let line = sequel(fen, moves);
            assert!(line.outcome(Side::Cho) > 0);
            assert_eq!(name_capture(&line, line.prizes(Side::Cho)[0]).0, gain);
        }
        let trade = sequel("r4k3/9/9/r8/9/9/9/9/9/R2K5 w", "a1a7 a10a7");
        assert_eq!(trade.outcome(Side::Cho), 0);
    }
}
