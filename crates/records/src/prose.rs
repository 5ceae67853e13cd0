//! Telling moves from the other text that is pasted along with them.

use super::algebraic::San;
use super::fen;
use super::notation::role_named;

/// Whether a word may be a move or a position, in any notation and even if mistyped.
pub fn looks_like_content(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let is_point = |pair: &[u8]| matches!(pair, [b'a'..=b'j', b'0'..=b'9']);
    let mut pairs = word.chars().zip(word.chars().skip(1));
    word.len() <= 8 && word.is_ascii() && word.as_bytes().windows(2).any(is_point)
        || matches!(San::parse(word), Some(San::Digits(Some(_), _)))
        || digits >= 3
            && pairs.any(|(piece, next)| role_named(piece).is_some() && next.is_ascii_digit())
        || fen::find(word).is_some()
}
