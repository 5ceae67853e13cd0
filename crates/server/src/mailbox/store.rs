//! Where the messages are kept: in memory, or in a database that outlives a crash.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};

use super::MailboxError;
use crate::{create_private_folder, failure, report};
use janggi_online::Token;
use janggi_online::wire::Slot;

/// The hash that names a mailbox, and one of its slots.
pub type SlotKey = ([u8; 32], u8);
/// A message to keep, or `None` to throw away what is there.
pub type SlotChange = (SlotKey, Option<(Metadata, String)>);

/// The time of the last put, the tag and the text.
const MESSAGES: TableDefinition<SlotKey, (u64, u128, &str)> = TableDefinition::new("letters");
/// redb's own default is a gigabyte.
const CACHE: usize = 16 * 1024 * 1024;

#[derive(Clone, Copy)]
pub struct Metadata {
    pub tag: Token,
    pub length: u64,
    /// In seconds since 1970.
    pub put_at: u64,
}

pub enum MailboxStore {
    Memory(HashMap<SlotKey, Slot>),
    Disk(Disk),
}

pub struct Disk {
    file: PathBuf,
    /// `None` after an error, since redb does nothing more until it is opened again.
    database: Option<Database>,
}

impl MailboxStore {
    /// Also tells what is in it.
    pub fn open(folder: Option<&Path>) -> io::Result<(MailboxStore, Vec<(SlotKey, Metadata)>)> {
        let Some(folder) = folder else {
            return Ok((MailboxStore::Memory(HashMap::new()), Vec::new()));
        };
        create_private_folder(folder)?;
        let file = folder.join("post.redb");
        let opened = open(&file).and_then(|database| Ok((held(&database)?, database)));
        let (held, database) =
            opened.map_err(|error| failure("open", file.display(), explain(error)))?;
        Ok((MailboxStore::Disk(Disk { file, database: Some(database) }), held))
    }

    pub fn read(&mut self, key: SlotKey) -> Result<Option<Slot>, MailboxError> {
        match self {
            MailboxStore::Memory(slots) => Ok(slots.get(&key).cloned()),
            MailboxStore::Disk(disk) => disk.attempt(|database| {
                let table = database.begin_read()?.open_table(MESSAGES)?;
                Ok(table.get(key)?.map(|found| {
                    let (_, tag, text) = found.value();
                    Slot { tag: Token(tag), text: Some(text.to_owned()) }
                }))
            }),
        }
    }

    /// Makes all of the changes or none, and returns once they are on the disk.
    pub fn write(&mut self, changes: Vec<SlotChange>) -> Result<(), MailboxError> {
        match self {
            _ if changes.is_empty() => {}
            MailboxStore::Memory(slots) => {
                for (key, message) in changes {
                    match message {
                        Some((Metadata { tag, .. }, text)) => {
                            slots.insert(key, Slot { tag, text: Some(text) })
                        }
                        None => slots.remove(&key),
                    };
                }
            }
            MailboxStore::Disk(disk) => disk.attempt(|database| commit(database, changes))?,
        }
        Ok(())
    }

    /// Opens the database again after an error, such as a full disk.
    pub fn recover(&mut self) {
        if let MailboxStore::Disk(Disk { file, database: database @ None }) = self {
            let complain = |error| report(failure("open", file.display(), explain(error)));
            *database = open(file).map_err(complain).ok();
        }
    }
}

impl Disk {
    fn attempt<T>(
        &mut self,
        job: impl FnOnce(&Database) -> Result<T, redb::Error>,
    ) -> Result<T, MailboxError> {
        job(self.database.as_ref().ok_or(MailboxError::Broken)?).map_err(|error| {
            report(failure("use", self.file.display(), error));
            self.database = None;
            MailboxError::Broken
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
        error => {
            format!("it is damaged ({error}). Delete it: the players will send their moves again")
        }
    }
}

fn held(database: &Database) -> Result<Vec<(SlotKey, Metadata)>, redb::Error> {
    let table = database.begin_read()?.open_table(MESSAGES)?;
    let mut held = Vec::new();
    for row in table.iter()? {
        let (key, message) = row?;
        let (put_at, tag, text) = message.value();
        held.push((key.value(), Metadata { tag: Token(tag), length: text.len() as u64, put_at }));
    }
    Ok(held)
}

fn commit(database: &Database, changes: Vec<SlotChange>) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(MESSAGES)?;
    for (key, message) in changes {
        match message {
            Some((metadata, text)) => {
                table.insert(key, (metadata.put_at, metadata.tag.0, &*text))?
            }
            None => table.remove(key)?,
        };
    }
    drop(table);
    Ok(transaction.commit()?)
}
