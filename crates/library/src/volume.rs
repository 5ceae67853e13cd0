//! Up to a thousand games of one file, stored as one blob that is never changed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::encoding::{self, StoredEntry};
use super::{LibraryEntry, SharedStarts, Unreadable};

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

impl Volume {
    /// Whether these are all of one file's volumes.
    pub fn are_complete(volumes: &[&Volume]) -> bool {
        let has_part = |part| volumes.iter().any(|volume| volume.part == part);
        volumes.iter().any(|last| last.is_last && (0..last.part).all(has_part))
    }

    /// With a name that changes with the content, so that other windows need only compare names.
    pub fn encode(&self) -> (String, Vec<u8>) {
        let mut starts = Vec::new();
        let games = self.entries.iter().map(|entry| {
            let position = entry.positions.start.position;
            let known = starts.iter().position(|&start| start == position);
            let start = known.unwrap_or_else(|| {
                starts.push(position);
                starts.len() - 1
            });
            StoredEntry::new(entry, start)
        });
        let games = games.collect();
        let starts = starts.iter().map(ToString::to_string).collect();
        let (origin, part, is_last) = (self.origin.clone(), self.part, self.is_last);
        let (bytes, sum) = encoding::encode(&StoredVolume { origin, part, is_last, starts, games });
        (format!("{:016x}-{part:05}-{sum:08x}.games", self.origin.id), bytes)
    }

    pub fn decode(bytes: &[u8], known: &mut SharedStarts) -> Result<Volume, Unreadable> {
        let StoredVolume { origin, part, is_last, starts, games } = encoding::decode(bytes)?;
        let starts = starts.iter().map(|fen| Some(known.get(fen.parse().ok()?)));
        let starts = starts.collect::<Option<Vec<_>>>().ok_or(Unreadable::Damaged)?;
        let entries = games.into_iter().map(|game| game.into_entry(&starts).map(Arc::new));
        let entries = entries.collect::<Option<_>>().ok_or(Unreadable::Damaged)?;
        Ok(Volume { origin, part, is_last, entries })
    }
}
