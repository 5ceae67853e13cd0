//! The one stored form of a game, and the version and checksum around whatever holds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::positions::{Material, PositionIndex, SharedStart};
use super::{Facets, LibraryEntry, SharedStarts, search};

const VERSION: u8 = 1;

/// Why stored bytes cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredEntry<'a> {
    id: u64,
    text: &'a str,
    facets: u32,
    /// An index into the starting positions that are stored beside it.
    start: usize,
    moves: &'a [u8],
    end: u64,
    has_side_lines: bool,
    packed: &'a [u8],
}

impl StoredEntry<'_> {
    pub fn new(entry: &LibraryEntry, start: usize) -> StoredEntry<'_> {
        StoredEntry {
            id: entry.id,
            text: &entry.text,
            facets: entry.facets.0,
            start,
            moves: &entry.positions.moves,
            end: entry.positions.end.0,
            has_side_lines: !entry.positions.keys.is_empty(),
            packed: &entry.packed,
        }
    }

    pub fn into_entry(self, starts: &[Arc<SharedStart>]) -> Option<LibraryEntry> {
        let keys = match self.has_side_lines {
            true => PositionIndex::keys_of(&janggi_records::unpack(self.packed).ok()?.tree),
            false => Box::default(),
        };
        let (start, end) = (starts.get(self.start)?.clone(), Material(self.end));
        Some(LibraryEntry {
            id: self.id,
            text: search::joined(self.text).into(),
            facets: Facets(self.facets),
            positions: PositionIndex { start, moves: self.moves.into(), end, keys },
            packed: self.packed.into(),
        })
    }
}

/// Returns the bytes, and their checksum.
pub(super) fn encode(body: &impl Serialize) -> (Vec<u8>, u32) {
    let mut bytes = postcard::to_extend(body, vec![VERSION]).expect("a vector grows");
    let sum = crc32fast::hash(&bytes);
    bytes.extend(sum.to_le_bytes());
    (bytes, sum)
}

/// Reads the body, or as many of its first fields as `T` has.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Unreadable> {
    let checked =
        bytes.split_last_chunk().filter(|(it, sum)| crc32fast::hash(it).to_le_bytes() == **sum);
    match checked.map(|(content, _)| content) {
        Some([VERSION, body @ ..]) => postcard::from_bytes(body).or(Err(Unreadable::Damaged)),
        Some([version, ..]) if *version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// A game that is stored alone, after a header that `decode` can read by itself.
pub fn encode_game(header: &impl Serialize, entry: &LibraryEntry) -> Vec<u8> {
    let start = entry.positions.start.position.to_string();
    encode(&(header, start, StoredEntry::new(entry, 0))).0
}

pub fn decode_game<'a, Header: Deserialize<'a>>(
    bytes: &'a [u8],
    starts: &mut SharedStarts,
) -> Result<(Header, LibraryEntry), Unreadable> {
    let (header, start, entry): (Header, &str, StoredEntry) = decode(bytes)?;
    let entry = start.parse().ok().and_then(|start| entry.into_entry(&[starts.get(start)]));
    Ok((header, entry.ok_or(Unreadable::Damaged)?))
}
