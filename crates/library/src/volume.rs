//! Up to a thousand games of one file, stored as one blob that is never changed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::entry::SharedStarts;
use super::positions::{Material, PositionIndex};
use super::{Facets, Home, LibraryEntry};

const VERSION: u8 = 1;
pub const EXTENSION: &str = ".games";

/// The file that games came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// From its bytes.
    pub id: u64,
    /// Empty for pasted text.
    pub name: String,
    /// In seconds since 1970.
    pub added: u64,
}

#[derive(Clone)]
pub struct Volume {
    pub origin: Origin,
    /// Its place among the file's volumes.
    pub part: u32,
    /// Whether the file was read to its end.
    pub is_last: bool,
    pub entries: Vec<Arc<LibraryEntry>>,
}

pub enum VolumeError {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct StoredVolume<'a> {
    origin: Origin,
    part: u32,
    is_last: bool,
    /// As FEN.
    starts: Vec<String>,
    #[serde(borrow)]
    games: Vec<StoredEntry<'a>>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry<'a> {
    id: u64,
    text: &'a str,
    facets: u32,
    start: usize,
    moves: &'a [u8],
    end: u64,
    has_side_lines: bool,
    packed: &'a [u8],
}

impl Volume {
    /// With a name that changes with the content, so that other windows need only compare names.
    pub fn encode(&self) -> (String, Vec<u8>) {
        let mut starts = Vec::new();
        let games = self.entries.iter().map(|entry| {
            let index = &entry.positions;
            let known = starts.iter().position(|&start| start == index.start.position);
            StoredEntry {
                id: entry.id().unwrap_or_default(),
                text: &entry.text,
                facets: entry.facets.0,
                start: known.unwrap_or_else(|| {
                    starts.push(index.start.position);
                    starts.len() - 1
                }),
                moves: &index.moves,
                end: index.end.0,
                has_side_lines: !index.keys.is_empty(),
                packed: &entry.packed,
            }
        });
        let games = games.collect();
        let starts = starts.iter().map(ToString::to_string).collect();
        let Volume { part, is_last, .. } = *self;
        let stored = StoredVolume { origin: self.origin.clone(), part, is_last, starts, games };
        let mut bytes = postcard::to_extend(&stored, vec![VERSION]).expect("a vector grows");
        let sum = crc32fast::hash(&bytes);
        bytes.extend(sum.to_le_bytes());
        (format!("{:016x}-{part:05}-{sum:08x}{EXTENSION}", self.origin.id), bytes)
    }

    pub(super) fn decode(bytes: &[u8], starts: &mut SharedStarts) -> Result<Volume, VolumeError> {
        let checked =
            bytes.split_last_chunk().filter(|(it, sum)| crc32fast::hash(it).to_le_bytes() == **sum);
        match checked.map(|(content, _)| content) {
            Some([VERSION, body @ ..]) => read_body(body, starts).ok_or(VolumeError::Damaged),
            Some([version, ..]) if *version > VERSION => Err(VolumeError::Newer),
            _ => Err(VolumeError::Damaged),
        }
    }
}

fn read_body(body: &[u8], known: &mut SharedStarts) -> Option<Volume> {
    let StoredVolume { origin, part, is_last, starts, games } = postcard::from_bytes(body).ok()?;
    let starts = starts.iter().map(|fen| Some(known.get(fen.parse().ok()?)));
    let starts = starts.collect::<Option<Vec<_>>>()?;
    let entries = games.into_iter().map(|game| {
        let keys = match game.has_side_lines {
            true => PositionIndex::keys_of(&janggi_records::unpack(game.packed).ok()?.tree),
            false => Box::default(),
        };
        let start = starts.get(game.start)?.clone();
        Some(Arc::new(LibraryEntry {
            home: Home::Study(game.id),
            text: game.text.into(),
            facets: Facets(game.facets),
            positions: PositionIndex {
                start,
                moves: game.moves.into(),
                end: Material(game.end),
                keys,
            },
            packed: game.packed.into(),
        }))
    });
    Some(Volume { origin, part, is_last, entries: entries.collect::<Option<_>>()? })
}
