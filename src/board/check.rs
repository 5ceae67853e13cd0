//! Warnings: a general in check or checkmate with its attackers, and generals in bikjang.

use bevy::prelude::*;

use super::{BoardGeometry, Place, keep_marks};
use crate::art::{Art, Drawn};
use crate::rules::Board;

#[derive(Component, Default)]
pub struct Warning;

pub fn warn(
    mut commands: Commands,
    board: Res<Board>,
    frame: Res<BoardGeometry>,
    present: Query<(Entity, &Drawn, &Place), With<Warning>>,
) {
    let mut marks = Vec::new();
    if let Some((general, attackers)) = &board.check {
        marks.push((Art::Glow, Place::from(*general)));
        marks.extend(board.is_checkmate.then(|| (Art::MateStar, Place::from(*general))));
        marks.extend(attackers.iter().map(|&from| frame.joining(from, *general, Art::Beam)));
    }
    if let Some([Place(cho), Place(han)]) = board.bikjang.map(|points| points.map(Place::from)) {
        marks.push((Art::Standoff(cho.distance(han) as i8), Place(cho.midpoint(han))));
    }
    keep_marks(&mut commands, &present, marks);
}
