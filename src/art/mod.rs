//! The board, the pieces and the marks as vector drawings, rasterised for the exact size on
//! screen so that they are sharp at any size and pixel ratio.
//!
//! Drawings are in board units: a cell is 100 wide and 92 high.

mod board;
mod canvas;
mod marks;
mod pictures;
mod piece;
mod stamp;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::palette::INK;
pub use board::{line_widths, wood};
pub use canvas::Picture;
use janggi_rules::{Piece, Role, Side};
use janggi_store::PieceSet;
pub use piece::diameter;
pub use stamp::{Stamp, stamp};

pub const CELL: Vec2 = Vec2::new(100.0, 92.0);
/// From the first point to the last.
pub const GRID: Vec2 = Vec2::new(8.0 * CELL.x, 9.0 * CELL.y);
/// How far from its point a general reaches, with the rim or the cursor around it.
pub const REACH: f32 = 58.0;
pub const BOARD_SIZE: Vec2 = Vec2::new(940.0, 958.0);

/// How the player wants the board and the pieces drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub set: PieceSet,
    pub high_contrast: bool,
    /// The side whose pieces are upside down, for a player across the device.
    pub turned: Option<Side>,
}

impl Style {
    /// Of the board's lines and coordinates.
    pub fn ink(self) -> Color32 {
        if self.high_contrast { Color32::BLACK } else { INK }
    }
}

/// What an entity on the board looks like.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Sprite)]
pub enum Art {
    /// Rounds the board's top left corner. It is white, to be tinted as the background.
    Corner,
    /// The diagonals of a palace of this size in pixels.
    Palace(UVec2),
    /// A file's or rank's name, and the height of a digit in pixels.
    Coordinate(&'static str, u16),
    Piece(Piece),
    Lifted(Piece),
    /// Around the picked piece.
    Outline(Piece),
    /// On a point that it can move to, in its side's colour.
    Dot(Side),
    /// Around a piece that it can capture.
    Ring(Piece),
    /// Around the piece that moved last.
    MovedRim(Role),
    /// Under that rim.
    MovedGlow(Role),
    /// Where that piece came from.
    Origin,
    /// Around a general that passed.
    Passed,
    /// Under a general in check or checkmate.
    Glow,
    /// Behind a general that is checkmated.
    MateStar,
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
    /// Around the piece that a lesson names.
    Pointer(Role),
}

impl Art {
    /// Draws it with `unit` pixels to a board unit.
    pub fn paint(self, unit: f32, style: Style) -> Picture {
        let unit = f64::from(unit);
        match self {
            Art::Corner => board::corner(unit),
            Art::Palace(size) => board::palace(size, style, unit),
            Art::Coordinate(text, height) => board::coordinate(text, height, style.ink()),
            Art::Piece(piece) => piece::paint(piece, false, style, unit),
            Art::Lifted(piece) => piece::paint(piece, true, style, unit),
            Art::Outline(piece) => marks::outline(piece, unit),
            Art::Dot(mover) => marks::dot(mover, unit),
            Art::Ring(prey) => marks::ring(prey, unit),
            Art::MovedRim(role) => marks::moved_rim(role, unit),
            Art::MovedGlow(role) => marks::moved_glow(role, unit),
            Art::Origin => marks::origin(unit),
            Art::Passed => marks::passed_rim(unit),
            Art::Glow => marks::check_glow(unit),
            Art::MateStar => marks::mate_star(unit),
            Art::Pointer(role) => marks::pointer(role, unit),
            Art::Beam(span) => marks::beam(span.as_vec2() * CELL, unit),
            Art::Standoff(rows) => marks::standoff(f64::from(rows) * f64::from(CELL.y), unit),
            Art::Arrow(span) => marks::arrow(span.as_vec2() * CELL, unit),
            Art::Cross => marks::cross(unit),
            Art::Gap => marks::gap(unit),
            Art::Cursor => marks::cursor(unit),
        }
    }

    /// Higher is drawn on top. The wood is at 0, and its lines at 0.5.
    pub fn layer(self) -> f32 {
        match self {
            Art::Palace(_) => 0.5,
            Art::MovedGlow(_) => 0.8,
            Art::Glow => 1.0,
            Art::Corner | Art::Coordinate(..) => 1.5,
            Art::Beam(_) | Art::Standoff(_) => 2.0,
            Art::MovedRim(_) | Art::Origin | Art::Passed | Art::MateStar => 2.5,
            Art::Piece(_) => 3.0,
            Art::Pointer(_) => 4.0,
            Art::Outline(_) | Art::Dot(_) | Art::Ring(_) => 5.0,
            Art::Arrow(_) | Art::Cross | Art::Gap => 5.5,
            Art::Cursor => 6.0,
            Art::Lifted(_) => 7.0,
        }
    }
}
