//! The game's colours.

use bevy_egui::egui::Color32;

use janggi_engine::review::Fault;
use janggi_records::Colour;
use janggi_rules::Side;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const BACKGROUND: Color32 = rgb(0x201c19);
pub const CARD: Color32 = rgb(0x2d2823);
pub const BUTTON: Color32 = rgb(0x3b342d);
pub const ACCENT: Color32 = rgb(0xe2b866);
pub const ALARM: Color32 = rgb(0x5c1f1b);
pub const DANGER: Color32 = rgb(0xdc1c10);
pub const CAUTION: Color32 = rgb(0x57401a);
pub const TEXT: Color32 = rgb(0xf3ead9);
pub const MUTED: Color32 = rgb(0xb3a793);
pub const FAINT: Color32 = rgb(0x7d7364);
pub const WOOD: Color32 = rgb(0xe4bb78);
pub const PAPER: Color32 = rgb(0xfff6d8);
pub const INK: Color32 = rgb(0x4a3114);
pub const CHO: Color32 = rgb(0x0b5c73);
pub const HAN: Color32 = rgb(0xb3261e);

pub const fn of_side(side: Side) -> Color32 {
    match side {
        Side::Cho => CHO,
        Side::Han => HAN,
    }
}

pub const fn of_fault(fault: Fault) -> Color32 {
    match fault {
        Fault::Mistake => rgb(0xffb347),
        Fault::Blunder => rgb(0xff7a6e),
    }
}

/// Each stands out from the wood, and from the others in lightness too.
pub const fn of_shape(colour: Colour) -> Color32 {
    match colour {
        Colour::Green => rgb(0x138a2e),
        Colour::Red => rgb(0xc4141c),
        Colour::Blue => rgb(0x0a35a8),
        Colour::Yellow => rgb(0xffe600),
    }
}
