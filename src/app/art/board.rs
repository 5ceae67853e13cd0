//! The wooden board, its lines and its coordinates.

use bevy::math::Vec2;
use bevy_egui::egui::Color32;
use vello_cpu::kurbo::{BezPath, Line, Point, Rect, Stroke};

use super::canvas::{Canvas, Picture, colour, glyph};
use super::{BOARD_SIZE, CELL, MARGIN};
use crate::app::assets::COMMON_REGULAR;
use crate::app::palette::{INK, WOOD, rgb};
use crate::store::Notation;

const PAPER: Color32 = rgb(0xfff6d8);
const GRAIN_LINES: u32 = 260;

/// The whole pixel, from the board's corner, for a place in columns and rows on screen.
pub fn point_pixel(place: Vec2, unit: f32) -> Vec2 {
    ((MARGIN + place * CELL) * unit).round()
}

pub fn paint(flipped: bool, notation: Notation, high_contrast: bool, unit: f64) -> Picture {
    let size = (BOARD_SIZE * unit as f32).round().as_dvec2();
    let mut canvas = Canvas::new(size.x, size.y);
    let slab = Rect::new(0.0, 0.0, size.x, size.y).to_rounded_rect(16.0 * unit);
    let (ground, ink, weight) =
        if high_contrast { (PAPER, Color32::BLACK, 1.8) } else { (WOOD, INK, 1.0) };
    canvas.fill(&slab, colour(ground, 1.0));
    if !high_contrast {
        grain(&mut canvas, size.x, size.y, unit);
    }
    lines(&mut canvas, ink, weight, unit);
    coordinates(&mut canvas, flipped, notation, ink, unit);
    canvas.finish()
}

/// Long faint streaks, the same on every run. They keep clear of the rounded corners.
fn grain(canvas: &mut Canvas, width: f64, height: f64, unit: f64) {
    let mut state: u32 = 0x4a41_4e47;
    let mut random = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(state >> 8) / f64::from(1 << 24)
    };
    for index in 0..GRAIN_LINES {
        let x = 24.0 * unit + random() * (width - 48.0 * unit);
        let (top, bottom) = ((1.2 * random() - 0.7) * height, (1.7 - 1.2 * random()) * height);
        let mut sway = || x + (random() - 0.5) * 12.0 * unit;
        let mut streak = BezPath::new();
        streak.move_to((sway(), top));
        streak.curve_to(
            (sway(), top * 0.7 + bottom * 0.3),
            (sway(), top * 0.3 + bottom * 0.7),
            (sway(), bottom),
        );
        let thickness = if index % 4 == 0 { 6.0 + 16.0 * random() } else { 0.8 + 2.5 * random() };
        let tint = if index % 3 == 0 { rgb(0xf7dca6) } else { rgb(0xb9843f) };
        canvas.stroke(
            &streak,
            Stroke::new(thickness * unit),
            colour(tint, (0.02 + 0.035 * random()) as f32),
        );
    }
}

fn at(column: f32, row: f32, unit: f64) -> Point {
    let pixel = point_pixel(Vec2::new(column, row), unit as f32).as_dvec2();
    Point::new(pixel.x, pixel.y)
}

fn lines(canvas: &mut Canvas, ink: Color32, weight: f64, unit: f64) {
    let thin = (1.7 * weight * unit).round().max(1.0);
    let thick = (3.6 * weight * unit).round().max(thin + 1.0);
    let mut line = |from: (f32, f32), to: (f32, f32), width: f64| {
        // An odd width is centred on a pixel, an even one between two.
        let shift = (width % 2.0 / 2.0, width % 2.0 / 2.0);
        let line = Line::new(at(from.0, from.1, unit) + shift, at(to.0, to.1, unit) + shift);
        canvas.stroke(
            &line,
            Stroke::new(width).with_caps(vello_cpu::kurbo::Cap::Square),
            colour(ink, 1.0),
        );
    };
    for column in 0..9u8 {
        line(
            (column.into(), 0.0),
            (column.into(), 9.0),
            if column % 8 == 0 { thick } else { thin },
        );
    }
    for row in 0..10u8 {
        line((0.0, row.into()), (8.0, row.into()), if row % 9 == 0 { thick } else { thin });
    }
    for top in [0.0, 7.0] {
        line((3.0, top), (5.0, top + 2.0), thin);
        line((5.0, top), (3.0, top + 2.0), thin);
    }
}

/// Korean records count columns 1 to 9 from file a, and rows 1 to 9 and 0 from Han's side.
fn coordinates(canvas: &mut Canvas, flipped: bool, notation: Notation, ink: Color32, unit: f64) {
    let height = (13.5 * unit).max(6.0);
    let mut label = |text: String, centre: Point| {
        for (index, character) in (0u8..).zip(text.chars()) {
            let shift = (f64::from(index) - (text.len() - 1) as f64 / 2.0) * height * 0.7;
            let size = if "ace".contains(character) { 0.75 * height } else { height };
            canvas.fill(
                &glyph(COMMON_REGULAR, character, centre + (shift, 0.0), size),
                colour(ink, 0.85),
            );
        }
    };
    let is_korean = notation == Notation::Korean;
    for column in 0..9u8 {
        let file = if flipped { 8 - column } else { column };
        let name = char::from(if is_korean { b'1' } else { b'a' } + file);
        label(name.into(), Point::new(at(column.into(), 0.0, unit).x, 4.0 * unit + height * 0.6));
    }
    for row in 0..10u8 {
        let rank = if flipped { row + 1 } else { 10 - row };
        let number = if is_korean { (11 - rank) % 10 } else { rank };
        label(
            number.to_string(),
            Point::new(8.0 * unit + height / 2.0, at(0.0, row.into(), unit).y),
        );
    }
}
