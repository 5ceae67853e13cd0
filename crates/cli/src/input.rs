//! The file of games that a command is given, and what is said about it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use janggi_records::MAX_BYTES;

/// A file, or standard input if its path is `-`.
pub struct Input<'a>(pub &'a Path);

impl Input<'_> {
    fn name(&self) -> impl Display {
        if self.0 == "-" { Path::new("standard input") } else { self.0 }.display()
    }

    pub fn error(&self, cause: impl Display) -> io::Error {
        io::Error::other(format!("{}: {cause}", self.name()))
    }

    pub fn no_game(&self) -> io::Error {
        self.error("no .gib or PGN game, FEN or link was found")
    }

    /// A line for standard error, about the game with this number.
    pub fn complaint(&self, game: usize, cause: impl Display) -> String {
        format!("janggi-cli: {}: game {game}, {cause}", self.name())
    }

    pub fn load(&self) -> io::Result<Vec<u8>> {
        read_within_limit(self.0).map_err(|error| self.error(error))
    }
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::other(format!("larger than {} MB; split it first", MAX_BYTES / 1_000_000));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        Box::new((file.metadata()?.len() <= MAX_BYTES).then_some(file).ok_or_else(too_large)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    (bytes.len() as u64 <= MAX_BYTES).then_some(bytes).ok_or_else(too_large)
}
