//! The desktop's storage: one file for each key.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::future::ready;
use std::io::{self, ErrorKind, Read, Write as _};
use std::path::{Path, PathBuf};
use std::task::{Context, Waker};
use std::time::Duration;

use tempfile::TempPath;

use crate::storage::{Bytes, Lock, Pending, Storage, Write};

/// Far more than the game ever writes to one file.
const MAX_BYTES: u64 = 64 << 20;
/// How long to wait for another window's commit, in milliseconds.
const PATIENCE: u32 = 2000;

/// The folder, which a user with no home lacks.
#[derive(Clone)]
pub struct Folder(pub Option<PathBuf>);

/// Nothing is in a folder that does not exist.
fn or_nothing<T: Default>(result: io::Result<T>) -> io::Result<T> {
    use ErrorKind::{NotADirectory, NotFound};
    result.or_else(|it| {
        if matches!(it.kind(), NotFound | NotADirectory) { Ok(T::default()) } else { Err(it) }
    })
}

fn is_taken(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

impl Folder {
    fn path(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or(ErrorKind::Unsupported)?.join(key))
    }

    fn read(&self, key: &str) -> io::Result<Option<Bytes>> {
        let Some(file) = or_nothing(File::open(self.path(key)?).map(Some))? else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        if file.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(Some(bytes.into()))
    }

    /// Keeps other windows from committing and from handling locks, until it is dropped.
    fn exclude_others(&self) -> io::Result<File> {
        fs::create_dir_all(self.path("")?)?;
        let file = File::options().append(true).create(true).open(self.path("store.lock")?)?;
        for _ in 0..PATIENCE {
            if !is_taken(file.try_lock()) {
                return Ok(file);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Err(ErrorKind::WouldBlock.into())
    }

    /// Only its owner can read the file, which suits a room's with the secret of its seat.
    fn draft(&self, key: &str, bytes: &[u8]) -> io::Result<TempPath> {
        let folder = self.path(key)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        let mut draft = tempfile::Builder::new().suffix(".tmp").tempfile_in(folder)?;
        draft.write_all(bytes)?;
        Ok(draft.into_temp_path())
    }

    /// A rename keeps each file whole across a crash.
    fn write(&self, writes: &[Write]) -> io::Result<bool> {
        let draft = |it: &Write| it.value.as_ref().map(|bytes| self.draft(&it.key, bytes));
        let drafts: io::Result<Vec<_>> = writes.iter().map(|it| draft(it).transpose()).collect();
        let drafts = drafts?;
        // After all are written, since the first wait for the disk then does for most of them.
        for draft in drafts.iter().flatten() {
            File::options().write(true).open(draft)?.sync_all()?;
        }
        let _others = self.exclude_others()?;
        for write in writes {
            if self.read(&write.key)? != write.expected {
                return Ok(false);
            }
        }
        let mut folders = BTreeSet::new();
        for (write, draft) in writes.iter().zip(drafts) {
            let path = self.path(&write.key)?;
            match draft {
                Some(draft) => draft.persist(&path)?,
                None => or_nothing(fs::remove_file(&path))?,
            }
            folders.insert(path.with_file_name(""));
        }
        // Windows cannot open a folder, and has no need to.
        folders.iter().flat_map(File::open).for_each(|folder| drop(folder.sync_all()));
        Ok(true)
    }

    fn lock_path(&self, name: &str) -> io::Result<PathBuf> {
        self.path(&format!("{name}.lock"))
    }
}

/// The system takes it back if the program dies.
struct FileLock(Folder, Option<(PathBuf, File)>);

impl Drop for FileLock {
    fn drop(&mut self) {
        if let (Some((path, _file)), Ok(_others)) = (self.1.take(), self.0.exclude_others()) {
            fs::remove_file(path).ok();
        }
    }
}

impl Lock for FileLock {
    fn is_held(&self) -> bool {
        true
    }

    fn is_vacant(&self) -> bool {
        false
    }
}

fn names_in(path: &Path, folder: &str) -> io::Result<Vec<String>> {
    let key = |entry: fs::DirEntry| format!("{folder}{}", entry.file_name().to_string_lossy());
    or_nothing(fs::read_dir(path).and_then(|entries| entries.map(|it| it.map(key)).collect()))
}

impl Storage for Folder {
    fn keys(&self, folder: &'static str) -> Pending<io::Result<Vec<String>>> {
        Box::pin(ready(self.path(folder).and_then(|path| names_in(&path, folder))))
    }

    fn get(&self, keys: &[String]) -> Pending<Vec<io::Result<Option<Bytes>>>> {
        Box::pin(ready(keys.iter().map(|key| self.read(key)).collect()))
    }

    fn commit(&self, writes: Vec<Write>) -> Pending<io::Result<bool>> {
        Box::pin(ready(self.write(&writes)))
    }

    /// Where no file can be made, no other window can store anything either.
    fn lock(&self, name: &str) -> Option<Box<dyn Lock>> {
        let _others = self.exclude_others();
        let file = self.lock_path(name).and_then(|path| Ok((path.clone(), File::create(path)?)));
        let is_elsewhere = file.as_ref().is_ok_and(|(_, file)| is_taken(file.try_lock()));
        (!is_elsewhere).then(|| Box::new(FileLock(self.clone(), file.ok())) as Box<dyn Lock>)
    }

    /// The system has no other way to ask than to try. No window can be refused because of that,
    /// since none takes a lock meanwhile.
    fn is_locked(&self, name: &str) -> bool {
        let Ok(file) = self.lock_path(name).and_then(File::open) else { return false };
        let _others = self.exclude_others();
        let is_locked = is_taken(file.try_lock_shared());
        drop(file);
        is_locked
    }

    fn run(&self, mut task: Pending<()>) {
        // It can only be waiting for another thread's write.
        while task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>) {
        let folder = self.clone();
        std::thread::spawn(move || folder.run(task()));
    }

    fn pause(&self) -> Pending<()> {
        Box::pin(ready(()))
    }
}
