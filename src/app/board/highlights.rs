//! The picked piece and where it can go, the last move, and the keyboard's cursor.

use bevy::prelude::*;

use super::{Place, keep_marks};
use crate::app::art::Art;
use crate::app::control::{Control, Controls, Focus};
use crate::app::input::picking::Hand;
use crate::app::play::Rules;
use crate::rules::Point;

#[derive(Component, Default)]
pub struct Highlight;

pub fn show(
    mut commands: Commands,
    rules: Res<Rules>,
    hand: Res<Hand>,
    focus: Res<Focus>,
    controls: Res<Controls>,
    present: Query<(Entity, &Art, &Place), With<Highlight>>,
) {
    let role_at = |point| rules.shown().position().piece_at(point).map(|piece| piece.role);
    let mut marks: Vec<(Art, Point)> = Vec::new();
    if let Some(last) = rules.last_move() {
        marks.push((Art::Brackets(last.piece.role), last.mv.to));
        marks.push((if last.mv.is_pass() { Art::Passed } else { Art::Origin }, last.mv.from));
    }
    if let Some(from) = hand.picked {
        marks.extend(role_at(from).map(|role| (Art::Outline(role), from)));
        marks.extend(
            rules.destinations(from).map(|to| (role_at(to).map_or(Art::Dot, Art::Ring), to)),
        );
    }
    if focus.visible && focus.current(&controls) == Some(Control::Board) {
        marks.push((Art::Cursor, hand.cursor));
    }
    keep_marks(
        &mut commands,
        &present,
        marks.into_iter().map(|(art, point)| (art, point.into())).collect(),
    );
}
