//! Marks that teach: an arrow for a suggested move, and what stood in a refused move's way.

use bevy::prelude::*;

use super::{BoardGeometry, Place, keep_marks};
use crate::art::{Art, Drawn};
use crate::dialog_queue::{Dialog, Dialogs};
use crate::rules::Board;
use janggi_activity::Mark;

#[derive(Component, Default)]
pub struct Advice;

pub fn show(
    mut commands: Commands,
    board: Res<Board>,
    dialogs: Res<Dialogs>,
    frame: Res<BoardGeometry>,
    present: Query<(Entity, &Drawn, &Place), With<Advice>>,
) {
    let asked = match dialogs.front() {
        Some(Dialog::Question(question)) => question.subject(),
        _ => None,
    };
    let mut sprites = Vec::new();
    for mark in asked.map_or_else(|| board.marks.clone(), |mv| vec![Mark::Suggestion(mv)]) {
        match mark {
            Mark::Suggestion(mv) if mv.is_pass() => sprites.push((Art::Passed, mv.from.into())),
            Mark::Suggestion(mv) => sprites.push(frame.joining(mv.from, mv.to, Art::Arrow)),
            Mark::Warning(mv) if mv.is_pass() => sprites.push((Art::Passed, mv.from.into())),
            // Painted with the players' own arrows.
            Mark::Warning(_) => {}
            Mark::Obstacle(point) => sprites.push((Art::Cross, point.into())),
            Mark::Gap(point) => sprites.push((Art::Gap, point.into())),
            Mark::Named(point) => sprites.extend(
                board
                    .position
                    .piece_at(point)
                    .map(|piece| (Art::Pointer(piece.role), point.into())),
            ),
            Mark::Threat(mv) => sprites
                .extend([(Art::Glow, mv.from.into()), frame.joining(mv.from, mv.to, Art::Beam)]),
        }
    }
    keep_marks(&mut commands, &present, sprites);
}
