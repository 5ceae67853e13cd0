//! The drawings of crates/picture, as components and resources.

use bevy::prelude::*;

use janggi_picture::art::{self, Finish};
pub use janggi_picture::art::{Art, Picture, Stamp, diameter, stamp, wood};
use janggi_rules::Side;
use janggi_store::PieceSet;

/// In board units, as all of these are.
pub const CELL: Vec2 = Vec2::from_array(art::CELL);
/// From the first point to the last.
pub const GRID: Vec2 = Vec2::new(8.0 * CELL.x, 9.0 * CELL.y);
/// How far from its point a general reaches, with the rim or the cursor around it.
pub const REACH: f32 = 58.0;
pub const BOARD_SIZE: Vec2 = Vec2::new(940.0, 958.0);

/// What an entity on the board looks like.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub struct Drawn(pub Art);

/// How the player wants the board and the pieces drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub set: PieceSet,
    pub high_contrast: bool,
    /// The side whose pieces are upside down, for a player across the device.
    pub turned: Option<Side>,
}

impl From<Style> for art::Style {
    fn from(Style { set, high_contrast, turned }: Style) -> art::Style {
        let finish = if high_contrast { Finish::HighContrast } else { Finish::Wood };
        art::Style { set, finish, turned }
    }
}
