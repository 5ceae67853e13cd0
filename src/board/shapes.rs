//! The players' own arrows and circles, and the red arrow of a mistake. They are painted over the
//! board, since an arrow can be as large as the board itself.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Stroke};

use super::{BoardGeometry, Hand};
use crate::art::BOARD_SIZE;
use crate::palette;
use crate::rules::Board;
use crate::ui::{Layout, View, picture};
use janggi_activity::Mark;
use janggi_picture::art::shapes::{GAPS, HEAD, OPACITY, RADIUS, RING, SHAFT};
use janggi_records::{Colour, Shape};

pub fn show(
    board: Res<Board>,
    hand: Res<Hand>,
    frame: Res<BoardGeometry>,
    layout: Res<Layout>,
    mut view: ResMut<View>,
) {
    let sketch = hand.sketch.zip(board.ink).map(|((from, to), colour)| Shape { from, to, colour });
    let warnings = board.marks.iter().filter_map(|&mark| match mark {
        Mark::Warning(mv) if !mv.is_pass() => {
            Some(Shape { from: mv.from, to: mv.to, colour: Colour::Red })
        }
        _ => None,
    });
    let strengths = board.shapes.iter().map(|&it| (it, OPACITY)).chain(sketch.map(|it| (it, 0.5)));
    let strengths = warnings.map(|it| (it, 1.0)).chain(strengths);
    let placed = |(shape, opacity): (Shape, f32)| {
        let colour = palette::of_shape(shape.colour).gamma_multiply(opacity);
        (frame.position(shape.from), frame.position(shape.to), colour)
    };
    let shapes: Vec<_> = strengths.map(placed).collect();
    if shapes.is_empty() {
        return;
    }
    let unit = layout.board.width() / BOARD_SIZE.x;
    let draw = picture(move |surface, _| {
        for &(from, to, colour) in &shapes {
            paint(&surface.painter, from, to, unit, colour);
        }
    });
    view.show(layout.board, draw);
}

/// An arrow, or a circle if it ends where it starts. `unit` is the points to a board unit.
pub fn paint(painter: &Painter, from: Pos2, to: Pos2, unit: f32, colour: Color32) {
    if from == to {
        painter.circle_stroke(from, RADIUS * unit, Stroke::new(RING * unit, colour));
        return;
    }
    let ahead = (to - from).normalized() * unit;
    let (tail, tip) = (from + GAPS[0] * ahead, to - GAPS[1] * ahead);
    let (neck, aside) = (tip - HEAD[0] * ahead, HEAD[1] * ahead.rot90());
    painter.line_segment([tail, neck], Stroke::new(SHAFT * unit, colour));
    let head = vec![tip, neck - aside, neck + aside];
    painter.add(egui::Shape::convex_polygon(head, colour, Stroke::NONE));
}
