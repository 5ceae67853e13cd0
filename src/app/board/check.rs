//! Warnings: a general in check with its attackers, and generals in bikjang.

use bevy::prelude::*;

use super::{Frame, Place, keep_marks};
use crate::app::art::Art;
use crate::app::play::Rules;

#[derive(Component, Default)]
pub struct Warning;

pub fn warn(
    mut commands: Commands,
    rules: Res<Rules>,
    frame: Res<Frame>,
    present: Query<(Entity, &Art, &Place), With<Warning>>,
) {
    let position = rules.shown().position();
    let general = Place::from(position.general(position.turn())).0;
    let mut marks = Vec::new();
    if position.in_check() {
        marks.push((Art::Glow, Place(general)));
    }
    marks.extend(
        position
            .checkers()
            .map(|attacker| frame.joining(attacker, position.general(position.turn()), Art::Beam)),
    );
    if rules.shown().bikjang() {
        let other = Place::from(position.general(position.turn().opponent())).0;
        marks.push((Art::Standoff(general.distance(other) as i8), Place(general.midpoint(other))));
    }
    keep_marks(&mut commands, &present, marks);
}
