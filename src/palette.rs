//! The game's colours.

use bevy::prelude::Resource;
use bevy_egui::egui::Color32;

use janggi_engine::review::Fault;
use janggi_picture::art::colours;
use janggi_records::Colour;
use janggi_rules::Side;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// What a colour of the interface is for. The `Theme` says which colour that is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Background,
    /// Behind a row of tools or tabs.
    Bar,
    Card,
    Button,
    /// Fills the one thing to do next.
    Gold,
    /// Text and lines that point to it.
    Accent,
    /// Behind whoever's turn it is, and the move that is shown.
    Current,
    Text,
    Muted,
    /// Lines, and what cannot be used.
    Faint,
    Good,
    Warning,
    Bad,
    Caution,
    Alarm,
    Fixed(Color32),
}

impl From<Color32> for Tint {
    fn from(colour: Color32) -> Tint {
        Tint::Fixed(colour)
    }
}

/// web/style.css has the same background and text.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    pub fn colour(self, tint: Tint) -> Color32 {
        let [dark, light] = match tint {
            Tint::Background => [0x201c19, 0xf4eee2],
            Tint::Bar => [0x181513, 0xebe3d3],
            Tint::Card => [0x2d2823, 0xfffdf8],
            Tint::Button => [0x3b342d, 0xe6dcc8],
            Tint::Gold => [0xe2b866, 0xe2b866],
            Tint::Accent => [0xe2b866, 0x7d5205],
            Tint::Current => [0x40331d, 0xf3dfae],
            Tint::Text => [0xf3ead9, 0x29211a],
            Tint::Muted => [0xb3a793, 0x655a4b],
            Tint::Faint => [0x7d7364, 0x968a77],
            Tint::Good => [0x6cc27a, 0x1f6b31],
            Tint::Warning => [0xffb347, 0x8f4a00],
            Tint::Bad => [0xff8a7e, 0xb3261e],
            Tint::Caution => [0x4a3716, 0xfbe3b0],
            Tint::Alarm => [0x5c1f1b, 0xfad3cd],
            Tint::Fixed(colour) => return colour,
        };
        rgb(if self == Theme::Light { light } else { dark })
    }
}

pub const DANGER: Color32 = rgb(colours::DANGER);
pub const WOOD: Color32 = rgb(colours::WOOD);
pub const PAPER: Color32 = rgb(colours::PAPER);
pub const INK: Color32 = rgb(colours::INK);
pub const CHO: Color32 = of_side(Side::Cho);
pub const HAN: Color32 = of_side(Side::Han);

pub const fn of_side(side: Side) -> Color32 {
    rgb(colours::of_side(side))
}

pub const fn of_fault(fault: Fault) -> Tint {
    match fault {
        Fault::Mistake => Tint::Warning,
        Fault::Blunder => Tint::Bad,
    }
}

pub const fn of_shape(colour: Colour) -> Color32 {
    rgb(colours::of_shape(colour))
}
