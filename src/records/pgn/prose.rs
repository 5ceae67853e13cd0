//! Telling moves from the other text that is pasted along with them.

use super::words::{Word, words};
use crate::records::algebraic::San;
use crate::records::fen;
use crate::records::notation::{PASS, role_named};
use crate::records::split::RawGame;

/// Four digits are as likely a year, and a Korean pass is as likely in a .gib.
fn is_plain_move((word, text): &(Word, &str)) -> bool {
    matches!(word, Word::Move(..))
        && *text != PASS
        && !text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the first move is in one of PGN's notations.
pub fn has_moves(raw: &RawGame) -> bool {
    let all = || raw.texts().flat_map(words);
    let mut numbered =
        all().skip_while(|&(word, text)| !matches!(word, Word::Number) || text != "1");
    // A list with no numbers must hold nothing else, unless it is known to be a game's.
    let is_list = || raw.has_brackets || all().all(|(word, _)| !matches!(word, Word::Other));
    raw.is_uci
        || all()
            .find(|(word, _)| !matches!(word, Word::Number))
            .is_some_and(|first| is_plain_move(&first))
            && is_list()
        || numbered
            .nth(1)
            .is_some_and(|(word, text)| matches!(word, Word::Move(..)) && text != PASS)
}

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

/// The moves on a line of a game that has no tags to set it apart, unless it is other text.
pub fn moves_on(line: &str) -> Option<&str> {
    if let Some(moves) = line.trim_start().strip_prefix("moves") {
        return Some(moves);
    }
    let is_numbered = matches!(words(line).next(), Some((Word::Number, _)));
    let mut rest = words(line).filter(|(word, _)| !matches!(word, Word::Number)).peekable();
    let starts_well = rest.peek().is_some_and(is_plain_move);
    let (mut has_move, mut has_other) = (false, false);
    for word in rest {
        has_move |= is_plain_move(&word);
        has_other |= matches!(word.0, Word::Other);
    }
    (starts_well || !has_other || is_numbered && has_move).then_some(line)
}
