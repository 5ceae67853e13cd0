//! Bytes to text. A file has one encoding: Unicode, or else the CP949 of .gib.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use memchr::memchr2;

use super::charset::{KOREAN, composed, decode};

/// Gives the text a piece at a time, with `\n` for every line end.
pub struct Decoder {
    bytes: Vec<u8>,
    at: usize,
    is_unicode: bool,
}

impl Decoder {
    pub fn new(mut bytes: Vec<u8>) -> Decoder {
        let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        if let Some(utf_16) = marked.filter(|&encoding| encoding != UTF_8) {
            bytes = decode(utf_16.name(), &bytes).into_bytes();
        }
        // Files that were joined by hand have these between their games. No character contains one.
        bytes.retain(|byte| !matches!(byte, 0 | 0x1a | 0xff));
        let is_unicode = marked.is_some() || str::from_utf8(&bytes).is_ok();
        Decoder { bytes, at: 0, is_unicode }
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
        self.at += end;
        let lines = decode(if self.is_unicode { UTF_8.name() } else { KOREAN }, &rest[..end]);
        let lines = lines.replace("\r\n", "\n").replace('\r', "\n");
        if self.is_unicode { push_unicode(&lines, text) } else { text.push_str(&lines) }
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
