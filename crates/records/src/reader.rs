//! A file or a pasted text, a game at a time.

use std::io::{self, Cursor};
use std::vec::IntoIter;

use super::decode::{Decoder, PIECE, Source};
use super::split::{RawGame, next_game};
use super::{Cause, Problem, Record, gib, link, pgn};

/// Of one game's text, in bytes. A game that reaches all the other limits takes less.
pub(super) const MAX_GAME_BYTES: usize = 16_000_000;

/// Gives each game, whatever its format and encoding. A broken game does not stop those after it.
/// Text with no game in it gives nothing. Only the game that is being read is held in memory.
pub struct Reader {
    decoder: Decoder,
    /// Of the whole file, if that is known.
    length: usize,
    text: String,
    /// How much of the text has been read.
    at: usize,
    /// The bytes that had been decoded when the text was begun.
    earlier: usize,
    variant: Option<String>,
    /// What is left of a link that holds several games.
    linked: IntoIter<Record>,
    /// Whether the text begins inside a game that was refused for its size.
    is_skipping: bool,
}

impl Reader {
    pub fn new(bytes: Vec<u8>) -> Reader {
        Reader { length: bytes.len(), ..Reader::of_stream(Box::new(Cursor::new(bytes))) }
    }

    /// Ask `finish` whether all of it could be read.
    pub fn of_stream(source: Source) -> Reader {
        Reader {
            decoder: Decoder::new(source),
            length: usize::MAX,
            text: String::new(),
            at: 0,
            earlier: 0,
            variant: None,
            linked: Default::default(),
            is_skipping: false,
        }
    }

    /// The error that ended a stream early, if one did.
    pub fn finish(self) -> io::Result<()> {
        self.decoder.error.map_or(Ok(()), Err)
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.decoder.is_done() && self.at == self.text.len() {
            return 1.0;
        }
        (self.bytes_read() as f64 / self.length.max(1) as f64) as f32
    }

    fn bytes_read(&self) -> usize {
        let of_text = self.decoder.progress().saturating_sub(self.earlier) as u64;
        self.earlier + (of_text * self.at as u64).div_ceil(self.text.len().max(1) as u64) as usize
    }

    fn decode_more(&mut self) {
        self.earlier = self.bytes_read();
        self.text.drain(..std::mem::take(&mut self.at));
        // A long gap says no more than a blank line, and does not count toward a game's size.
        let words = self.text.trim_end().len();
        if self.text.len() - words > PIECE {
            self.text.replace_range(words.., "\n\n");
        }
        // The unfinished game is cut out again, so a huge one must take few rounds.
        self.decoder.read(PIECE.max(self.text.len()), &mut self.text);
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(record) = self.linked.next() {
            return Some(Ok(record));
        }
        while self.at < self.text.len() || !self.decoder.is_done() {
            let mut rest = &self.text[self.at..];
            let raw = next_game(&mut rest, &mut self.variant, self.is_skipping);
            let end = self.text.len() - rest.len();
            let is_too_large = self.text[self.at..end].trim().len() > MAX_GAME_BYTES;
            let goes_on = raw.met_end && !self.decoder.is_done();
            if goes_on && !is_too_large {
                self.decode_more();
                continue;
            } else if raw.met_end && self.decoder.is_done() && self.decoder.error.is_some() {
                // The last game may be cut short.
                return None;
            }
            self.at = end;
            if std::mem::replace(&mut self.is_skipping, goes_on) {
                continue;
            } else if is_too_large {
                let cause = raw.fault.filter(|&cause| cause != Cause::UnclosedComment);
                return Some(Err(Problem::of_start("", cause.unwrap_or(Cause::LargeGame))));
            } else if let Some(game) = interpret(&raw, &mut self.linked) {
                return Some(game);
            }
        }
        None
    }
}

fn interpret(raw: &RawGame, linked: &mut IntoIter<Record>) -> Option<Result<Record, Problem>> {
    let has_korean_tags = raw.tags.iter().any(|(name, _)| !name.is_ascii());
    let is_stated = raw.has_brackets || raw.states_start();
    let game = if raw.fault == Some(Cause::TooMuchText) {
        Err(Problem::of_start("", Cause::TooMuchText))
    } else if let Some(code) = raw.link {
        match link::read(code) {
            Ok(records) => {
                *linked = records.into_iter();
                Ok(linked.next()?)
            }
            Err(problem) => Err(problem),
        }
    } else if pgn::has_moves(raw) {
        pgn::read(raw)
    } else if gib::has_moves(raw) || is_stated && has_korean_tags {
        gib::read(raw)
    } else if is_stated {
        pgn::read(raw)
    } else {
        // A title.
        return None;
    };
    let game = game.map_err(|problem| match problem.cause {
        Cause::Unreadable | Cause::Arrangement if raw.is_garbled() => {
            Problem { cause: Cause::Garbled, ..problem }
        }
        _ => problem,
    });
    Some(game.and_then(|record| match raw.fault {
        Some(cause @ Cause::UnclosedComment) => Err(Problem::at(record.moves().len(), "{", cause)),
        Some(cause) => Err(Problem::of_start("", cause)),
        None => Ok(record),
    }))
}
