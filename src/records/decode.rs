//! Bytes to text: Unicode, or else CP949. Files were joined by hand, so one file can hold both.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr_iter, memchr2, memchr3_iter};

use super::charset::{KOREAN, composed, decode};

/// Gives the text a piece at a time, with `\n` for every line end, and without the bytes that
/// joining leaves behind.
pub struct Decoder {
    bytes: Vec<u8>,
    at: usize,
    /// Of the last line that showed its encoding.
    is_unicode: bool,
}

impl Decoder {
    pub fn new(mut bytes: Vec<u8>) -> Decoder {
        if let Some((wide, _)) = Encoding::for_bom(&bytes).filter(|&(it, _)| it != UTF_8) {
            bytes = decode(wide.name(), &bytes).into_bytes();
        }
        Decoder { bytes, at: 0, is_unicode: true }
    }

    /// The bytes that have been decoded, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.at, self.bytes.len())
    }

    pub fn is_done(&self) -> bool {
        self.at == self.bytes.len()
    }

    /// Adds whole lines, from at least so many bytes if there are that many.
    pub fn read(&mut self, least: usize, text: &mut String) {
        let rest = &self.bytes[self.at..];
        let end = rest.get(least..).and_then(|tail| memchr2(b'\n', b'\r', tail));
        let end = end.map_or(rest.len(), |at| {
            least + at + 1 + usize::from(rest[least + at..].starts_with(b"\r\n"))
        });
        let lines = plain_lines(&rest[..end]);
        let is_first = self.at == 0;
        self.at += end;
        // Only a short tail of CP949 could be valid by chance.
        if let Some(unicode) =
            str::from_utf8(&lines).ok().filter(|_| self.is_unicode || !self.is_done())
        {
            self.is_unicode = true;
            return push_unicode(unicode, text);
        }
        self.is_unicode &= !is_first;
        let (mut run, mut line) = (0, 0);
        for end in memchr_iter(b'\n', &lines).chain([lines.len()]) {
            if shows_unicode(&lines[line..end]) == Some(!self.is_unicode) {
                push(&lines[run..line], self.is_unicode, text);
                (run, self.is_unicode) = (line, !self.is_unicode);
            }
            line = end;
        }
        push(&lines[run..], self.is_unicode, text);
    }
}

/// A few CP949 pairs are also valid UTF-8, but then not as Korean: such a line shows nothing.
pub fn shows_unicode(line: &[u8]) -> Option<bool> {
    match str::from_utf8(line) {
        Ok(text) => text
            .contains(|c| matches!(c, 'ᄀ'..='ᇂ' | '가'..='힣' | '一'..='鿿' | '\u{feff}'))
            .then_some(true),
        Err(_) => Some(false),
    }
}

fn plain_lines(bytes: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(bytes.len());
    // 0xFF is part of no character in UTF-8 or CP949.
    let mut start = 0;
    for end in memchr_iter(0xff, bytes).chain([bytes.len()]) {
        let (piece, mut from) = (&bytes[start..end], 0);
        for at in memchr3_iter(b'\r', 0, 0x1a, piece) {
            let is_line_end = piece[at] == b'\r' && piece.get(at + 1) != Some(&b'\n');
            plain.extend(&piece[from..at]);
            plain.extend(is_line_end.then_some(b'\n'));
            from = at + 1;
        }
        plain.extend(&piece[from..]);
        start = end + 1;
    }
    plain
}

fn push(bytes: &[u8], is_unicode: bool, text: &mut String) {
    match is_unicode.then(|| str::from_utf8(bytes)) {
        Some(Ok(unicode)) => push_unicode(unicode, text),
        _ => text.push_str(&decode(KOREAN, bytes)),
    }
}

fn push_unicode(unicode: &str, text: &mut String) {
    for line in unicode.split_inclusive('\n') {
        // Whole hangul, hanja and Latin-1 start with none of these bytes, and are in NFC.
        let is_rare = |byte: u8| (0xcc..=0xe3).contains(&byte) | (byte >= 0xef);
        if line.bytes().fold(false, |seen, byte| seen | is_rare(byte)) {
            text.extend(compose(line).split('\u{feff}'));
        } else {
            text.push_str(line);
        }
    }
}

/// Puts together what macOS takes apart. CP949 holds some hanja once for each reading, which NFC
/// would merge: those stay, so that a name goes back to a .gib as it came.
pub fn compose(text: &str) -> Cow<'_, str> {
    if composed(text).is_none() {
        return text.into();
    }
    let is_second_reading = |c| matches!(c, '\u{f900}'..='\u{fa0b}');
    let pieces = text.split_inclusive(is_second_reading).map(|piece| {
        let (plain, kept) = piece.split_at(piece.trim_end_matches(is_second_reading).len());
        composed(plain).unwrap_or_else(|| plain.to_owned()) + kept
    });
    pieces.collect()
}
