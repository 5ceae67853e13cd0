//! Single moves in Korean notation, and as people type them.

use super::Cause;
use super::algebraic::San;
use crate::rules::{Move, Piece, Point, Position, Role, Side};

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

/// A move as someone types it, in any notation, with the piece's name optional.
pub fn parse_move(position: &Position, typed: &str) -> Result<Move, Cause> {
    let text: String =
        typed.chars().filter(|c| !c.is_whitespace()).map(super::gib::narrowed).collect();
    let digits: Vec<u8> =
        text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    if text == PASS {
        return Ok(position.pass());
    } else if let [a, b, c, d] = digits[..]
        && !text.bytes().any(|byte| byte.is_ascii_alphabetic())
    {
        let (from, to) =
            korean_point(10 * a + b).zip(korean_point(10 * c + d)).ok_or(Cause::Unreadable)?;
        return Ok(Move { from, to });
    }
    let parse_algebraic = |position, text: &str| {
        let san = San::parse(text.trim_end_matches(['+', '#', '!', '?']));
        san.ok_or(Cause::Unreadable)?.find(position, 1)
    };
    // Phones capitalise the first letter, and people do not.
    let mut capitalised = text.to_ascii_lowercase();
    capitalised.get_mut(..1).map(str::make_ascii_uppercase);
    let readings =
        [text.to_ascii_lowercase(), capitalised].map(|other| parse_algebraic(position, &other));
    let is_allowed =
        |reading: &Result<Move, Cause>| reading.is_ok_and(|mv| position.play(mv).is_ok());
    let as_typed = parse_algebraic(position, &text);
    [as_typed].into_iter().chain(readings).find(is_allowed).unwrap_or(as_typed)
}
