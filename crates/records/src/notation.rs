//! Sides, pieces and single moves in Korean notation.

use janggi_rules::{Move, Piece, Point, Position, Role, Side};

/// In the order of `Role`, then Han's soldier.
pub(super) const HANGUL: [char; 8] = ['장', '차', '포', '마', '상', '사', '졸', '병'];
pub(super) const HANJA: [char; 8] = ['將', '車', '包', '馬', '象', '士', '卒', '兵'];
pub(super) const PASS: &str = "한수쉼";

pub(super) fn symbol<T: Copy>(names: [T; 8], piece: Piece) -> T {
    names[piece.role as usize + usize::from(piece == Piece::new(Side::Han, Role::Soldier))]
}

pub(super) fn role_named(symbol: char) -> Option<Role> {
    Some(match symbol {
        '장' | '궁' | '왕' | '將' | '宮' | '将' => Role::General,
        // CP949 holds this character twice.
        '차' | '車' | '\u{f902}' => Role::Chariot,
        '포' | '包' | '砲' | '炮' => Role::Cannon,
        '마' | '馬' => Role::Horse,
        '상' | '象' => Role::Elephant,
        '사' | '士' => Role::Guard,
        '졸' | '병' | '卒' | '兵' => Role::Soldier,
        _ => return None,
    })
}

/// `03馬84`, with the piece that it takes; `None` for a pass.
pub fn korean(before: &Position, mv: Move) -> Option<String> {
    korean_with(HANJA, before, mv)
}

/// The same in hangul: `03마84`.
pub fn hangul(before: &Position, mv: Move) -> Option<String> {
    korean_with(HANGUL, before, mv)
}

/// A point's row, then its column, as in `03`.
pub fn korean_digits(point: Point) -> String {
    digits(point).map(char::from).iter().collect()
}

pub(super) fn digits(point: Point) -> [u8; 2] {
    [(10 - point.rank()) % 10, point.file() + 1].map(|digit| b'0' + digit as u8)
}

fn korean_with(names: [char; 8], before: &Position, mv: Move) -> Option<String> {
    let piece = before.piece_at(mv.from).filter(|_| !mv.is_pass())?;
    let mut text =
        format!("{}{}{}", korean_digits(mv.from), symbol(names, piece), korean_digits(mv.to));
    text.extend(before.piece_at(mv.to).map(|taken| symbol(names, taken)));
    Some(text)
}

/// Row then column, as in `03`.
pub(super) fn korean_point(number: u8) -> Option<Point> {
    Point::new((number % 10) as i8 - 1, (10 - (number / 10) as i8) % 10)
}

pub fn side_name(side: Side) -> &'static str {
    ["초", "한"][side as usize]
}

pub fn side_named(name: char) -> Option<Side> {
    match name {
        '초' | '楚' => Some(Side::Cho),
        '한' | '漢' => Some(Side::Han),
        _ => None,
    }
}

/// Full-width digits and letters as plain ones.
pub fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}
