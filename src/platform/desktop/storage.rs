//! Small named texts, kept as files in the user's configuration folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::PathBuf;

use janggi_library::disk;
use janggi_store::{Claim, Storage};

const MAX_BYTES: u64 = 8 << 20;

/// The folder, which a user with no home lacks.
pub struct Folder(pub Option<PathBuf>);

impl Default for Folder {
    fn default() -> Folder {
        let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"));
        Folder(folders.map(|folders| folders.config_dir().to_owned()))
    }
}

/// The system takes it back if the program dies.
struct FileLock {
    lock: Option<(PathBuf, File)>,
}

impl Drop for FileLock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.lock {
            fs::remove_file(path).ok();
        }
    }
}

impl Claim for FileLock {
    fn is_held(&self) -> bool {
        true
    }
}

impl Storage for Folder {
    /// Where nothing can be locked, nothing can be written either.
    fn claim(&self, name: &str) -> Option<Box<dyn Claim>> {
        let lock = self.0.as_ref().and_then(|folder| {
            fs::create_dir_all(folder).ok()?;
            let path = folder.join(format!("{name}.lock"));
            File::create(&path).ok().map(|file| (path, file))
        });
        let is_taken = lock
            .as_ref()
            .is_some_and(|(_, lock)| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Box::new(FileLock { lock }) as Box<dyn Claim>)
    }

    fn is_open_elsewhere(&self, name: &str) -> bool {
        self.claim(name).is_none()
    }

    fn list(&self, start: &str) -> Vec<String> {
        let entries = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| name.starts_with(start) && name.ends_with(".json")).collect()
    }

    fn remove(&self, name: &str) {
        if let Some(folder) = &self.0 {
            fs::remove_file(folder.join(name)).ok();
        }
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let Some(path) =
            self.0.as_ref().map(|folder| folder.join(name)).filter(|path| path.exists())
        else {
            return Ok(None);
        };
        let text = io::read_to_string(File::open(path)?.take(MAX_BYTES + 1))?;
        if text.len() as u64 > MAX_BYTES {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            Ok(Some(text))
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        disk::write(self.0.as_ref().ok_or(io::ErrorKind::NotFound)?, name, text.as_bytes())
    }

    fn persist(&self) -> bool {
        true
    }

    fn set_aside(&self, name: &str) {
        if let Some(folder) = &self.0 {
            disk::set_aside(folder, name);
        }
    }
}
