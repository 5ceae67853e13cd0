//! The database of the mailboxes. It outlives a crash, and can be read while the disk is full.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use redb::backends::InMemoryBackend;
use redb::{Builder, Database, ReadableDatabase, ReadableTable, TableDefinition};

use super::MailboxError;
use super::overlay::Overlay;
use crate::folder::Folder;
use crate::{failure, report};
use janggi_wire::Slot;
use janggi_wire::Token;

/// The hash that names a mailbox, and the number of one of its rows.
pub type RowKey = ([u8; 32], u8);
/// A text to keep, or `None` to throw away what is there.
pub type RowChange = (RowKey, Option<(Metadata, String)>);

/// The time of the last put, the tag and the text.
const ROWS: TableDefinition<RowKey, (u64, u128, &str)> = TableDefinition::new("letters");
/// Version 1 has no such table, and only the rows of messages.
pub const FORMAT: TableDefinition<(), u32> = TableDefinition::new("format");
pub const VERSION: u32 = 2;
/// redb's own default is a gigabyte.
const CACHE: usize = 16 * 1024 * 1024;
/// More than the largest request takes on the disk.
const SPACE_TO_RESUME: usize = 2 * 1024 * 1024;
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Metadata {
    pub tag: Token,
    pub length: u64,
    /// In seconds since 1970.
    pub put_at: u64,
}

pub struct MailboxStore {
    /// `None` if it cannot even be read.
    database: Option<Database>,
    /// While nothing can be written, when to try again.
    retry_at: Option<Instant>,
    /// `None` for a database in memory.
    folder: Option<Folder>,
}

impl MailboxStore {
    /// Also tells what is in it.
    pub fn open(folder: Option<Folder>) -> io::Result<(MailboxStore, Vec<(RowKey, Metadata)>)> {
        let mut store = MailboxStore { database: None, retry_at: None, folder };
        let opened = match store.open_to_write() {
            Err(redb::Error::Io(error))
                if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
            {
                report(failure("write to", store.file().display(), error));
                store.retry_at = Some(Instant::now());
                store.open_to_read()
            }
            opened => opened,
        };
        let opened = opened.and_then(|database| Ok((held(&database)?, database)));
        let (held, database) =
            opened.map_err(|error| failure("open", store.file().display(), explain(error)))?;
        store.database = Some(database);
        Ok((store, held))
    }

    pub fn read(&mut self, key: RowKey) -> Result<Option<Slot>, MailboxError> {
        self.attempt(|database| {
            let table = database.begin_read()?.open_table(ROWS)?;
            Ok(table.get(key)?.map(|found| {
                let (_, tag, text) = found.value();
                Slot { tag: Token(tag), text: Some(text.to_owned()) }
            }))
        })
    }

    /// Makes all of the changes or none, and returns once they are on the disk.
    pub fn write(&mut self, changes: &[RowChange]) -> Result<(), MailboxError> {
        if changes.is_empty() {
            return Ok(());
        }
        self.ensure_writable()?;
        self.attempt(|database| commit(database, changes))
    }

    /// After a failure, this takes up writing again if the disk has space.
    pub fn ensure_writable(&mut self) -> Result<(), MailboxError> {
        if self.retry_at.is_some_and(|time| time <= Instant::now()) {
            let started = Instant::now();
            if has_space(&self.file().with_extension("probe")) {
                self.database = None;
                self.database = self.open_to_write().ok();
                if self.database.is_some() {
                    report(format!("can write to {} again", self.file().display()));
                    self.retry_at = None;
                    return Ok(());
                }
            }
            self.only_read(started);
        }
        self.retry_at.map_or(Ok(()), |_| Err(MailboxError::Broken))
    }

    fn attempt<T>(
        &mut self,
        job: impl FnOnce(&Database) -> Result<T, redb::Error>,
    ) -> Result<T, MailboxError> {
        job(self.database.as_ref().ok_or(MailboxError::Broken)?).map_err(|error| {
            report(failure("use", self.file().display(), error));
            // redb does nothing more until it is opened again.
            self.database = None;
            self.only_read(Instant::now());
            MailboxError::Broken
        })
    }

    fn only_read(&mut self, started: Instant) {
        self.database = self.database.take().or_else(|| self.open_to_read().ok());
        // Opening goes through the whole file while every request waits, so it has to stay rare.
        self.retry_at = Some(Instant::now() + BETWEEN_RETRIES + 10 * started.elapsed());
    }

    fn file(&self) -> PathBuf {
        self.folder.as_ref().map_or_else(PathBuf::new, |folder| folder.path.join("post.redb"))
    }

    fn open_to_write(&self) -> Result<Database, redb::Error> {
        if self.folder.is_none() {
            return prepare(builder().create_with_backend(InMemoryBackend::new())?);
        }
        empty_if_unfinished(&self.file())?;
        prepare(builder().create(self.file())?)
    }

    fn open_to_read(&self) -> Result<Database, redb::Error> {
        empty_if_unfinished(&self.file())?;
        prepare(builder().create_with_backend(Overlay::over(&self.file())?)?)
    }
}

fn builder() -> Builder {
    let mut builder = Database::builder();
    builder.set_cache_size(CACHE).set_check_integrity_on_open(true);
    builder
}

/// redb writes a new file's first bytes last, and refuses a file that lacks them.
fn empty_if_unfinished(file: &Path) -> io::Result<()> {
    let mut start = [0; 8];
    let is_read = File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    if is_read && start == [0; 8] { fs::write(file, "") } else { Ok(()) }
}

fn has_space(probe: &Path) -> bool {
    // Zeros would take no space on a disk that compresses.
    let mut noise = vec![0; SPACE_TO_RESUME];
    getrandom::fill(&mut noise).ok();
    let written = File::create(probe).and_then(|mut file| {
        file.write_all(&noise)?;
        file.sync_data()
    });
    fs::remove_file(probe).and(written).is_ok()
}

/// Makes the tables, and notes the version.
fn prepare(database: Database) -> Result<Database, redb::Error> {
    let transaction = database.begin_write()?;
    let found = transaction.open_table(FORMAT)?.insert((), VERSION)?.map(|found| found.value());
    if found > Some(VERSION) {
        return Err(io::Error::other("a newer janggi-server has written it").into());
    }
    transaction.open_table(ROWS)?;
    transaction.commit()?;
    Ok(database)
}

fn explain(error: redb::Error) -> String {
    use ErrorKind::{InvalidData, UnexpectedEof};
    match error {
        redb::Error::DatabaseAlreadyOpen => "another program is using it".to_owned(),
        redb::Error::Io(error) if !matches!(error.kind(), InvalidData | UnexpectedEof) => {
            error.to_string()
        }
        error => {
            format!("it is damaged ({error}). Delete it: the players will send their moves again")
        }
    }
}

fn held(database: &Database) -> Result<Vec<(RowKey, Metadata)>, redb::Error> {
    let table = database.begin_read()?.open_table(ROWS)?;
    let mut held = Vec::new();
    for row in table.iter()? {
        let (key, value) = row?;
        let (put_at, tag, text) = value.value();
        held.push((key.value(), Metadata { tag: Token(tag), length: text.len() as u64, put_at }));
    }
    Ok(held)
}

fn commit(database: &Database, changes: &[RowChange]) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(ROWS)?;
    for (key, row) in changes {
        match row {
            Some((metadata, text)) => {
                table.insert(key, (metadata.put_at, metadata.tag.0, text.as_str()))?
            }
            None => table.remove(key)?,
        };
    }
    drop(table);
    Ok(transaction.commit()?)
}
