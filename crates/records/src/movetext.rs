//! The words between a PGN game's comments.

use crate::algebraic::San;
use crate::results::result_named;
use crate::{Nag, Verdict};

/// Beside those that `Nag::symbol` gives.
const GLYPHS: [(&str, u8); 8] =
    [("□", 7), ("∞", 13), ("⩲", 14), ("+/=", 14), ("⩱", 15), ("=/+", 15), ("±", 16), ("∓", 17)];

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Open,
    Close,
    /// A move's number, in halves: `3.` is 6, and `3...` is 7.
    Number(usize),
    Result(Option<Verdict>),
    /// With the marks that are glued to it.
    Move(San, &'a str),
    /// Marks on their own, such as `$1` or `+-`.
    Marks,
    Other,
}

/// `$5` or `!?`.
pub fn nag_named(text: &str) -> Option<Nag> {
    let number = match text.strip_prefix('$') {
        Some(number) => number.parse().ok(),
        None => GLYPHS.iter().find(|(glyph, _)| *glyph == text).map(|&(_, number)| number),
    };
    number.map(Nag).or_else(|| (1..20).map(Nag).find(|nag| nag.symbol() == Some(text)))
}

/// Whether the marks say check, and the NAGs among them. `None` is something else.
pub fn marks(text: &str) -> (bool, impl Iterator<Item = Option<Nag>>) {
    let text = text.trim_end_matches('.');
    let rest = if nag_named(text).is_some() { text } else { text.trim_start_matches(['+', '#']) };
    let (of_move, last) = rest.split_at(rest.len() - rest.trim_start_matches(['!', '?']).len());
    let is_late_check = matches!(last, "+" | "#");
    let glyphs = [of_move, if is_late_check { "" } else { last }];
    (
        rest.len() < text.len() || is_late_check,
        glyphs.into_iter().filter(|it| !it.is_empty()).map(nag_named),
    )
}

fn is_mark(character: char) -> bool {
    matches!(character, '!' | '?' | '+' | '#' | '=' | '-' | '/' | '.')
        || !character.is_ascii() && GLYPHS.iter().any(|(glyph, _)| glyph.starts_with(character))
}

/// Each word, and its text.
pub fn words(mut rest: &str) -> impl Iterator<Item = (Word<'_>, &str)> {
    std::iter::from_fn(move || {
        skip_gap(&mut rest);
        let bytes = rest.as_bytes();
        let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (word, length) = match *bytes.first()? {
            b'(' => (Word::Open, 1),
            b')' => (Word::Close, 1),
            b'$' => {
                (Word::Marks, 1 + bytes[1..].iter().take_while(|it| it.is_ascii_digit()).count())
            }
            _ if digits > 0
                && rest[digits..].starts_with(['.', '…'])
                && !rest.starts_with("0.5-") =>
            {
                let dots = &rest[digits..];
                let is_second =
                    ["..", "…", ". ..", ". …", ".…"].iter().any(|it| dots.starts_with(it));
                (number(&rest[..digits], is_second), digits)
            }
            _ => {
                let ends = |c: char| c.is_whitespace() || matches!(c, '(' | ')' | '$' | ',');
                let length = rest.find(ends).unwrap_or(rest.len());
                (classify(&rest[..length], digits), length)
            }
        };
        let text;
        (text, rest) = rest.split_at(length);
        Some((word, text))
    })
}

fn number(digits: &str, is_second: bool) -> Word<'static> {
    Word::Number(2 * usize::from(digits.parse::<u16>().unwrap_or(0)) + usize::from(is_second))
}

fn skip_gap(rest: &mut &str) {
    loop {
        let word =
            rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '.' | '…' | ','));
        let is_escaped = word.starts_with('%') && rest[..rest.len() - word.len()].ends_with('\n');
        *rest = word;
        if !is_escaped {
            return;
        }
        *rest = &word[word.find('\n').unwrap_or(word.len())..];
    }
}

fn classify(text: &str, digits: usize) -> Word<'_> {
    let length = if text.starts_with("--") { 2 } else { text.trim_end_matches(is_mark).len() };
    let (plain, marks) = text.split_at(length);
    match San::parse(plain).filter(|_| marks.chars().all(is_mark) && !marks.starts_with("--")) {
        Some(san) => Word::Move(san, marks),
        None if digits == text.len() && digits < 4 => number(text, false),
        None if plain.is_empty() => Word::Marks,
        None => result_named(text).map_or(Word::Other, Word::Result),
    }
}
