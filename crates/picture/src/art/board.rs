//! The parts of the board. None is as large as the board, so a sharper screen costs little more.

use vello_cpu::kurbo::{Affine, Circle, Line, Rect, Shape, Stroke};

use super::canvas::{Canvas, Picture, writing};
use super::colours::{Rgb, WHITE, WOOD, colour};
use super::{Finish, Style};

/// Of the coordinates. The game's own bold text is set in it too.
pub static COMMON_BOLD: &[u8] = include_bytes!("../../../../assets/fonts/common-bold.ttf");
const LETTERS: [&str; 9] = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
const NUMBERS: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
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
            let [_, red, green, blue] = WOOD.to_be_bytes();
            rgba.extend([channel(red, 0.85), channel(green, 1.1), channel(blue, 1.2), u8::MAX]);
        }
    }
    Picture { size: GRAIN, rgba }
}

/// Covers the top left corner of the wood, to round it.
pub fn corner(unit: f64) -> Canvas {
    let radius = (CORNER_RADIUS * unit).round().max(1.0);
    let mut canvas = Canvas::new(radius, radius);
    let mut outside = Rect::new(0.0, 0.0, radius, radius).to_path(0.1);
    outside.extend(Circle::new((radius, radius), radius).to_path(0.02).reverse_subpaths());
    canvas.fill(&outside, colour(WHITE, 1.0));
    canvas
}

/// The widths of the inner lines and of the border, in whole pixels.
pub fn line_widths(style: Style, unit: f32) -> [f32; 2] {
    let weight = if style.finish == Finish::Wood { 1.0 } else { 1.8 };
    let thin = (1.9 * weight * unit).round().max(1.0);
    [thin, (3.8 * weight * unit).round().max(thin + 1.0)]
}

/// Each line's two ends as a column and a row, and whether it is part of the border.
pub fn lines() -> impl Iterator<Item = ([(u8, u8); 2], bool)> {
    let files = (0..9).map(|x| ([(x, 0), (x, 9)], x % 8 == 0));
    files.chain((0..10).map(|y| ([(0, y), (8, y)], y % 9 == 0)))
}

/// Each palace's top left and bottom right point, as a column and a row.
pub const PALACES: [[(u8, u8); 2]; 2] = [[(3, 0), (5, 2)], [(3, 7), (5, 9)]];

/// Korean records count columns 1 to 9 from file a.
pub fn file_name(file: u8, in_digits: bool) -> &'static str {
    (if in_digits { &NUMBERS[1..] } else { &LETTERS[..] })[usize::from(file)]
}

/// They count rows 1 to 9 and 0 from Han's side.
pub fn rank_name(rank: u8, in_digits: bool) -> &'static str {
    NUMBERS[usize::from(if in_digits { (10 - rank) % 10 } else { rank + 1 })]
}

/// The diagonals of a palace that is `size` pixels from the outside of one line to another's.
pub fn palace(size: [u32; 2], style: Style, unit: f64) -> Canvas {
    let width = f64::from(line_widths(style, unit as f32)[0]);
    let mut canvas = Canvas::new(size[0].into(), size[1].into());
    let ends = Rect::new(0.0, 0.0, size[0].into(), size[1].into()).inset(-width / 2.0);
    for (from, to) in [(ends.x0, ends.x1), (ends.x1, ends.x0)] {
        let diagonal = Line::new((from, ends.y0), (to, ends.y1));
        canvas.stroke(&diagonal, Stroke::new(width), colour(style.ink(), 1.0));
    }
    canvas
}

/// A file's or rank's name, up to `height` pixels high. Two digits are squeezed to a square.
pub fn coordinate(text: &str, height: u16, ink: Rgb) -> Canvas {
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
    canvas
}
