//! What is wrong with a move that loses nothing by force.

use std::mem::discriminant;

use super::Flaw;
use super::facts::{
    faces_mate, file_reach, has_soldier_beside, mobility, moved, new_threat, rank_for,
};
use super::sequel::Sequel;
use crate::tactics::{captured, exchange, reach};
use janggi_rules::bitboard::{bit, points};
use janggi_rules::{Move, Piece, Position, Role};

/// The first that the move has and the better one has not. What the reply threatens comes before
/// how the pieces stand, and that before the reply's lesser points.
pub(super) fn flaw(played: &Sequel, better: &Sequel) -> Option<Flaw> {
    let position = played.position(0);
    let [mv, best] = [played, better].map(|line| line.steps[0].mv);
    let reply = played.steps.get(1).map(|step| step.mv);
    let (after, after_best) = (position.after(mv), position.after(best));
    let allowed = reply.and_then(|reply| {
        let is_sound = |it: &Position| it.play(reply).is_ok() && exchange(it, reply) >= 0;
        let takes = after_best.play(reply).is_ok() && captured(&after_best, reply) > 0;
        let anyway = (takes || is_sound(&after_best)).then(|| of_reply(&after_best, reply));
        first_unshared(
            is_sound(&after).then(|| of_reply(&after, reply))?,
            &anyway.unwrap_or_default(),
        )
    });
    let mut own = of_move(position, mv);
    own.retain(|flaw| match *flaw {
        Flaw::Blocks { at, .. } => {
            2 * mobility(&after_best, moved(at, best)) > mobility(position, at)
        }
        _ => true,
    });
    let own = first_unshared(own, &of_move(position, best));
    let exchanges = || {
        let (step, reply) = (played.steps[0], played.steps.get(1)?);
        let (piece, side) = (Piece::new(position.turn(), step.role), position.turn().opponent());
        let taken = Piece::new(side, step.victim?);
        (reply.mv.to == mv.to && best.to != mv.to).then_some(Flaw::Exchanges { piece, taken })
    };
    let costs_material = played.outcome(position.turn()) < better.outcome(position.turn()).min(0);
    let is_urgent = |it: &Flaw| match it {
        Flaw::MateThreat { .. } | Flaw::Check { .. } => true,
        Flaw::Attack { .. } => costs_material,
        _ => false,
    };
    exchanges().or(allowed.filter(is_urgent)).or(own).or(allowed)
}

fn first_unshared(flaws: Vec<Flaw>, others: &[Flaw]) -> Option<Flaw> {
    flaws.into_iter().find(|it| others.iter().all(|other| discriminant(it) != discriminant(other)))
}

/// What a legal move of the opponent's does, the worst first.
fn of_reply(position: &Position, reply: Move) -> Vec<Flaw> {
    let (after, mut flaws) = (position.after(reply), Vec::new());
    let Some(by) = position.piece_at(reply.from) else { return flaws };
    flaws.extend(
        after.checkers().filter_map(|from| Some(Flaw::Check { by: after.piece_at(from)? })),
    );
    flaws.extend(faces_mate(&after, 1).then_some(Flaw::MateThreat { by }));
    flaws.extend(new_threat(position, reply).and_then(|Move { from, to }| {
        Some(Flaw::Attack { by: after.piece_at(from)?, piece: after.piece_at(to)?, at: to })
    }));
    let [from, to] = [reply.from, reply.to].map(|point| rank_for(by.side, point));
    flaws.extend((to >= 5 && to > from).then_some(Flaw::Invasion { by, at: reply.to }));
    flaws
}

/// What a move does to its own side's pieces, the worst first.
fn of_move(position: &Position, mv: Move) -> Vec<Flaw> {
    let (side, after) = (position.turn(), position.after(mv));
    let Some(piece) = position.piece_at(mv.from).filter(|_| !mv.is_pass()) else {
        return vec![Flaw::Idles];
    };
    let own = |role| position.holding(Piece::new(side, role));
    let [from, to] = [mv.from, mv.to].map(|point| rank_for(side, point));
    let mut flaws = Vec::new();
    if piece.role == Role::General && to == 2 && from < to {
        flaws.push(Flaw::GeneralOut);
    }
    for at in points(own(Role::Cannon)) {
        let now = moved(at, mv);
        if mobility(position, at) > 0 && mobility(&after, now) == 0 {
            flaws.push(Flaw::NoScreen { at: now });
        }
    }
    let halves = |at, now| {
        let (had, has) = (mobility(position, at), mobility(&after, now));
        has < had && 2 * has <= had
    };
    for role in [Role::Horse, Role::Chariot, Role::Elephant] {
        let blocked = points(own(role) & !bit(mv.from)).filter(|&at| {
            // Taking the point that it could have gone to is not standing in its way.
            let takes_point = u32::from(reach(position, at) & bit(mv.to) != 0);
            halves(at, at) && mobility(position, at) - mobility(&after, at) > takes_point
        });
        flaws.extend(blocked.map(|at| Flaw::Blocks { piece: Piece::new(side, role), at }));
    }
    if piece.role == Role::Chariot && halves(mv.from, mv.to) && mobility(&after, mv.to) <= 5 {
        flaws.push(Flaw::ShutIn { at: mv.to });
    }
    let opponent = side.opponent();
    for at in points(after.holding(Piece::new(opponent, Role::Chariot))) {
        if file_reach(&after, opponent, at) >= file_reach(position, opponent, at) + 2 {
            flaws.push(Flaw::OpensFile { at });
        }
    }
    for at in points(own(Role::Soldier)) {
        let now = moved(at, mv);
        if has_soldier_beside(position, side, at) && !has_soldier_beside(&after, side, now) {
            flaws.push(Flaw::LoneSoldier { piece: Piece::new(side, Role::Soldier), at: now });
        }
    }
    if matches!(piece.role, Role::Horse | Role::Elephant) && to == 0 {
        flaws.push(Flaw::Retreats { piece });
    }
    flaws
}
