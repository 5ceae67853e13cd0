//! Game records: .gib, PGN, FEN and links. No Bevy and no I/O. docs/records.md gives the formats.

mod annotation;
mod charset;
mod decode;
mod edit;
mod gib;
mod link;
mod notation;
mod pack;
mod pgn;
mod reader;
mod record;
mod split;
mod tree;
mod writing;

use crate::rules::Position;
pub use annotation::{Annotation, Colour, MAX_NOTE, MAX_SHAPES, Nag, Shape};
pub use edit::{DeletedMove, Edit, MAX_TAG};
pub use link::write as link_fragment;
pub use notation::{algebraic, hangul, korean, korean_digits, parse_move};
pub use pack::{pack, unpack};
pub use reader::Reader;
pub use record::{Cause, Problem, Record, Verdict, tag};
use split::RawGame;
pub use tree::{GameTree, MAX_MOVES, MAX_TEXT, MAX_TREE_MOVES, NodeId};
pub use writing::Written;

/// Larger files are refused unread.
pub const MAX_BYTES: u64 = 64_000_000;

/// A text format that holds any number of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// In CP949 with CRLF, as Korean programs expect.
    Gib,
    /// In UTF-8.
    Pgn,
}

impl Format {
    pub fn extension(self) -> &'static str {
        if self == Format::Gib { "gib" } else { "pgn" }
    }

    pub fn write(self, record: &Record) -> Written {
        if self == Format::Gib { gib::write(record) } else { pgn::write(record) }
    }
}

/// Hands over all that a `Reader` gives.
pub fn read(bytes: &[u8], found: impl FnMut(Result<Record, Problem>)) {
    Reader::new(bytes.to_vec()).for_each(found);
}

fn interpret(raw: &RawGame) -> Option<Result<Record, Problem>> {
    let has_korean_tags = raw.tags.iter().any(|(name, _)| !name.is_ascii());
    let game = if gib::has_moves(raw) || has_korean_tags {
        gib::read(raw)
    } else if !raw.tags.is_empty() || pgn::has_moves(raw) {
        pgn::read(raw)
    } else {
        // A title, or a FEN.
        return None;
    };
    Some(game.and_then(|record| match raw.unclosed_comment {
        true => Err(Problem::at(record.moves().len(), "{", Cause::UnclosedComment)),
        false => Ok(record),
    }))
}

fn read_line(line: &str) -> Option<Result<Record, Problem>> {
    if let Some((_, fragment)) = line.split_once(link::MARK) {
        return Some(link::read(fragment));
    }
    let words: Vec<&str> = line.split_whitespace().map(|word| word.trim_matches('"')).collect();
    let board =
        words.iter().position(|word| word.matches('/').count() >= 7 && !word.contains(':'))?;
    let fen = format!("{} {}", words[board], words.get(board + 1).unwrap_or(&"w"));
    Some(
        fen.parse::<Position>()
            .map(Record::new)
            .map_err(|error| Problem::of_start(&fen, Cause::Position(error))),
    )
}
