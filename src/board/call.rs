//! Check and checkmate, called out on the board where the words hide least.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Rect, Stroke, StrokeKind, vec2};

use super::BoardGeometry;
use crate::art::{BOARD_SIZE, CELL};
use crate::locale::Words;
use crate::palette::{ACCENT, BACKGROUND, DANGER};
use crate::rules::Board;
use crate::ui::{Layout, View, picture, strong};
use janggi_activity::BoardView;
use janggi_rules::Point;
use janggi_rules::bitboard::points;
use janggi_rules::geometry::path;

/// In board units. A call lies along three points of a rank.
const WIDEST: f32 = 2.9 * CELL.x;

pub fn show(
    board: Res<Board>,
    frame: Res<BoardGeometry>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(middle) = middle(&board) else { return };
    let (id, fill, ink, height) = if board.is_checkmate {
        ("call-checkmate", BACKGROUND, ACCENT, 84.0)
    } else {
        ("call-check", DANGER, Color32::WHITE, 68.0)
    };
    let unit = layout.board.width() / BOARD_SIZE.x;
    let (centre, height) = (frame.position(middle), height * unit);
    // Its size follows the board's, as the pieces' characters do.
    let call = strong(words.get(id), 0.6 * height / layout.text_scale, ink);
    let draw = picture(move |surface, _| {
        let width = (surface.width(&call) + 0.6 * height).min(WIDEST * unit);
        let plate = Rect::from_center_size(centre, vec2(width, height));
        let rim = Stroke::new(4.0 * unit, ink);
        surface.painter.rect(plate, height / 4.0, fill, rim, StrokeKind::Outside);
        surface.text(plate.shrink2(vec2(6.0 * unit, 0.0)), Align::Center, call.clone());
    });
    view.show(layout.board, draw);
}

/// The middle of the three points nearest the general that hold the least to see or to tap.
fn middle(board: &BoardView) -> Option<Point> {
    let (general, attackers) = board.check.as_ref()?;
    let worth = |point: Point| {
        let is_piece = board.position.piece_at(point).is_some();
        let is_marked = board.moves.iter().any(|mv| mv.to == point)
            || board.last_move.is_some_and(|mv| mv.from == point)
            || attackers.iter().any(|&from| points(path(from, *general)).any(|it| it == point));
        1000 * u32::from(is_piece) + 200 * u32::from(is_marked)
    };
    let middles = (0..10).flat_map(|rank| (1..8).filter_map(move |file| Point::new(file, rank)));
    middles.min_by_key(|middle| {
        let covered = (-1..=1).filter_map(|step| Point::new(middle.file() + step, middle.rank()));
        let away = [middle.file() - general.file(), middle.rank() - general.rank()];
        let distance: u32 = away.map(|steps| u32::from(steps.unsigned_abs()).pow(2)).iter().sum();
        covered.map(worth).sum::<u32>() + distance
    })
}
