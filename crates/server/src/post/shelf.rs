//! Where the letters lie: in memory, or in a database that outlives a crash.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};

use super::Refusal;
use crate::{create_private_folder, failure, report};
use janggi_online::Token;
use janggi_online::wire::Slot;

/// The hash that names a mailbox, and one of its slots.
pub type Place = ([u8; 32], u8);
/// A letter to keep, or `None` to throw away what is there.
pub type Change = (Place, Option<(Label, String)>);

/// The time of the last put, the tag and the text.
const LETTERS: TableDefinition<Place, (u64, u128, &str)> = TableDefinition::new("letters");
/// redb's own default is a gigabyte.
const CACHE: usize = 16 * 1024 * 1024;

#[derive(Clone, Copy)]
pub struct Label {
    pub tag: Token,
    pub length: u64,
    /// In seconds since 1970.
    pub put_at: u64,
}

pub enum Shelf {
    Memory(HashMap<Place, Slot>),
    Disk(Disk),
}

pub struct Disk {
    file: PathBuf,
    /// `None` after an error, since redb does nothing more until it is opened again.
    database: Option<Database>,
}

impl Shelf {
    /// Also tells what is on it.
    pub fn open(folder: Option<&Path>) -> io::Result<(Shelf, Vec<(Place, Label)>)> {
        let Some(folder) = folder else { return Ok((Shelf::Memory(HashMap::new()), Vec::new())) };
        create_private_folder(folder)?;
        let file = folder.join("post.redb");
        let opened = open(&file).and_then(|database| Ok((labels(&database)?, database)));
        let (labels, database) =
            opened.map_err(|error| failure("open", file.display(), explain(error)))?;
        Ok((Shelf::Disk(Disk { file, database: Some(database) }), labels))
    }

    pub fn read(&mut self, place: Place) -> Result<Option<Slot>, Refusal> {
        match self {
            Shelf::Memory(slots) => Ok(slots.get(&place).cloned()),
            Shelf::Disk(disk) => disk.attempt(|database| {
                let table = database.begin_read()?.open_table(LETTERS)?;
                Ok(table.get(place)?.map(|found| {
                    let (_, tag, text) = found.value();
                    Slot { tag: Token(tag), letter: Some(text.to_owned()) }
                }))
            }),
        }
    }

    /// Makes all of the changes or none, and returns once they are on the disk.
    pub fn write(&mut self, changes: Vec<Change>) -> Result<(), Refusal> {
        match self {
            _ if changes.is_empty() => {}
            Shelf::Memory(slots) => {
                for (place, letter) in changes {
                    match letter {
                        Some((Label { tag, .. }, text)) => {
                            slots.insert(place, Slot { tag, letter: Some(text) })
                        }
                        None => slots.remove(&place),
                    };
                }
            }
            Shelf::Disk(disk) => disk.attempt(|database| commit(database, changes))?,
        }
        Ok(())
    }

    /// Opens the database again after an error, such as a full disk.
    pub fn recover(&mut self) {
        if let Shelf::Disk(Disk { file, database: database @ None }) = self {
            let complain = |error| report(failure("open", file.display(), explain(error)));
            *database = open(file).map_err(complain).ok();
        }
    }
}

impl Disk {
    fn attempt<T>(
        &mut self,
        job: impl FnOnce(&Database) -> Result<T, redb::Error>,
    ) -> Result<T, Refusal> {
        job(self.database.as_ref().ok_or(Refusal::Broken)?).map_err(|error| {
            report(failure("use", self.file.display(), error));
            self.database = None;
            Refusal::Broken
        })
    }
}

fn open(file: &Path) -> Result<Database, redb::Error> {
    let database =
        Database::builder().set_cache_size(CACHE).set_check_integrity_on_open(true).create(file)?;
    // This makes the table.
    commit(&database, Vec::new())?;
    Ok(database)
}

fn explain(error: redb::Error) -> String {
    use io::ErrorKind::{InvalidData, UnexpectedEof};
    match error {
        redb::Error::DatabaseAlreadyOpen => {
            "another server is using it; give each its own --data".to_owned()
        }
        redb::Error::Io(error) if !matches!(error.kind(), InvalidData | UnexpectedEof) => {
            error.to_string()
        }
        error => format!("it is damaged ({error}). Delete it: the players will post again"),
    }
}

fn labels(database: &Database) -> Result<Vec<(Place, Label)>, redb::Error> {
    let table = database.begin_read()?.open_table(LETTERS)?;
    let mut labels = Vec::new();
    for row in table.iter()? {
        let (place, letter) = row?;
        let (put_at, tag, text) = letter.value();
        labels.push((place.value(), Label { tag: Token(tag), length: text.len() as u64, put_at }));
    }
    Ok(labels)
}

fn commit(database: &Database, changes: Vec<Change>) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(LETTERS)?;
    for (place, letter) in changes {
        match letter {
            Some((label, text)) => table.insert(place, (label.put_at, label.tag.0, &*text))?,
            None => table.remove(place)?,
        };
    }
    drop(table);
    Ok(transaction.commit()?)
}
