//! Bytes to text. Files were joined by hand, so one file can hold more than one encoding.

use super::charset::{KOREAN, UTF_16BE, UTF_16LE, WESTERN, decode};

/// The text with `\n` for every line end, and without the marks that joining leaves behind.
pub fn text(bytes: &[u8]) -> String {
    let decoded = match wide_encoding(bytes) {
        Some(encoding) => decode(encoding, bytes),
        None => narrow(bytes),
    };
    let mut text = String::with_capacity(decoded.len());
    let mut after_return = false;
    for character in decoded.chars() {
        match character {
            '\n' if after_return => {}
            '\r' => text.push('\n'),
            '\0' | '\u{1a}' | '\u{feff}' => {}
            '\u{1161}'..='\u{1175}' | '\u{11a8}'..='\u{11c2}' => push_jamo(&mut text, character),
            _ => text.push(character),
        }
        after_return = character == '\r';
    }
    text
}

fn wide_encoding(bytes: &[u8]) -> Option<&'static str> {
    let start = &bytes[..bytes.len().min(2000)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match start {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if zeros(1) > start.len() / 10 + 2 * zeros(0) => Some(UTF_16LE),
        _ if zeros(0) > start.len() / 10 + 2 * zeros(1) => Some(UTF_16BE),
        _ => None,
    }
}

fn narrow(bytes: &[u8]) -> String {
    // 0xFF is part of no character in UTF-8 or CP949.
    let bytes: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0xff).collect();
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return text,
        Err(error) => error.into_bytes(),
    };
    let mut text = String::with_capacity(bytes.len() * 3 / 2);
    let mut in_pgn = false;
    for line in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        if let [b'[', first, ..] = line {
            in_pgn = first.is_ascii();
        }
        // A few CP949 pairs are also valid UTF-8, but then not as Korean.
        let is_plain = |utf8: &&str| {
            utf8.is_ascii() || utf8.chars().any(|c| matches!(c, '가'..='힣' | '一'..='鿿'))
        };
        match str::from_utf8(line).ok().filter(is_plain) {
            Some(utf8) => text.push_str(utf8),
            None => match decode(KOREAN, line) {
                garbled if in_pgn && garbled.contains(char::REPLACEMENT_CHARACTER) => {
                    text.push_str(&decode(WESTERN, line))
                }
                korean => text.push_str(&korean),
            },
        }
    }
    text
}

/// Composes hangul that macOS has taken apart.
fn push_jamo(text: &mut String, jamo: char) {
    let composed = match (text.chars().next_back().map_or(0, u32::from), u32::from(jamo)) {
        (lead @ 0x1100..=0x1112, vowel @ ..=0x1175) => {
            0xac00 + ((lead - 0x1100) * 21 + vowel - 0x1161) * 28
        }
        (open @ 0xac00..=0xd7a3, tail @ 0x11a8..) if (open - 0xac00) % 28 == 0 => {
            open + tail - 0x11a7
        }
        _ => return text.push(jamo),
    };
    text.pop();
    text.extend(char::from_u32(composed));
}
