//! Single moves, in Korean and in algebraic notation.

use super::Cause;
use crate::rules::bitboard::EVERYWHERE;
use crate::rules::{Move, Piece, Point, Position, Role, Side};

/// In the order of `Role`, then Han's soldier.
pub(super) const HANGUL: [char; 8] = ['장', '차', '포', '마', '상', '사', '졸', '병'];
pub(super) const HANJA: [char; 8] = ['將', '車', '包', '馬', '象', '士', '卒', '兵'];
const LETTERS: [char; 7] = ['K', 'R', 'C', 'H', 'E', 'A', 'P'];
pub(super) const PASS: &str = "한수쉼";

pub(super) fn symbol(names: [char; 8], piece: Piece) -> char {
    names[piece.role as usize + usize::from(piece == Piece::new(Side::Han, Role::Soldier))]
}

pub(super) fn role_named(symbol: char) -> Option<Role> {
    let symbol = match symbol {
        '궁' | '왕' | '宮' | '将' => '將',
        // CP949 holds this character twice.
        '\u{f902}' => '車',
        '砲' | '炮' => '包',
        _ => symbol,
    };
    let index = HANGUL.iter().chain(&HANJA).position(|&name| name == symbol)?;
    Some(Role::ALL[(index % 8).min(6)])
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
    format!("{}{}", (10 - point.rank()) % 10, point.file() + 1)
}

pub(super) fn korean_with(names: [char; 8], before: &Position, mv: Move) -> Option<String> {
    let piece = before.piece_at(mv.from).filter(|_| !mv.is_pass())?;
    let mut text =
        format!("{}{}{}", korean_digits(mv.from), symbol(names, piece), korean_digits(mv.to));
    text.extend(before.piece_at(mv.to).map(|taken| symbol(names, taken)));
    Some(text)
}

/// SAN as pychess writes it: `Hc3`, `Pab4`, `Rxe2#`. A pass is the general's move to its own point.
pub fn algebraic(before: &Position, mv: Move) -> String {
    let role = before.piece_at(mv.from).map_or(Role::General, |piece| piece.role);
    let rivals: Vec<Point> =
        movers(before, Some(role), mv.to).into_iter().filter(|&from| from != mv.from).collect();
    let from = mv.from.to_string();
    let origin = match () {
        _ if rivals.is_empty() => "",
        _ if rivals.iter().all(|rival| rival.file() != mv.from.file()) => &from[..1],
        _ if rivals.iter().all(|rival| rival.rank() != mv.from.rank()) => &from[1..],
        _ => &from,
    };
    let takes = if !mv.is_pass() && before.piece_at(mv.to).is_some() { "x" } else { "" };
    let after = before.after(mv);
    let check = match after.in_check() {
        true if after.legal_moves().is_empty() => "#",
        true => "+",
        false => "",
    };
    format!("{}{origin}{takes}{}{check}", LETTERS[role as usize], mv.to)
}

/// Where the pieces of that role stand that can go to a point.
fn movers(position: &Position, role: Option<Role>, to: Point) -> Vec<Point> {
    let mut origins = Vec::new();
    let may_pass = position.generate(EVERYWHERE, |_, from, targets| {
        origins.extend((targets >> to.index() & 1 == 1).then_some(from))
    });
    origins.extend((may_pass && position.pass().to == to).then_some(to));
    origins.retain(|&from| {
        role.is_none_or(|role| position.piece_at(from).is_some_and(|piece| piece.role == role))
    });
    origins
}

/// Reads SAN, old or new, and plain coordinates. A move that names both its points is not judged.
pub(super) fn parse_algebraic(position: &Position, text: &str) -> Result<Move, Cause> {
    let text = text.trim_end_matches(['+', '#', '!', '?']);
    if ["--", "0000", "z0", "pass", "@@@@"].iter().any(|pass| pass.eq_ignore_ascii_case(text)) {
        return Ok(position.pass());
    }
    let role = match text.chars().next() {
        Some('N') => Some(Role::Horse),
        Some('B') => Some(Role::Elephant),
        first => {
            LETTERS.iter().position(|&letter| Some(letter) == first).map(|index| Role::ALL[index])
        }
    };
    let text = &text[usize::from(role.is_some())..];
    let (origin, to) =
        text.split_at(text.rfind(|c: char| c.is_ascii_lowercase()).ok_or(Cause::Unreadable)?);
    let to: Point = to.parse().map_err(|_| Cause::Unreadable)?;
    let origin = origin.trim_end_matches(['x', '-', ':']);
    if let Ok(from) = origin.parse() {
        return Ok(Move { from, to });
    }
    let mut origins = movers(position, role.or(Some(Role::Soldier)), to);
    match (origin.as_bytes(), origin.parse::<i8>()) {
        ([], _) => {}
        (&[file @ b'a'..=b'i'], _) => origins.retain(|from| from.file() == (file - b'a') as i8),
        (_, Ok(rank)) => origins.retain(|from| from.rank() + 1 == rank),
        _ => return Err(Cause::Unreadable),
    }
    match origins[..] {
        [from] => Ok(Move { from, to }),
        [] => Err(Cause::Impossible),
        _ => Err(Cause::Ambiguous),
    }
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
