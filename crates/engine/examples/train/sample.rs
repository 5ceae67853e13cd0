//! A position with what a search and the game's end said of it, in 32 bytes.

use janggi_engine::score::Score;
use janggi_rules::{Piece, Point, Position, Role, Setup, Side};

pub const BYTES: usize = 32;

/// Twelve bytes for the points that are taken, half a byte for each one's piece, then the score,
/// the side to move, and whether it won.
#[derive(Clone, Copy)]
pub struct Sample(pub [u8; BYTES]);

impl Sample {
    pub fn new(position: &Position, score: Score, has_won: bool) -> Sample {
        let (mut bytes, mut occupied) = ([0; BYTES], 0_u128);
        for (index, (point, piece)) in position.pieces().enumerate() {
            occupied |= 1 << (point.rank() * 9 + point.file());
            bytes[12 + index / 2] |= (piece.side as u8 * 7 + piece.role as u8) << (index % 2 * 4);
        }
        bytes[..12].copy_from_slice(&occupied.to_le_bytes()[..12]);
        bytes[28..30].copy_from_slice(&(score as i16).to_le_bytes());
        bytes[30..].copy_from_slice(&[position.turn() as u8, has_won.into()]);
        Sample(bytes)
    }

    #[inline(always)]
    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        let mut occupied = [0; 16];
        occupied[..12].copy_from_slice(&self.0[..12]);
        let mut occupied = u128::from_le_bytes(occupied);
        (0..occupied.count_ones() as usize).filter_map(move |index| {
            let at = occupied.trailing_zeros() as i8;
            occupied &= occupied - 1;
            let code = usize::from(self.0[12 + index / 2] >> (index % 2 * 4) & 15);
            let point = Point::new(at % 9, at / 9)?;
            Some((point, Piece::new(Side::ALL[code / 7], Role::ALL[code % 7])))
        })
    }

    pub fn position(&self) -> Option<Position> {
        let place = |board: Setup, (point, piece)| board.with(point, Some(piece));
        self.pieces().fold(Setup::empty(self.turn()), place).position().ok()
    }

    pub fn score(&self) -> f32 {
        i16::from_le_bytes([self.0[28], self.0[29]]).into()
    }

    pub fn turn(&self) -> Side {
        Side::ALL[usize::from(self.0[30])]
    }

    pub fn has_won(&self) -> bool {
        self.0[31] == 1
    }
}
