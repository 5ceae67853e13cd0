//! A file or a pasted text, a game at a time.

use std::vec::IntoIter;

use super::decode::Decoder;
use super::split::{RawGame, next_game};
use super::{Cause, Problem, Record, gib, link, pgn};

/// So many bytes are decoded at once.
const PIECE: usize = 1 << 16;

/// Gives each game, whatever its format and encoding. A broken game does not stop those after it.
/// Text with no game in it gives nothing.
pub struct Reader {
    decoder: Decoder,
    text: String,
    /// How much of the text has been read.
    at: usize,
    /// The bytes that had been decoded when the text was begun.
    earlier: usize,
    variant: Option<String>,
    /// What is left of a link that holds several games.
    linked: IntoIter<Record>,
}

impl Reader {
    pub fn new(bytes: Vec<u8>) -> Reader {
        Reader {
            decoder: Decoder::new(bytes),
            text: String::new(),
            at: 0,
            earlier: 0,
            variant: None,
            linked: Default::default(),
        }
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let (decoded, all) = self.decoder.progress();
        if self.decoder.is_done() && self.at == self.text.len() {
            return 1.0;
        }
        let share = self.at as f64 / self.text.len().max(1) as f64;
        ((self.earlier as f64 + share * (decoded - self.earlier) as f64) / all as f64) as f32
    }

    fn decode_more(&mut self) {
        let (decoded, _) = self.decoder.progress();
        self.earlier += ((decoded - self.earlier) as u64 * self.at as u64)
            .div_ceil(self.text.len().max(1) as u64) as usize;
        self.text.drain(..std::mem::take(&mut self.at));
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
            let raw = next_game(&mut rest, &mut self.variant);
            if raw.met_end && !self.decoder.is_done() {
                self.decode_more();
                continue;
            }
            self.at = self.text.len() - rest.len();
            if let Some(game) = interpret(&raw, &mut self.linked) {
                return Some(game);
            }
        }
        None
    }
}

fn interpret(raw: &RawGame, linked: &mut IntoIter<Record>) -> Option<Result<Record, Problem>> {
    let has_korean_tags = raw.tags.iter().any(|(name, _)| !name.is_ascii());
    let is_stated = raw.has_brackets || raw.states_start();
    let game = if let Some(code) = raw.link {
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
