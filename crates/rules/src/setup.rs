//! Pieces on a board, which need not make a position.

use std::fmt;

use super::bitboard::bit;
use super::{FenError, Piece, Point, Position, Side, fen};

/// Any pieces on any points, and a side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup(pub(super) Position);

impl Setup {
    /// A board with no pieces.
    pub fn empty(turn: Side) -> Setup {
        Setup(Position::empty(turn))
    }

    /// Reads a FEN, whether or not it is a possible position.
    pub fn from_fen(text: &str) -> Result<Setup, FenError> {
        fen::parse(text)
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.0.turn()
    }

    /// The same board with this side to move.
    pub fn with_turn(self, turn: Side) -> Setup {
        Setup(self.0.with_turn(turn))
    }

    /// The piece on a point.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        self.0.piece_at(point)
    }

    /// Every piece with its point.
    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        self.0.pieces()
    }

    /// Replaces whatever stands on a point.
    pub fn with(self, point: Point, piece: Option<Piece>) -> Setup {
        let mut board = self.0.without(point);
        if let Some(piece) = piece {
            board.toggle(piece, bit(point));
        }
        Setup(board)
    }

    /// The position, or why this is none.
    pub fn position(&self) -> Result<Position, FenError> {
        fen::validate(&self.0).map(|()| self.0)
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Setup {
        Setup(position)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
