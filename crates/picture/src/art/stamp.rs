//! The seal that is stamped on a finished game.

use vello_cpu::kurbo::{Affine, Point, Rect, Stroke};

use super::canvas::{Canvas, Picture, glyph};
use super::colours::{Rgb, colour};

const BRUSH: &[u8] = include_bytes!("../../../../assets/fonts/stamps.ttf");
const PALE: Rgb = 0xfdf3e1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stamp {
    Won,
    Lost,
    Drawn,
}

/// An upright square, `pixels` wide.
pub fn stamp(kind: Stamp, pixels: f32) -> Picture {
    let (character, ground) = match kind {
        Stamp::Won => ('勝', 0xb3261e),
        Stamp::Lost => ('敗', 0x4a5560),
        Stamp::Drawn => ('和', 0x77603f),
    };
    let side = f64::from(pixels).round().max(1.0);
    let mut canvas = Canvas::new(side, side);
    // It is drawn 100 wide. A clear pixel around it keeps its edges smooth when it is rotated.
    let scale = (side - 2.0).max(1.0) / 100.0;
    canvas.view = Affine::scale(scale).then_translate((side / 2.0, side / 2.0).into());
    let square = |width: f64, radius: f64| {
        Rect::from_center_size(Point::ZERO, (width, width)).to_rounded_rect(radius)
    };
    canvas.fill(&square(100.0, 11.0), colour(ground, 1.0));
    canvas.stroke(&square(89.0, 6.5), Stroke::new(2.2), colour(PALE, 1.0));
    canvas.stroke(&square(82.0, 3.5), Stroke::new(1.1), colour(PALE, 1.0));
    canvas.fill(&glyph(BRUSH, character, 64.0), colour(PALE, 1.0));
    canvas.rasterise()
}
