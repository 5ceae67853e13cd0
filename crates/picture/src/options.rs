//! How a picture, an animation or a sheet should look.

use serde::{Deserialize, Serialize};

use crate::art::{Finish, PieceSet, Style};
use janggi_rules::Side;

/// Of the moves on a sheet, and of the coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Korean,
    Hangul,
    #[default]
    Algebraic,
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
