//! The board, the pieces and the marks as vector drawings, rasterised for the exact size that
//! is wanted so that they are sharp at any size and pixel ratio.
//!
//! Drawings are in board units: a cell is 100 wide and 92 high.

mod board;
pub(crate) mod canvas;
pub mod colours;
mod marks;
mod pictures;
mod piece;
pub mod shapes;
mod stamp;

use serde::{Deserialize, Serialize};
use vello_cpu::kurbo::Vec2;

pub use board::{COMMON_BOLD, PALACES, file_name, line_widths, lines, rank_name, wood};
use canvas::Canvas;
pub use canvas::Picture;
use colours::Rgb;
use janggi_rules::{Move, Piece, Point, Role, Side};
pub use piece::diameter;
pub use stamp::{Stamp, stamp};

pub const CELL: [f32; 2] = [100.0, 92.0];

/// The settings store it under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceSet {
    #[default]
    Traditional,
    Hanja,
    Hangul,
    Pictures,
}

impl PieceSet {
    pub const ALL: [PieceSet; 4] =
        [PieceSet::Traditional, PieceSet::Hanja, PieceSet::Hangul, PieceSet::Pictures];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    #[default]
    Wood,
    HighContrast,
    /// Black and white.
    Print,
}

/// How the board and the pieces are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub set: PieceSet,
    pub finish: Finish,
    /// The side whose pieces are upside down, for a player across the device.
    pub turned: Option<Side>,
}

impl Style {
    /// Of the board's lines and coordinates.
    pub fn ink(self) -> Rgb {
        if self.finish == Finish::Wood { colours::INK } else { colours::BLACK }
    }
}

/// One thing on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// Rounds the board's top left corner. It is white, to be tinted as the background.
    Corner,
    /// The diagonals of a palace of this size in pixels.
    Palace([u32; 2]),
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
    Beam([i8; 2]),
    /// Between generals in bikjang, this many rows apart.
    Standoff(i8),
    Cursor,
    /// Along a suggested move, this many columns right and rows down on screen.
    Arrow([i8; 2]),
    /// On what stands in a refused move's way.
    Cross,
    /// Where a cannon lacked a piece to jump.
    Gap,
    /// Around the piece that a lesson names.
    Pointer(Role),
}

impl Art {
    /// Rasterises it with `unit` pixels to a board unit.
    pub fn paint(self, unit: f32, style: impl Into<Style>) -> Picture {
        self.draw(unit.into(), style.into()).rasterise()
    }

    pub(crate) fn draw(self, unit: f64, style: Style) -> Canvas {
        match self {
            Art::Corner => board::corner(unit),
            Art::Palace(size) => board::palace(size, style, unit),
            Art::Coordinate(text, height) => board::coordinate(text, height, style.ink()),
            Art::Piece(piece) => piece::draw(piece, false, style, unit),
            Art::Lifted(piece) => piece::draw(piece, true, style, unit),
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
            Art::Beam(span) => marks::beam(in_units(span), unit),
            Art::Standoff(rows) => marks::standoff(f64::from(rows) * f64::from(CELL[1]), unit),
            Art::Arrow(span) => marks::arrow(in_units(span), unit),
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

/// The marks of the last move. `role` is that of the piece where it ends.
pub fn last_move(mv: Move, role: Role) -> Vec<(Art, Point)> {
    let glow = (Art::MovedGlow(role), mv.to);
    if mv.is_pass() {
        vec![glow, (Art::Passed, mv.to)]
    } else {
        vec![glow, (Art::MovedRim(role), mv.to), (Art::Origin, mv.from)]
    }
}

/// Columns and rows in board units.
pub(crate) fn in_units([columns, rows]: [i8; 2]) -> Vec2 {
    Vec2::new(f64::from(f32::from(columns) * CELL[0]), f64::from(f32::from(rows) * CELL[1]))
}
