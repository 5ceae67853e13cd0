//! FEN as Fairy-Stockfish writes it: ranks from 10 down, Cho in upper case and `w`.

use std::{fmt, str::FromStr};

use super::bitboard::{bit, points};
use super::point::{FILES, RANKS};
use super::{Piece, Point, Position, Role, Setup, Side};

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The board does not have ten ranks.
    #[error("the board needs 10 ranks, separated by /")]
    RankCount,
    /// This rank, counted from 1, does not have nine points.
    #[error("rank {0} does not have 9 points")]
    RankLength(u8),
    /// A character is neither a piece nor a gap.
    #[error("{0:?} is not a piece or a gap")]
    Character(char),
    /// The side to move is missing, or is not `w` or `b`.
    #[error("the board must be followed by the side to move, w or b")]
    SideToMove,
    /// This side has no general.
    #[error("{} has no general", .0.name())]
    NoGeneral(Side),
    /// There are more of this piece than a side starts with.
    #[error("{} has too many {}s", .0.side.name(), .0.role.name())]
    TooMany(Piece),
    /// The general or guard on this point is outside its palace.
    #[error("the general or guard on {0} is outside its palace")]
    OutsidePalace(Point),
    /// The side that is not to move is in check.
    #[error("the side that is not to move is in check")]
    OpponentInCheck,
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Position, FenError> {
        parse(fen)?.position()
    }
}

pub(super) fn parse(fen: &str) -> Result<Setup, FenError> {
    let mut fields = fen.split_whitespace();
    let pieces = parse_board(fields.next().unwrap_or_default())?;
    let turn = match fields.next() {
        Some("w") => Side::Cho,
        Some("b") => Side::Han,
        _ => return Err(FenError::SideToMove),
    };
    let mut board = Position::empty(turn);
    for (point, piece) in pieces {
        board.toggle(piece, bit(point));
    }
    Ok(Setup(board))
}

fn parse_board(board: &str) -> Result<Vec<(Point, Piece)>, FenError> {
    if board.split('/').count() != RANKS {
        return Err(FenError::RankCount);
    }
    let mut pieces = Vec::new();
    for (rank, row) in (0..).zip(board.rsplit('/')) {
        let wrong_length = FenError::RankLength(rank as u8 + 1);
        let mut file = 0;
        let mut after_gap = false;
        for symbol in row.chars() {
            // Two digits in a row are one number, and too large for a rank.
            if (after_gap && symbol.is_ascii_digit()) || file >= FILES as i8 {
                return Err(wrong_length);
            }
            after_gap = matches!(symbol, '1'..='9');
            if after_gap {
                file += (symbol as u8 - b'0') as i8;
            } else {
                let piece = piece_for(symbol).ok_or(FenError::Character(symbol))?;
                pieces.push((Point::new(file, rank).ok_or(wrong_length)?, piece));
                file += 1;
            }
        }
        if file != FILES as i8 {
            return Err(wrong_length);
        }
    }
    Ok(pieces)
}

pub(super) fn validate(position: &Position) -> Result<(), FenError> {
    for side in Side::ALL {
        if position.count(Piece::new(side, Role::General)) == 0 {
            return Err(FenError::NoGeneral(side));
        }
    }
    for (point, piece) in position.pieces() {
        if position.count(piece) > piece.role.starting_count() {
            return Err(FenError::TooMany(piece));
        }
        if matches!(piece.role, Role::General | Role::Guard) && point.palace() != Some(piece.side) {
            return Err(FenError::OutsidePalace(point));
        }
    }
    if position.attackers_of(position.turn().opponent()) != 0 {
        return Err(FenError::OpponentInCheck);
    }
    Ok(())
}

fn letter(role: Role) -> char {
    match role {
        Role::General => 'K',
        Role::Chariot => 'R',
        Role::Cannon => 'C',
        Role::Horse => 'N',
        Role::Elephant => 'B',
        Role::Guard => 'A',
        Role::Soldier => 'P',
    }
}

fn piece_for(symbol: char) -> Option<Piece> {
    let role = match symbol.to_ascii_uppercase() {
        'H' => Role::Horse,
        'E' => Role::Elephant,
        upper => Role::ALL.into_iter().find(|&role| letter(role) == upper)?,
    };
    Some(Piece::new(if symbol.is_ascii_uppercase() { Side::Cho } else { Side::Han }, role))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut board = [None; FILES * RANKS];
        for (side, role) in
            Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| (side, role)))
        {
            let letter =
                if side == Side::Cho { letter(role) } else { letter(role).to_ascii_lowercase() };
            points(self.holding(Piece { side, role }))
                .for_each(|point| board[point.index()] = Some(letter));
        }
        let mut text = String::with_capacity(board.len() + RANKS);
        for (rank, row) in board.chunks(FILES).enumerate().rev() {
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                text.push(run[0].unwrap_or(char::from(b'0' + run.len() as u8)));
            }
            text.push(if rank > 0 { '/' } else { ' ' });
        }
        f.write_str(&text)?;
        f.write_str(if self.turn() == Side::Cho { "w" } else { "b" })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
