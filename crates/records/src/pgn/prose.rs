//! Finding PGN's moves among other text.

use crate::movetext::{Word, words};
use crate::notation::PASS;
use crate::split::RawGame;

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
        all().skip_while(|&(word, text)| !matches!(word, Word::Number(_)) || text != "1");
    // A list with no numbers must hold nothing else, unless it is known to be a game's.
    let is_list = || raw.has_brackets || all().all(|(word, _)| !matches!(word, Word::Other));
    raw.is_uci
        || all()
            .find(|(word, _)| !matches!(word, Word::Number(_)))
            .is_some_and(|first| is_plain_move(&first))
            && is_list()
        || numbered
            .nth(1)
            .is_some_and(|(word, text)| matches!(word, Word::Move(..)) && text != PASS)
}

/// The moves on a line of a game that has no tags to set it apart, unless it is other text.
pub fn moves_on(line: &str) -> Option<&str> {
    if let Some(moves) = line.trim_start().strip_prefix("moves") {
        return Some(moves);
    }
    let is_numbered = matches!(words(line).next(), Some((Word::Number(_), _)));
    let mut rest = words(line).filter(|(word, _)| !matches!(word, Word::Number(_))).peekable();
    let starts_well = rest.peek().is_some_and(is_plain_move);
    let (mut has_move, mut has_other) = (false, false);
    for word in rest {
        has_move |= is_plain_move(&word);
        has_other |= matches!(word.0, Word::Other);
    }
    (starts_well || !has_other || is_numbered && has_move).then_some(line)
}
