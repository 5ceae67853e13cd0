//! The parts of the board. None is as large as the board, so a sharper screen costs little more.

use bevy::math::UVec2;
use bevy_egui::egui::Color32;
use vello_cpu::kurbo::{Affine, Circle, Line, Rect, Shape, Stroke};
use vello_cpu::peniko::Fill;

use super::Style;
use super::canvas::{Canvas, Picture, colour, writing};
use crate::assets::COMMON_BOLD;
use crate::palette::WOOD;

/// Grain is soft and runs down the board, so this much can be stretched over any screen.
const GRAIN: [usize; 2] = [512, 24];
const CORNER_RADIUS: f64 = 16.0;
/// The heights of the font's digits and of its tallest letters, in ems.
const DIGIT_HEIGHT: f64 = 0.75;
const LETTER_HEIGHT: f64 = 0.8;

/// Streaks of three widths, the same on every run, which sway and fade along their length.
pub fn wood() -> Picture {
    let [width, height] = GRAIN;
    let mut random = fastrand::Rng::with_seed(0x4a41_4e47);
    let knots: [f32; 256] = std::array::from_fn(|_| random.f32() * 2.0 - 1.0);
    let noise = |at: f32| {
        let (index, part) = (at as usize, at - (at as usize) as f32);
        knots[index % 256] * (1.0 - part) + knots[(index + 1) % 256] * part
    };
    let mut rgba = Vec::with_capacity(4 * width * height);
    for row in 0..height {
        for column in 0..width {
            let (x, y) = (column as f32, row as f32);
            let x = x + 8.0 + 2.5 * noise(x / 90.0 + y / 9.0);
            let fine = noise(x / 1.3) * (0.6 + 0.4 * noise(x / 7.0 + y / 6.0));
            let shade = 2.4 * noise(x / 31.0) + 2.2 * noise(x / 6.0 + 99.0) + 4.2 * fine;
            let channel = |base: u8, gain: f32| (f32::from(base) + 0.5 + shade * gain) as u8;
            let [red, green, blue] = [WOOD.r(), WOOD.g(), WOOD.b()];
            rgba.extend([channel(red, 0.85), channel(green, 1.1), channel(blue, 1.2), u8::MAX]);
        }
    }
    Picture { size: GRAIN, rgba }
}

/// Covers the top left corner of the wood, to round it.
pub fn corner(unit: f64) -> Picture {
    let radius = (CORNER_RADIUS * unit).round().max(1.0);
    let mut canvas = Canvas::new(radius, radius);
    let mut outside = Rect::new(0.0, 0.0, radius, radius).to_path(0.1);
    outside.extend(Circle::new((radius, radius), radius).path_elements(0.02));
    canvas.0.set_fill_rule(Fill::EvenOdd);
    canvas.fill(&outside, colour(Color32::WHITE, 1.0));
    canvas.finish()
}

/// The widths of the inner lines and of the border, in whole pixels.
pub fn line_widths(style: Style, unit: f32) -> [f32; 2] {
    let weight = if style.high_contrast { 1.8 } else { 1.0 };
    let thin = (1.9 * weight * unit).round().max(1.0);
    [thin, (3.8 * weight * unit).round().max(thin + 1.0)]
}

/// The diagonals of a palace that is `size` pixels from the outside of one line to another's.
pub fn palace(size: UVec2, style: Style, unit: f64) -> Picture {
    let width = f64::from(line_widths(style, unit as f32)[0]);
    let mut canvas = Canvas::new(size.x.into(), size.y.into());
    let ends = Rect::new(0.0, 0.0, size.x.into(), size.y.into()).inset(-width / 2.0);
    for (from, to) in [(ends.x0, ends.x1), (ends.x1, ends.x0)] {
        let diagonal = Line::new((from, ends.y0), (to, ends.y1));
        canvas.stroke(&diagonal, Stroke::new(width), colour(style.ink(), 1.0));
    }
    canvas.finish()
}

/// A file's or rank's name, up to `height` pixels high. Two digits are squeezed to a square.
pub fn coordinate(text: &str, height: u16, ink: Color32) -> Picture {
    let height = f64::from(height);
    let tallest = if text.starts_with(char::is_numeric) { DIGIT_HEIGHT } else { LETTER_HEIGHT };
    let outline = writing(COMMON_BOLD, text, height / tallest);
    let bounds = outline.bounding_box();
    let squeeze = (height / bounds.width()).min(1.0);
    // An even width keeps the middle between two pixels, where sprites are placed.
    let size = (2.0 * (bounds.width() * squeeze / 2.0).ceil(), bounds.height().ceil());
    let mut canvas = Canvas::new(size.0, size.1);
    let placed = Affine::translate((-bounds.center().x, -bounds.y1))
        .then_scale_non_uniform(squeeze, 1.0)
        .then_translate((size.0 / 2.0, size.1).into());
    canvas.fill(&(placed * outline), colour(ink, 0.9));
    canvas.finish()
}
