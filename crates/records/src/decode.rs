//! Bytes to text. A file has one encoding: Unicode, or else the CP949 of .gib.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use memchr::memrchr2;

use super::charset::{KOREAN, composed, decode};

/// So many bytes are read at once.
pub const PIECE: usize = 1 << 16;
/// So many, from the first that is not ASCII, tell UTF-8 from CP949.
const SAMPLE: usize = 1 << 20;

pub type Source = Box<dyn Read + Send + Sync>;

/// Gives the text a piece at a time, with `\n` for every line end.
pub struct Decoder {
    source: Source,
    has_ended: bool,
    /// Why it ended early.
    pub error: Option<io::Error>,
    taken: usize,
    /// Taken, and not yet given as text.
    bytes: Vec<u8>,
    /// What the byte order mark says.
    marked: Option<&'static Encoding>,
    is_unicode: Option<bool>,
}

impl Decoder {
    pub fn new(source: Source) -> Decoder {
        let (bytes, marked, is_unicode) = (Vec::new(), None, None);
        Decoder { source, has_ended: false, error: None, taken: 0, bytes, marked, is_unicode }
    }

    /// About how many of the source's bytes have been given as text.
    pub fn progress(&self) -> usize {
        self.taken.saturating_sub(self.bytes.len())
    }

    pub fn is_done(&self) -> bool {
        self.has_ended && self.bytes.is_empty()
    }

    fn take(&mut self, count: usize, piece: &mut Vec<u8>) {
        match self.source.by_ref().take(count as u64).read_to_end(piece) {
            Ok(length) => self.has_ended |= length < count,
            Err(error) => (self.has_ended, self.error) = (true, Some(error)),
        }
    }

    fn fill(&mut self, wanted: usize) {
        while self.bytes.len() < wanted && !self.has_ended {
            let mut piece = Vec::with_capacity(PIECE);
            self.take(PIECE, &mut piece);
            if self.taken == 0 {
                self.marked = Encoding::for_bom(&piece).map(|(encoding, _)| encoding);
                self.is_unicode = self.marked.map(|_| true);
            }
            self.taken += piece.len();
            if let Some(utf_16) = self.marked.filter(|&encoding| encoding != UTF_8) {
                // The two halves of a surrogate pair stay together.
                let high_byte = piece.get(PIECE - 2 + usize::from(utf_16 == UTF_16LE));
                if matches!(high_byte, Some(0xd8..=0xdb)) {
                    self.take(2, &mut piece);
                }
                piece = decode(utf_16.name(), &piece).into_bytes();
            }
            // Files that were joined by hand have these between their games. No character has one.
            piece.retain(|byte| !matches!(byte, 0 | 0x1a | 0xff));
            self.bytes.extend(piece);
        }
    }

    /// Adds the text of up to about so many bytes.
    pub fn read(&mut self, most: usize, text: &mut String) {
        self.fill(most + 1);
        let end = if self.bytes.len() <= most { self.bytes.len() } else { cut(&self.bytes, most) };
        if self.is_unicode.is_none()
            && let Some(first) = self.bytes[..end].iter().position(|byte| !byte.is_ascii())
        {
            self.fill(first + SAMPLE);
            let fault = str::from_utf8(&self.bytes).err();
            let is_only_cut_short = |it: std::str::Utf8Error| it.error_len().is_none();
            self.is_unicode = Some(fault.is_none_or(|it| is_only_cut_short(it) && !self.has_ended));
        }
        let is_unicode = self.is_unicode != Some(false);
        let lines = decode(if is_unicode { UTF_8.name() } else { KOREAN }, &self.bytes[..end]);
        self.bytes.drain(..end);
        let lines = lines.replace("\r\n", "\n").replace('\r', "\n");
        if is_unicode { push_unicode(&lines, text) } else { text.push_str(&lines) }
    }
}

/// After a whole line if there is one, and else between two characters.
fn cut(bytes: &[u8], most: usize) -> usize {
    let after_line = |at: usize| at + 1 + usize::from(bytes[at..].starts_with(b"\r\n"));
    // In CP949 a letter can be half of a character.
    let is_whole = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic();
    let starts_utf_8 = |byte: &u8| !(0x80..0xc0).contains(byte);
    (memrchr2(b'\n', b'\r', &bytes[..most]).map(after_line))
        .or_else(|| Some(1 + bytes[..most].iter().rposition(is_whole)?))
        .or_else(|| Some(1 + bytes[1..=most].iter().rposition(starts_utf_8)?))
        .unwrap_or(most)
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
