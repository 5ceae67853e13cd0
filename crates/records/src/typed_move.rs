//! A move as someone types it.

use super::Cause;
use super::algebraic::San;
use super::notation::{PASS, korean_point, narrowed};
use janggi_rules::{Move, Position};

/// In any notation, with the piece's name optional.
pub fn parse_move(position: &Position, typed: &str) -> Result<Move, Cause> {
    let text: String = typed.chars().filter(|c| !c.is_whitespace()).map(narrowed).collect();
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
