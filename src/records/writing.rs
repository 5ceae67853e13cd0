//! What .gib and PGN share when written: tags, comments and wrapped moves.

use super::Record;
use super::edit::MAX_TAGS;
use crate::rules::{Move, Position};

const OWN_TAGS: usize = 11;
const LINE_WIDTH: usize = 79;

pub struct Written {
    pub bytes: Vec<u8>,
    /// The characters that the format cannot hold, each once. A stand-in was written for them.
    pub lost: Vec<char>,
}

#[derive(Default)]
pub(super) struct Page {
    pub text: String,
    lost: Vec<char>,
    column: usize,
}

impl Page {
    pub fn lose(&mut self, character: char) {
        // More than a few tell the reader nothing new.
        if self.lost.len() < 20 && !self.lost.contains(&character) {
            self.lost.push(character);
        }
    }

    /// Reports a tag that cannot be written, by its name.
    pub fn drop_tag(&mut self, name: &str) {
        name.chars().for_each(|character| self.lose(character));
    }

    /// As many of a record's tags as can be read back beside the format's own.
    pub fn fitting<'a>(&mut self, record: &'a Record) -> &'a [(String, String)] {
        let (kept, dropped) = record.tags.split_at(record.tags.len().min(MAX_TAGS - OWN_TAGS));
        dropped.iter().for_each(|(name, _)| self.drop_tag(name));
        kept
    }

    pub fn finish(self, bytes: Vec<u8>) -> Written {
        Written { bytes, lost: self.lost }
    }

    pub fn tag(&mut self, name: &str, value: &str) {
        let mut written = String::new();
        for (at, character) in value.char_indices() {
            let would_end = || value[at + character.len_utf8()..].trim_start().starts_with(']');
            match character {
                '"' | '\\' if name.is_ascii() => written.extend(['\\', character]),
                '"' | '“' | '”' if would_end() => {
                    self.lose(character);
                    written.push('\'');
                }
                _ => written.push(character),
            }
        }
        self.text += &format!("[{name} \"{written}\"]\n");
    }

    pub fn word(&mut self, word: &str) {
        let width = word.chars().count();
        if self.column + width >= LINE_WIDTH {
            self.end_line();
        } else if self.column > 0 {
            self.text.push(' ');
        }
        self.text += word;
        self.column += width + 1;
    }

    pub fn end_line(&mut self) {
        if std::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }

    /// `describe` is given a move's index, the position before it, and whether a comment precedes it.
    pub fn body(
        &mut self,
        record: &Record,
        describe: impl Fn(usize, &Position, Move, bool) -> String,
    ) {
        self.text.push('\n');
        let comments = record.comments();
        let mut comments = comments.iter().peekable();
        let mut steps = record.steps();
        for index in 0..=record.moves().len() {
            let mut interrupted = false;
            while let Some((_, comment)) = comments.next_if(|(before, _)| *before <= index) {
                self.comment(comment);
                interrupted = true;
            }
            if let Some((position, mv)) = steps.next() {
                self.word(&describe(index, &position, mv, interrupted));
            }
        }
    }

    fn comment(&mut self, comment: &str) {
        comment.chars().filter(|c| "{}".contains(*c)).for_each(|brace| self.lose(brace));
        self.end_line();
        self.text += &format!("{{{}}}\n", comment.replace('{', "(").replace('}', ")"));
    }
}
