//! The picked piece and where it can go, the last move, and the keyboard's cursor.

use bevy::prelude::*;

use super::{Hand, Place, keep_marks};
use crate::art::{Art, Drawn};
use crate::rules::Board;
use crate::ui::{Controls, Focus};
use janggi_picture::art::last_move;
use janggi_rules::Point;

#[derive(Component, Default)]
pub struct Highlight;

pub fn show(
    mut commands: Commands,
    board: Res<Board>,
    hand: Res<Hand>,
    focus: Res<Focus>,
    controls: Res<Controls>,
    present: Query<(Entity, &Drawn, &Place), With<Highlight>>,
) {
    let mut marks: Vec<(Art, Point)> = Vec::new();
    if let Some(last) = board.last_move
        && let Some(moved) = board.position.piece_at(last.to)
    {
        marks = last_move(last, moved.role);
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
