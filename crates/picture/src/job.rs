//! What is asked for, and its way to a thread or a worker.

use serde::{Deserialize, Serialize};

use crate::options::Options;
use crate::{animation, sheet, still};
use janggi_records::{GameTree, Record, pack, tag, unpack};

/// The longest real game has 432.
pub const MAX_ANIMATED_MOVES: usize = 500;
/// On one sheet, which is then a hundred pages.
pub const MAX_POSITIONS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The position that the first record opens at.
    Png,
    /// The same as vectors.
    Svg,
    /// The moves that lead to that position.
    Gif,
    /// The position that each record opens at, as a question.
    Html,
}

impl Format {
    pub fn extension(self) -> &'static str {
        ["png", "svg", "gif", "html"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub format: Format,
    pub options: Options,
    pub records: Vec<Record>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no position to draw")]
    NoPosition,
    #[error("an animation may have at most {MAX_ANIMATED_MOVES} moves")]
    TooManyMoves,
    #[error("a sheet may have at most {MAX_POSITIONS} positions")]
    TooManyPositions,
    #[error("the file could not be encoded: {0}")]
    Encoding(String),
}

impl Job {
    /// Whether it is within the limits. This takes no time.
    pub fn check(&self) -> Result<(), Error> {
        let moves = self.records.first().ok_or(Error::NoPosition)?.opens_at.len();
        match self.format {
            Format::Gif if moves > MAX_ANIMATED_MOVES => Err(Error::TooManyMoves),
            Format::Html if self.records.len() > MAX_POSITIONS => Err(Error::TooManyPositions),
            _ => Ok(()),
        }
    }

    /// The file's bytes. An animation takes seconds.
    pub fn run(&self) -> Result<Vec<u8>, Error> {
        self.check()?;
        let records: Vec<Record> = self.records.iter().map(with_opening_moves).collect();
        let (first, options) = (&records[0], &self.options);
        match self.format {
            Format::Png => still::png(first, options).map_err(|it| Error::Encoding(it.to_string())),
            Format::Svg => Ok(still::svg(first, options).into()),
            Format::Gif => {
                animation::gif(first, options).map_err(|it| Error::Encoding(it.to_string()))
            }
            Format::Html => Ok(sheet::html(&records, options).into()),
        }
    }

    /// For a worker of the same build. It is never stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        let records: Vec<_> = self.records.iter().map(pack).collect();
        postcard::to_extend(&(self.format, &self.options, records), Vec::new()).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Job> {
        let (format, options, records): (_, _, Vec<&[u8]>) = postcard::from_bytes(bytes).ok()?;
        let records = records.into_iter().map(|it| unpack(it).ok()).collect::<Option<_>>()?;
        Some(Job { format, options, records })
    }
}

/// A link can open after moves that were only tried, and are not in its tree.
fn with_opening_moves(record: &Record) -> Record {
    let mut record = record.clone();
    let (mut node, mut position) = (GameTree::ROOT, record.start());
    for &mv in &record.opens_at {
        let Ok(next) = record.tree.play(node, &position, mv) else { break };
        (node, position) = (next, position.after(mv));
    }
    record
}

/// What records call themselves: the event that they share, or else a single game's players.
pub fn title(records: &[Record]) -> String {
    let shared = |name| {
        let value = records.first()?.tag(name).filter(|it| !["", "?", "-"].contains(&it.trim()))?;
        records.iter().all(|record| record.tag(name) == Some(value)).then_some(value)
    };
    let players = || Some([shared(tag::CHO)?, shared(tag::HAN)?].join(" – "));
    shared(tag::EVENT).map(str::to_owned).or_else(players).unwrap_or_default()
}
