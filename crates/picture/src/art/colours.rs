//! The board's colours, which are the same in every theme.

use vello_cpu::color::{AlphaColor, Srgb};

use janggi_records::Colour;
use janggi_rules::Side;

/// As `0xRRGGBB`.
pub type Rgb = u32;

pub const WHITE: Rgb = 0xffffff;
pub const BLACK: Rgb = 0x000000;
pub const DANGER: Rgb = 0xdc1c10;
pub const WOOD: Rgb = 0xe4bb78;
pub const PAPER: Rgb = 0xfff6d8;
pub const INK: Rgb = 0x4a3114;

pub const fn of_side(side: Side) -> Rgb {
    match side {
        Side::Cho => 0x0b5c73,
        Side::Han => 0xb3261e,
    }
}

/// Each stands out from the wood, and from the others in lightness too.
pub const fn of_shape(colour: Colour) -> Rgb {
    match colour {
        Colour::Green => 0x138a2e,
        Colour::Red => 0xc4141c,
        Colour::Blue => 0x0a35a8,
        Colour::Yellow => 0xffe600,
    }
}

pub(crate) fn colour(rgb: Rgb, alpha: f32) -> AlphaColor<Srgb> {
    let [_, red, green, blue] = rgb.to_be_bytes();
    AlphaColor::from_rgb8(red, green, blue).with_alpha(alpha)
}
