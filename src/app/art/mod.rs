//! The board, the pieces and the marks as vector drawings, rasterised for the exact size on
//! screen so that they are sharp at any size and pixel ratio.
//!
//! Drawings are in board units: a cell is 100 wide and 92 high.

mod board;
mod canvas;
mod marks;
mod pictures;
mod piece;

use bevy::prelude::*;

use crate::rules::{Piece, Role, Side};
use crate::store::{Notation, PieceSet};
pub use board::point_pixel;
pub use canvas::Picture;
pub use piece::diameter;

pub const CELL: Vec2 = Vec2::new(100.0, 92.0);
pub const MARGIN: Vec2 = Vec2::new(70.0, 65.0);
pub const BOARD_SIZE: Vec2 =
    Vec2::new(8.0 * CELL.x + 2.0 * MARGIN.x, 9.0 * CELL.y + 2.0 * MARGIN.y);

/// How the player wants the board and the pieces drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub set: PieceSet,
    pub high_contrast: bool,
    /// The side whose pieces are upside down, for a player across the device.
    pub turned: Option<Side>,
}

/// What an entity on the board looks like.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Sprite)]
pub enum Art {
    Board {
        flipped: bool,
        notation: Notation,
    },
    Piece(Piece),
    Lifted(Piece),
    /// Around the picked piece.
    Outline(Role),
    /// On a point that it can move to.
    Dot,
    /// Around a piece that it can capture.
    Ring(Role),
    /// Around the piece that moved last.
    Brackets(Role),
    /// Where that piece came from.
    Origin,
    /// Around a general that passed.
    Passed,
    /// Under a general in check.
    Glow,
    /// From an attacker to the general, this many columns right and rows down on screen.
    Beam(IVec2),
    /// Between generals in bikjang, this many rows apart.
    Standoff(i8),
    Cursor,
    /// Along a suggested move, this many columns right and rows down on screen.
    Arrow(IVec2),
    /// On what stands in a refused move's way.
    Cross,
    /// Where a cannon lacked a piece to jump.
    Gap,
}

impl Art {
    /// Draws it with `unit` pixels to a board unit.
    pub fn paint(self, unit: f32, style: Style) -> Picture {
        let unit = f64::from(unit);
        match self {
            Art::Board { flipped, notation } => {
                board::paint(flipped, notation, style.high_contrast, unit)
            }
            Art::Piece(piece) => piece::paint(piece, false, style, unit),
            Art::Lifted(piece) => piece::paint(piece, true, style, unit),
            Art::Outline(role) => marks::outline(role, unit),
            Art::Dot => marks::dot(unit),
            Art::Ring(role) => marks::ring(role, unit),
            Art::Brackets(role) => marks::brackets(role, unit),
            Art::Origin => marks::dashed_circle(30.0, unit),
            Art::Passed => marks::dashed_circle(58.0, unit),
            Art::Glow => marks::glow(unit),
            Art::Beam(span) => marks::beam(span.as_vec2() * CELL, unit),
            Art::Standoff(rows) => marks::standoff(f64::from(rows) * f64::from(CELL.y), unit),
            Art::Arrow(span) => marks::arrow(span.as_vec2() * CELL, unit),
            Art::Cross => marks::cross(unit),
            Art::Gap => marks::gap(unit),
            Art::Cursor => marks::cursor(unit),
        }
    }

    /// Higher is drawn on top.
    pub fn layer(self) -> f32 {
        match self {
            Art::Board { .. } => 0.0,
            Art::Glow | Art::Origin => 1.0,
            Art::Beam(_) | Art::Standoff(_) => 2.0,
            Art::Piece(_) => 3.0,
            Art::Brackets(_) | Art::Passed => 4.0,
            Art::Outline(_) | Art::Dot | Art::Ring(_) => 5.0,
            Art::Arrow(_) | Art::Cross | Art::Gap => 5.5,
            Art::Cursor => 6.0,
            Art::Lifted(_) => 7.0,
        }
    }
}
