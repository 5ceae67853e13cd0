//! Game records: .gib, PGN, FEN and links. No Bevy and no I/O. docs/records.md gives the formats.

mod algebraic;
mod annotation;
mod builder;
mod charset;
mod comment;
mod decode;
mod edit;
mod epd;
mod escape;
mod fen;
mod gib;
mod header;
mod korean_board;
mod link;
mod movetext;
mod notation;
mod pack;
mod pgn;
mod prose;
mod pychess;
mod reader;
mod record;
mod results;
mod set;
mod split;
mod start;
mod statement;
mod tags;
mod tree;
mod typed_move;
mod variant;
mod writing;

use std::io::Cursor;

pub use algebraic::{algebraic, write_point};
pub use annotation::{Annotation, Colour, MAX_NOTE, MAX_SHAPES, Nag, Shape};
pub use charset::composed;
pub use edit::{DeletedMove, Edit, MAX_TAG};
pub use link::{LONG_LINK, write as link_fragment};
pub use notation::{hangul, korean, korean_digits};
pub use pack::{pack, unpack};
pub use pychess::{pychess_bikjang, pychess_refusal};
pub use reader::Reader;
pub use record::{Cause, Problem, Record, Verdict, tag};
pub use set::{MAX_SET_RECORDS, RecordSet};
pub use tree::{GameTree, MAX_MOVES, MAX_TEXT, MAX_TREE_MOVES, NodeId};
pub use typed_move::parse_move;
pub use variant::VARIANTS;
pub use writing::Written;

/// Larger files are refused unread. The desktop's limit leaves room for its own Export all.
pub const MAX_FILE_BYTES: u64 =
    if cfg!(target_arch = "wasm32") { 64_000_000 } else { 1_000_000_000 };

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

/// A whole file's text, in whichever encoding it was saved.
pub fn to_text(bytes: Vec<u8>) -> String {
    let (mut decoder, mut text) =
        (decode::Decoder::new(Box::new(Cursor::new(bytes))), String::new());
    while !decoder.is_done() {
        decoder.read(1 << 20, &mut text);
    }
    text
}
