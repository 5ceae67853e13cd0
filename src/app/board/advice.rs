//! Marks that teach: an arrow for a suggested move, and what stood in a refused move's way.

use bevy::prelude::*;

use super::{Frame, Place, keep_marks};
use crate::app::art::Art;
use crate::app::flow::{Dialog, OpenDialog};
use crate::app::library::Review;
use crate::app::play::{Remark, Rules};
use crate::rules::bitboard::points;
use crate::rules::geometry::path;
use crate::rules::{Move, Point, Position, Refusal};

#[derive(Component, Default)]
pub struct Advice;

pub fn show(
    mut commands: Commands,
    rules: Res<Rules>,
    remark: Res<Remark>,
    review: Option<Res<Review>>,
    dialog: Res<OpenDialog>,
    frame: Res<Frame>,
    present: Query<(Entity, &Art, &Place), With<Advice>>,
) {
    let arrow = |mv: Move| match mv.is_pass() {
        true => (Art::Passed, mv.from.into()),
        false => frame.joining(mv.from, mv.to, Art::Arrow),
    };
    let marks = match (dialog.0, &*remark) {
        (Some(Dialog::Confirm(mv) | Dialog::Bikjang(mv)), _) => vec![arrow(mv)],
        (_, &Remark::Hint(mv)) if !rules.is_looking() => vec![arrow(mv)],
        (_, &Remark::Refused(refusal, Some(mv))) => {
            obstacles(rules.shown().position(), mv, refusal, &frame)
        }
        _ => Vec::from_iter(
            review.and_then(|it| it.fault_shown(&rules)).map(|(_, better)| arrow(better)),
        ),
    };
    keep_marks(&mut commands, &present, marks);
}

fn obstacles(position: &Position, mv: Move, refusal: Refusal, frame: &Frame) -> Vec<(Art, Place)> {
    let cross = |point: Point| (Art::Cross, point.into());
    let passed = points(path(mv.from, mv.to));
    match refusal {
        Refusal::BlockedLeg(point)
        | Refusal::BlockedLine(point)
        | Refusal::CannonOverCannon(point) => {
            vec![cross(point)]
        }
        Refusal::NoScreen => {
            passed.map(|point| (Art::Gap, point.into())).chain([cross(mv.to)]).collect()
        }
        Refusal::TooManyScreens => {
            passed.filter(|&point| position.piece_at(point).is_some()).map(cross).collect()
        }
        Refusal::LeavesCheck(attacker) => {
            let general = position.after(mv).general(position.turn());
            vec![
                (Art::Glow, attacker.into()),
                frame.joining(attacker, general, Art::Beam),
                cross(mv.to),
            ]
        }
        Refusal::GameOver | Refusal::NoPiece | Refusal::OpponentsPiece | Refusal::PassInCheck => {
            Vec::new()
        }
        _ => vec![cross(mv.to)],
    }
}
