//! An octagonal ivory piece with its character or picture.

use vello_cpu::kurbo::{Affine, Circle, Point, Stroke};
use vello_cpu::peniko::Gradient;

use super::canvas::{Canvas, glyph, octagon};
use super::colours::{self, BLACK, Rgb, WHITE, colour};
use super::{Finish, PieceSet, Style, pictures};
use janggi_rules::{Piece, Role, Side};

const REGULAR_SCRIPT: &[u8] = include_bytes!("../../../../assets/fonts/pieces-han.ttf");
const CURSIVE_SCRIPT: &[u8] = include_bytes!("../../../../assets/fonts/pieces-cho.ttf");
const PLAIN_HANJA: &[u8] = include_bytes!("../../../../assets/fonts/pieces-hanja.ttf");
const HANGUL: &[u8] = include_bytes!("../../../../assets/fonts/pieces-hangul.ttf");
const IVORY: Rgb = 0xf6efdc;
const LIFT_SCALE: f64 = 1.15;
/// A few faint octagons pass for a blur, which would take longer than all the rest.
const SHADOW_LAYERS: u8 = 4;

/// In board units.
pub fn diameter(role: Role) -> f64 {
    match role {
        Role::General => 100.0,
        Role::Guard | Role::Soldier => 70.0,
        _ => 86.0,
    }
}

pub fn draw(piece: Piece, lifted: bool, style: Style, unit: f64) -> Canvas {
    let width = diameter(piece.role) * if lifted { LIFT_SCALE } else { 1.0 };
    let (drop, blur) = if lifted { (12.0, 7.0) } else { (4.5, 3.0) };
    let mut canvas =
        Canvas::centred(width / 2.0 + drop / 4.0 + blur, width / 2.0 + drop + blur, unit);

    for layer in (0..SHADOW_LAYERS).filter(|_| style.finish != Finish::Print) {
        let spread = blur * (1.0 - 2.0 * f64::from(layer) / f64::from(SHADOW_LAYERS));
        let shadow = Affine::translate((drop / 4.0, drop)) * octagon(width + 2.0 * spread);
        canvas.fill(&shadow, colour(0x2a1804, 0.07 + 0.05 * f32::from(layer)));
    }

    let face = octagon(width);
    let (mut ground, mut ink) = (IVORY, colours::of_side(piece.side));
    if style.finish != Finish::Wood {
        // One side is light on dark, and the other dark on light.
        (ground, ink) = match (style.finish, piece.side) {
            (Finish::Print, Side::Cho) => (BLACK, WHITE),
            (Finish::Print, Side::Han) => (WHITE, BLACK),
            (_, Side::Cho) => (0x002b55, WHITE),
            (_, Side::Han) => (WHITE, 0x9e0000),
        };
        canvas.fill(&face, colour(ground, 1.0));
        canvas.stroke(&face, Stroke::new(3.5), colour(BLACK, 1.0));
    } else {
        canvas.fill(&(Affine::translate((0.0, 2.6)) * &face), colour(0xb5a077, 1.0));
        let ivory = Gradient::new_linear((-width * 0.2, -width / 2.0), (width * 0.2, width / 2.0))
            .with_stops([colour(0xfffdf5, 1.0), colour(0xede1c3, 1.0)]);
        canvas.fill(&face, ivory);
        canvas.stroke(&octagon(width - 1.4), Stroke::new(1.4), colour(WHITE, 0.75));
        if style.set == PieceSet::Traditional || piece.side == Side::Han {
            canvas.stroke(&octagon(width * 0.9), Stroke::new(1.1), colour(0xcdbd96, 0.8));
        } else {
            // Where both sides share a script, a ring tells them apart without colour.
            canvas.stroke(
                &Circle::new(Point::ZERO, width * 0.435),
                Stroke::new(width * 0.04),
                colour(ink, 1.0),
            );
        }
    }

    let turn = Affine::scale(if style.turned == Some(piece.side) { -1.0 } else { 1.0 });
    let Some((font, characters, extent)) = script(style.set, piece.side) else {
        for (shape, inked) in pictures::drawing(piece.role) {
            canvas.fill(
                &(turn * Affine::scale(width * 0.0062) * shape),
                colour(if inked { ink } else { ground }, 1.0),
            );
        }
        return canvas;
    };
    let character = characters.chars().nth(piece.role as usize).unwrap_or_default();
    canvas.fill(&(turn * glyph(font, character, width * extent)), colour(ink, 1.0));
    canvas
}

/// The font, each role's character, and its size as a share of the piece's width.
fn script(set: PieceSet, side: Side) -> Option<(&'static [u8], &'static str, f64)> {
    Some(match (set, side) {
        (PieceSet::Traditional, Side::Cho) => (CURSIVE_SCRIPT, "楚車包馬象士卒", 0.70),
        (PieceSet::Traditional, Side::Han) => (REGULAR_SCRIPT, "漢車包馬象士兵", 0.63),
        (PieceSet::Hanja, Side::Cho) => (PLAIN_HANJA, "楚車包馬象士卒", 0.56),
        (PieceSet::Hanja, Side::Han) => (PLAIN_HANJA, "漢車包馬象士兵", 0.6),
        (PieceSet::Hangul, Side::Cho) => (HANGUL, "초차포마상사졸", 0.53),
        (PieceSet::Hangul, Side::Han) => (HANGUL, "한차포마상사병", 0.57),
        (PieceSet::Pictures, _) => return None,
    })
}
