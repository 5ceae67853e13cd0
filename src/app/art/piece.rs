//! An octagonal ivory piece with its brushed character.

use bevy_egui::egui::Color32;
use vello_cpu::kurbo::{Affine, Point, Rect, Stroke};
use vello_cpu::peniko::Gradient;

use super::canvas::{Canvas, Picture, colour, glyph, octagon};
use crate::app::palette::{self, rgb};
use crate::rules::{Piece, Role, Side};

const REGULAR_SCRIPT: &[u8] = include_bytes!("../../../assets/fonts/pieces-han.ttf");
const CURSIVE_SCRIPT: &[u8] = include_bytes!("../../../assets/fonts/pieces-cho.ttf");
const LIFT_SCALE: f64 = 1.18;

/// In board units.
pub fn diameter(role: Role) -> f64 {
    match role {
        Role::General => 94.0,
        Role::Guard | Role::Soldier => 60.0,
        _ => 77.0,
    }
}

pub fn paint(piece: Piece, lifted: bool, unit: f64) -> Picture {
    let width = diameter(piece.role) * if lifted { LIFT_SCALE } else { 1.0 };
    let (drop, blur) = if lifted { (13.0, 8.0) } else { (5.0, 3.0) };
    let reach = width / 2.0 + drop + 2.5 * blur;
    let mut canvas = Canvas::centred(reach, reach, unit);

    canvas.0.set_paint(colour(rgb(0x2a1804), 0.62));
    let shadow = Rect::from_center_size((drop * 0.25, drop), (width, width));
    canvas.0.fill_blurred_rounded_rect(&shadow, (width * 0.42) as f32, blur as f32, false);

    let face = octagon(width);
    canvas.fill(&(Affine::translate((0.0, 2.6)) * &face), colour(rgb(0xb5a077), 1.0));
    let ivory = Gradient::new_linear((-width * 0.2, -width / 2.0), (width * 0.2, width / 2.0))
        .with_stops([colour(rgb(0xfffdf5), 1.0), colour(rgb(0xede1c3), 1.0)]);
    canvas.fill(&face, ivory);
    canvas.stroke(&octagon(width - 1.4), Stroke::new(1.4), colour(Color32::WHITE, 0.75));
    canvas.stroke(&octagon(width * 0.86), Stroke::new(1.1), colour(rgb(0xcdbd96), 0.8));

    // The cursive font's strokes are too thin for a piece.
    let (font, characters, extent, thickening) = match piece.side {
        Side::Cho => (CURSIVE_SCRIPT, ['楚', '车', '包', '马', '象', '士', '卒'], 0.66, 0.026),
        Side::Han => (REGULAR_SCRIPT, ['漢', '車', '包', '馬', '象', '士', '兵'], 0.57, 0.014),
    };
    let character = glyph(font, characters[piece.role as usize], Point::ZERO, width * extent);
    let ink = colour(palette::of_side(piece.side), 1.0);
    canvas.fill(&character, ink);
    canvas.stroke(&character, Stroke::new(width * thickening), ink);
    canvas.finish()
}
