//! Characters that a format cannot hold are written by their number, as in `&#125;`.

use std::borrow::Cow;
use std::fmt::Write;

/// Stands for no text at all, where some is needed.
pub const NOTHING: &str = "&#;";

/// `is_special` is given a character, and the text before and after it. What reading would drop
/// or change is always written by its number.
pub fn escape(text: &str, mut is_special: impl FnMut(char, &str, &str) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        let is_fragile = match character {
            '&' => after.starts_with('#'),
            '\u{feff}' | char::REPLACEMENT_CHARACTER => true,
            _ if character.is_whitespace() && (before.is_empty() || after.is_empty()) => true,
            '\n' | '\t' => false,
            _ => character.is_control(),
        };
        if is_special(character, before, after) || is_fragile {
            let _ = write!(escaped, "&#{};", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

pub fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return text.into();
    }
    let mut pieces = text.split("&#");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (digits, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        match (rest.strip_prefix(';'), digits.parse().ok().and_then(char::from_u32)) {
            (Some(rest), character) if character.is_some() || digits.is_empty() => {
                plain.extend(character);
                plain += rest;
            }
            _ => plain.extend(["&#", piece]),
        }
    }
    plain.into()
}
