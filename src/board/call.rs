//! Check, called out on the board where the word hides least.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Rect, Stroke, StrokeKind, vec2};

use super::{BoardGeometry, Place};
use crate::art::CELL;
use crate::locale::Words;
use crate::palette::DANGER;
use crate::rules::Board;
use crate::ui::{Layout, View, picture, strong};
use janggi_activity::{BoardView, Mark};
use janggi_rules::Point;

/// In board units. A call lies along three points of a rank, clear of the rims around them.
const LARGEST: Vec2 = Vec2::new(2.7 * CELL.x, 60.0);

pub fn show(
    board: Res<Board>,
    frame: Res<BoardGeometry>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(middle) = middle(&board) else { return };
    let unit = frame.unit / layout.pixels_per_point;
    let (centre, height) = (frame.position(middle), LARGEST.y * unit);
    // Its size follows the board's, as the pieces' characters do.
    let call = strong(words.get("call-check"), 0.66 * height / layout.text_scale, Color32::WHITE);
    let draw = picture(move |surface, _| {
        let width = (surface.width(&call) + 0.6 * height).min(LARGEST.x * unit);
        let plate = Rect::from_center_size(centre, vec2(width, height));
        let rim = Stroke::new(3.0 * unit, Color32::WHITE);
        surface.painter.rect(plate, height / 4.0, DANGER, rim, StrokeKind::Outside);
        surface.text(plate.shrink2(vec2(6.0 * unit, 0.0)), Align::Center, call.clone());
    });
    view.show(layout.board, draw);
}

/// The middle of the three points nearest the general that hold the least to see or to tap.
fn middle(board: &BoardView) -> Option<Point> {
    let (general, attackers) = board.check.as_ref().filter(|_| !board.is_checkmate)?;
    let advice = board.marks.iter().filter_map(|mark| match mark {
        Mark::Suggestion(mv) | Mark::Warning(mv) | Mark::Threat(mv) => Some((mv.from, mv.to)),
        Mark::Obstacle(_) | Mark::Gap(_) | Mark::Named(_) => None,
    });
    let lines: Vec<_> = attackers.iter().map(|&from| (from, *general)).chain(advice).collect();
    let worth = |point: Point| {
        let is_piece = board.position.piece_at(point).is_some();
        let is_marked = board.moves.iter().any(|mv| mv.to == point)
            || board.last_move.is_some_and(|mv| mv.from == point);
        let is_on_line = lines.iter().any(|&line| distance_to(line, point) < 0.75);
        let is_in_glow = Place::from(point).0.distance(Place::from(*general).0) < 1.5;
        4000 * u32::from(is_piece)
            + 1000 * u32::from(is_marked)
            + 200 * u32::from(is_on_line || is_in_glow)
    };
    let middles = (0..10).flat_map(|rank| (1..8).filter_map(move |file| Point::new(file, rank)));
    middles.min_by_key(|middle| {
        let covered = (-1..=1).filter_map(|step| Point::new(middle.file() + step, middle.rank()));
        let away = [middle.file() - general.file(), middle.rank() - general.rank()];
        let distance: u32 = away.map(|steps| u32::from(steps.unsigned_abs()).pow(2)).iter().sum();
        covered.map(worth).sum::<u32>() + distance
    })
}

/// In files and ranks. A horse's or an elephant's line runs between the points.
fn distance_to((from, to): (Point, Point), point: Point) -> f32 {
    let [from, to, point] = [from, to, point].map(|it| Place::from(it).0);
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(1.0);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}
