//! What .gib and PGN share when written: tags, comments and wrapped moves.

use super::charset::encode_korean;
use super::comment::{CAL, CSL, GIB_COMMANDS, name_and_rest, shape_commands};
use super::decode::compose;
use super::escape::{NOTHING, escape};
use super::tags::{WRAPPER, is_reserved};
use super::{Annotation, Format, Record};

const LINE_WIDTH: usize = 79;
/// More tell the reader nothing new.
const MOST_LOST: usize = 20;

pub struct Written {
    pub bytes: Vec<u8>,
    /// The characters that CP949 lacks, each once. They come back here, but other programs show
    /// their numbers.
    pub lost: Vec<char>,
}

pub(super) struct Output {
    pub bytes: Vec<u8>,
    format: Format,
    lost: Vec<char>,
    /// Where the current line begins.
    line: usize,
}

impl Output {
    pub fn new(format: Format, record: &Record) -> Output {
        let bytes = Vec::with_capacity(500 + 16 * record.tree.move_count());
        Output { bytes, format, lost: Vec::new(), line: 0 }
    }

    pub fn finish(mut self) -> Written {
        self.end_line();
        self.new_line();
        Written { bytes: self.bytes, lost: self.lost }
    }

    pub fn new_line(&mut self) {
        self.bytes.extend(if self.format == Format::Gib { &b"\r\n"[..] } else { b"\n" });
        self.line = self.bytes.len();
    }

    pub fn end_line(&mut self) {
        if self.bytes.len() > self.line {
            self.new_line();
        }
    }

    /// Sets a word of about that many bytes apart from the one before.
    pub fn space_for(&mut self, width: usize) {
        if self.bytes.len() - self.line + width >= LINE_WIDTH {
            self.end_line();
        } else if self.bytes.len() > self.line && self.bytes.last() != Some(&b'(') {
            self.bytes.push(b' ');
        }
    }

    pub fn word(&mut self, word: &str) {
        self.space_for(word.len());
        self.text(word);
    }

    pub fn number(&mut self, number: usize) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.bytes.push(b'0' + (number % 10) as u8);
    }

    /// Text that the format can hold.
    pub fn text(&mut self, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.new_line();
            }
            if self.format == Format::Gib && !line.is_ascii() {
                self.bytes.extend(encode_korean(line).unwrap_or_default());
            } else {
                self.bytes.extend(line.as_bytes());
            }
        }
    }

    /// Whether the text's characters are read back as they are written.
    fn holds(&self, text: &str) -> bool {
        match self.format {
            _ if text.is_ascii() => true,
            Format::Pgn => compose(text) == text,
            Format::Gib => encode_korean(text).is_some(),
        }
    }

    /// A user's text, in a form that is read back the same.
    fn escaped(&mut self, text: &str, is_special: impl Fn(char, &str, &str) -> bool) -> String {
        let mut escaped = escape(text, &is_special);
        if self.holds(&escaped) {
            return escaped;
        } else if self.format == Format::Gib {
            escaped = escape(text, |character, before, after| {
                let is_lacking = encode_korean(character.encode_utf8(&mut [0; 4])).is_none();
                if is_lacking && self.lost.len() < MOST_LOST && !self.lost.contains(&character) {
                    self.lost.push(character);
                }
                is_lacking || is_special(character, before, after)
            });
        }
        if !self.holds(&escaped) {
            escaped =
                escape(text, |c, before, after| !c.is_ascii() || is_special(c, before, after));
        }
        escaped
    }

    /// Whether one of a record's tags can go by its own name, or by the format's for it.
    pub fn is_plain_tag(&self, record: &Record, index: usize) -> bool {
        let name = &record.tags[index].0;
        let is_letter = |c: char| {
            c == '_'
                || c.is_ascii_alphanumeric()
                || self.format == Format::Gib && c.is_alphanumeric()
        };
        !name.is_empty()
            && name.chars().all(is_letter)
            && self.holds(name)
            && !is_reserved(name)
            && record.tags[..index].iter().all(|(earlier, _)| earlier != name)
    }

    fn tag_value(&mut self, value: &str) -> String {
        self.escaped(value, |character, before, _| {
            character == '\n' || character == ']' && before.trim_end().ends_with(['"', '“', '”'])
        })
    }

    pub fn tag(&mut self, name: &str, value: &str) {
        let value = self.tag_value(value);
        self.plain_tag(name, &value);
    }

    /// For a value that needs no character written by its number.
    pub fn plain_tag(&mut self, name: &str, value: &str) {
        self.bytes.push(b'[');
        self.text(name);
        self.bytes.extend(b" \"");
        if name.is_ascii() && value.contains(['\\', '"']) {
            self.text(&value.replace('\\', "\\\\").replace('"', "\\\""));
        } else {
            self.text(value);
        }
        self.bytes.extend(b"\"]");
        self.new_line();
    }

    pub fn wrapped_tag(&mut self, record: &Record, index: usize) {
        let (name, value) = &record.tags[index];
        let name = self.escaped(name, |c, _, _| c.is_whitespace() || "]\"“”".contains(c));
        let both =
            format!("{} {}", if name.is_empty() { NOTHING } else { &name }, self.tag_value(value));
        self.plain_tag(&format!("{WRAPPER}{}", index + 1), both.trim_end());
    }

    /// The text of a command, or of a note inside one.
    pub fn command_text(&mut self, text: &str, keeps_lines: bool) -> String {
        let (name, _) = name_and_rest(text);
        let is_ours = [CAL, CSL].contains(&name)
            || self.format == Format::Gib && GIB_COMMANDS.contains(&name);
        self.escaped(text, |character, before, _| {
            "{}[]".contains(character)
                || !keeps_lines && (character == '\n' || is_ours && before.is_empty())
        })
    }

    /// For the shapes and other programs' commands.
    pub fn commands(&mut self, annotation: &Annotation) -> Vec<String> {
        let others = annotation.commands.iter().map(|command| self.command_text(command, false));
        shape_commands(&annotation.shapes).chain(others).collect()
    }

    /// The commands join the last comment, since some programs keep only one for a move.
    pub fn comments(&mut self, comments: &[String], commands: &[String]) {
        let is_special =
            |c, _: &str, after: &str| c == '{' || c == '}' || c == '[' && after.starts_with('%');
        let mut texts: Vec<String> =
            comments.iter().map(|text| self.escaped(text, is_special)).collect();
        if !commands.is_empty() {
            let commands = format!("[%{}]", commands.join("] [%"));
            match texts.last_mut().filter(|text| !text.is_empty()) {
                Some(text) => text.extend([" ", &commands]),
                None => texts.push(commands),
            }
        }
        for text in texts {
            if self.format == Format::Gib {
                self.end_line();
            }
            self.word(&format!("{{{text}}}"));
            if self.format == Format::Gib {
                self.new_line();
            }
        }
    }
}
