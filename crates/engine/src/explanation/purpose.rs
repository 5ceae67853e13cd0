//! What a good move is for.

use super::facts::{
    faces_mate, file_reach, has_soldier_beside, mobility, moved, moves_of, new_threat, rank_for,
};
use super::sequel::Sequel;
use super::{Prover, Purpose};
use crate::mate;
use crate::score::is_proved;
use crate::tactics::{captured, exchange, threats, winning_captures};
use janggi_rules::bitboard::{bit, points};
use janggi_rules::geometry::path;
use janggi_rules::{Move, Piece, Position, Role};

/// In the attacker's moves.
const SHORT_MATE: u32 = 2;
/// In moves of both sides. No piece is named that falls later.
const LATEST_CAPTURE: usize = 4;

/// Of the line's first move.
pub(crate) fn purpose(prover: &mut Prover, line: &Sequel) -> Purpose {
    let side = line.chooser();
    if let Some(win) = line.win(side) {
        return Purpose::Wins(win);
    }
    let evident = evident_purposes(line).first().copied();
    let mut prizes = line.prizes(side);
    let wins = line.outcome(side) > 0 && !is_proved(line.score);
    prizes.retain(|&index| wins && index <= LATEST_CAPTURE && line.exchange_at(index) > 0);
    // A far gain is not why one gets out of danger.
    let is_defence = matches!(
        evident,
        Some(
            Purpose::StopsMate
                | Purpose::AnswersCheck
                | Purpose::AnswersBikjang
                | Purpose::Saves { .. }
        )
    );
    prizes.retain(|&index| index == 0 || !is_defence && line.points(index) > line.points(0));
    let gain = prizes.into_iter().find_map(|index| prover.capture(line, index));
    match evident {
        Some(Purpose::StopsMate) => Purpose::StopsMate,
        _ => gain.map(Purpose::Wins).or(evident).unwrap_or(Purpose::Improves),
    }
}

/// What the better move does that the other does not.
pub(super) fn neglected(played: &Sequel, better: &Sequel) -> Option<Purpose> {
    let done = evident_purposes(played);
    let threatened = threats(played.position(1), played.chooser());
    let is_done = |it: &Purpose| {
        matches!(it, Purpose::Attacks { at, .. } if threatened.iter().any(|mv| mv.to == *at))
            || done.iter().any(|other| std::mem::discriminant(it) == std::mem::discriminant(other))
    };
    evident_purposes(better).into_iter().find(|it| !is_done(it) && *it != Purpose::Waits)
}

/// All that the line's first move can be seen to do, the most pressing first.
fn evident_purposes(line: &Sequel) -> Vec<Purpose> {
    let (node, mv, after) = (line.nodes[0], line.steps[0].mv, line.position(1));
    let position = &node.position;
    let mut found = Vec::new();
    if node.in_check {
        found.push(Purpose::AnswersCheck);
    } else if node.bikjang {
        found.extend((!line.nodes[1].bikjang).then_some(Purpose::AnswersBikjang));
    } else if !after.in_check() {
        // A check only puts a threat off.
        let stops = faces_mate(position, SHORT_MATE) && mate::distance(after, SHORT_MATE).is_none();
        found.extend(stops.then_some(Purpose::StopsMate));
        found.extend(saved(position, mv));
    }
    if mv.is_pass() {
        return vec![Purpose::Waits];
    }
    found.extend(position.piece_at(mv.to).map(|taken| Purpose::Takes { taken, at: mv.to }));
    found.extend(after.in_check().then_some(Purpose::Checks));
    found.extend(faces_mate(after, 1).then_some(Purpose::ThreatensMate));
    let at = new_threat(position, mv).map(|it| it.to).filter(|_| exchange(position, mv) >= 0);
    found.extend(at.and_then(|at| Some(Purpose::Attacks { target: after.piece_at(at)?, at })));
    found.extend(quiet_purposes(position, mv));
    found
}

/// The greatest piece that the opponent threatened to win, if the move makes it safe.
fn saved(position: &Position, mv: Move) -> Option<Purpose> {
    let left = winning_captures(&position.after(mv));
    let threatened = winning_captures(&position.after(position.pass()));
    let &(gain, Move { to: at, .. }) = threatened.iter().find(|(gain, capture)| {
        left.iter().all(|(still, it)| it.to != moved(capture.to, mv) && still < gain)
    })?;
    (gain > captured(position, mv)).then_some(Purpose::Saves { piece: position.piece_at(at)?, at })
}

fn quiet_purposes(position: &Position, mv: Move) -> Vec<Purpose> {
    let (side, after) = (position.turn(), position.after(mv));
    let Some(piece) = position.piece_at(mv.from) else { return Vec::new() };
    let others = |role| points(position.holding(Piece::new(side, role)) & !bit(mv.from));
    let gained = |at| points(moves_of(&after, at) & !moves_of(position, at));
    let [from, to] = [mv.from, mv.to].map(|point| rank_for(side, point));
    let mut found = Vec::new();
    match piece.role {
        Role::Chariot | Role::Horse | Role::Elephant if from == 0 && to > 0 => {
            found.push(Purpose::Develops { piece });
        }
        Role::Cannon if to == 2 && mv.to.file() == 4 => found.push(Purpose::CentresCannon),
        Role::Soldier => {
            let opens =
                |&at: &_| file_reach(&after, side, at) >= file_reach(position, side, at) + 2;
            let opened = others(Role::Chariot).filter(|at| at.file() != mv.to.file()).find(opens);
            found.extend(opened.map(|at| Purpose::OpensFile { at }));
        }
        _ => {}
    }
    let jumps = |&at: &_| gained(at).any(|to| path(at, to) & bit(mv.to) != 0);
    let screened = others(Role::Cannon).filter(|&at| mobility(&after, at) > mobility(position, at));
    found.extend(screened.filter(jumps).map(|at| Purpose::Screens { at }));
    for role in [Role::Horse, Role::Chariot, Role::Elephant] {
        let least = if role == Role::Chariot { 3 } else { 1 };
        let is_freed = |&at: &_| {
            mobility(&after, at) >= mobility(position, at) + least
                && gained(at).any(|to| path(at, to) & bit(mv.from) != 0)
        };
        let piece = Piece::new(side, role);
        found.extend(others(role).filter(is_freed).map(|at| Purpose::Frees { piece, at }));
    }
    let is_joined = has_soldier_beside(&after, side, mv.to);
    match piece.role {
        Role::Soldier if is_joined && !has_soldier_beside(position, side, mv.from) => {
            found.push(Purpose::JoinsSoldiers { piece });
        }
        Role::General if to < from => found.push(Purpose::Shelters),
        Role::General | Role::Guard | Role::Soldier => {}
        _ if mobility(&after, mv.to) >= mobility(position, mv.from) + 2 => {
            found.push(Purpose::Activates { piece });
        }
        _ => {}
    }
    found
}
