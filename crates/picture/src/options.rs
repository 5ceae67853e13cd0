//! How a picture, an animation or a sheet should look.

use serde::{Deserialize, Serialize};

use crate::art::{Finish, PieceSet, Style};
use janggi_records::korean_digits;
use janggi_rules::{Point, Side};

/// Of moves and coordinates. The settings store it under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    Korean,
    /// The Korean one, with the pieces in hangul.
    Hangul,
    #[default]
    Algebraic,
}

impl Notation {
    pub const ALL: [Notation; 3] = [Notation::Korean, Notation::Hangul, Notation::Algebraic];

    /// Whether a point is a row's digit and a column's, as in `03`.
    pub fn counts_in_digits(self) -> bool {
        matches!(self, Notation::Korean | Notation::Hangul)
    }

    /// A point as the board's edges number it.
    pub fn point(self, point: Point) -> String {
        if self.counts_in_digits() { korean_digits(point) } else { point.to_string() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub pieces: PieceSet,
    /// A sheet is black and white whatever this says.
    pub finish: Finish,
    pub notation: Notation,
    /// Cho is at the bottom, or on a sheet the side to move. This puts the other side there.
    pub flipped: bool,
    /// Of a sheet's words: `en`, `ko`, `ja` or `zh`. Any other gives English.
    pub language: String,
    /// A sheet's heading, or an SVG's title.
    pub title: String,
}

impl Options {
    pub(crate) fn style(&self) -> Style {
        Style { set: self.pieces, finish: self.finish, turned: None }
    }

    pub(crate) fn bottom(&self, usual: Side) -> Side {
        if self.flipped { usual.opponent() } else { usual }
    }
}
