//! The file of games that a command is given, and what is said about it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Take};
use std::path::Path;

use janggi_records::{MAX_FILE_BYTES, Reader};

/// A file, or standard input if its path is `-`.
pub struct Input<'a>(pub &'a Path);

impl Input<'_> {
    fn name(&self) -> impl Display {
        if self.0 == "-" { Path::new("standard input") } else { self.0 }.display()
    }

    pub fn error(&self, cause: impl Display) -> io::Error {
        io::Error::other(format!("{}: {cause}", self.name()))
    }

    /// A line for standard error, about the game with this number.
    pub fn complaint(&self, game: usize, cause: impl Display) -> String {
        format!("janggi-cli: {}: game {game}, {cause}", self.name())
    }

    pub fn can_be_read_twice(&self) -> bool {
        self.0 != "-" && self.0.is_file()
    }

    /// Its games, which are read as they are asked for.
    pub fn open(&self) -> io::Result<Reader> {
        let source: Box<dyn Read + Send + Sync> = if self.0 == "-" {
            Box::new(io::stdin())
        } else {
            let file = File::open(self.0).map_err(|error| self.error(error))?;
            let fits = file.metadata()?.len() <= MAX_FILE_BYTES;
            Box::new(fits.then_some(file).ok_or_else(|| self.error(too_large()))?)
        };
        Ok(Reader::of_stream(Box::new(WithinLimit(source.take(MAX_FILE_BYTES + 1)))))
    }

    /// Says what went wrong with the file, once `count` games have been read from it.
    pub fn close(&self, reader: Reader, count: usize) -> io::Result<()> {
        reader.finish().map_err(|error| self.error(error))?;
        if count == 0 {
            Err(self.error("no .gib or PGN game, FEN or link was found"))
        } else {
            Ok(())
        }
    }
}

fn too_large() -> io::Error {
    io::Error::other(format!("larger than {} GB; split it first", MAX_FILE_BYTES / 1_000_000_000))
}

/// A pipe's length is known only as it is read.
struct WithinLimit<R>(Take<R>);

impl<R: Read> Read for WithinLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.limit() == 0 { Err(too_large()) } else { self.0.read(buffer) }
    }
}
