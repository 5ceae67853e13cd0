//! The players' own arrows and circles. An arrow can be as large as the board, so the game paints
//! them from these measures, which are in board units, and keeps no texture of them.

use vello_cpu::kurbo::{Affine, Circle, Point, Stroke};

use super::canvas::{Canvas, polyline};
use super::colours::{BLACK, colour, of_shape};
use super::{Finish, Style, in_units};
use janggi_records::Colour;

pub const OPACITY: f32 = 0.9;
/// How far an arrow begins from its first point, and ends from its second.
pub const GAPS: [f32; 2] = [22.0, 6.0];
pub const SHAFT: f32 = 15.0;
/// The head's length, and half its width.
pub const HEAD: [f32; 2] = [44.0, 24.2];
pub const RADIUS: f32 = 47.0;
pub const RING: f32 = 9.0;

/// An arrow this many columns right and rows down, or a circle if that is none.
pub(crate) fn draw(span: [i8; 2], tint: Colour, style: Style, unit: f64) -> Canvas {
    let half = in_units(span) / 2.0;
    let mut canvas = Canvas::centred(half.x.abs() + 64.0, half.y.abs() + 64.0, unit);
    let is_print = style.finish == Finish::Print;
    let paint = if is_print { colour(BLACK, 0.6) } else { colour(of_shape(tint), OPACITY) };
    if span == [0, 0] {
        // Without colour, a ring must stand clear of the piece to be seen.
        let radius = f64::from(RADIUS) + if is_print { 10.0 } else { 0.0 };
        canvas.stroke(&Circle::new(Point::ZERO, radius), Stroke::new(RING.into()), paint);
        return canvas;
    }
    let reach = half.length() as f32;
    let (tail, tip) = (GAPS[0] - reach, reach - GAPS[1]);
    let side = [(tail, SHAFT / 2.0), (tip - HEAD[0], SHAFT / 2.0), (tip - HEAD[0], HEAD[1])];
    let other_side = side.into_iter().rev().map(|(x, y)| (x, -y));
    let corners = side.into_iter().chain([(tip, 0.0)]).chain(other_side);
    let mut arrow = polyline(corners.map(|(x, y)| (x.into(), y.into())));
    arrow.close_path();
    canvas.fill(&(Affine::rotate(half.atan2()) * arrow), paint);
    canvas
}
