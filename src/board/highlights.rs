//! The picked piece and where it can go, the last move, and the keyboard's cursor.

use bevy::prelude::*;

use super::{Hand, Place, keep_marks};
use crate::art::Art;
use crate::rules::Board;
use crate::ui::{Controls, Focus};
use janggi_rules::Point;

#[derive(Component, Default)]
pub struct Highlight;

pub fn show(
    mut commands: Commands,
    board: Res<Board>,
    hand: Res<Hand>,
    focus: Res<Focus>,
    controls: Res<Controls>,
    present: Query<(Entity, &Art, &Place), With<Highlight>>,
) {
    let role_at = |point| board.position.piece_at(point).map(|piece| piece.role);
    let mut marks: Vec<(Art, Point)> = Vec::new();
    if let Some(last) = board.last_move {
        let role = role_at(last.to);
        marks.extend(role.map(|role| (Art::MovedGlow(role), last.to)));
        if last.is_pass() {
            marks.push((Art::Passed, last.to));
        } else {
            marks.extend(role.map(|role| (Art::MovedRim(role), last.to)));
            marks.push((Art::Origin, last.from));
        }
    }
    if let Some(from) = hand.picked
        && let Some(picked) = board.position.piece_at(from)
    {
        marks.push((Art::Outline(picked), from));
        let mark_at = |to| board.position.piece_at(to).map_or(Art::Dot(picked.side), Art::Ring);
        marks.extend(board.destinations(from).map(|to| (mark_at(to), to)));
    }
    if focus.visible && focus.current(&controls).is_some_and(|control| control.is_board()) {
        marks.push((Art::Cursor, hand.cursor));
    }
    keep_marks(
        &mut commands,
        &present,
        marks.into_iter().map(|(art, point)| (art, point.into())).collect(),
    );
}
