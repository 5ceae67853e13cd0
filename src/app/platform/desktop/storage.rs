//! Small named texts, kept as files in the user's configuration folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use bevy::prelude::*;

const MAX_BYTES: u64 = 8 << 20;

/// The folder, which a user with no home lacks.
#[derive(Resource, Clone)]
pub struct Storage(pub Option<PathBuf>);

impl Default for Storage {
    fn default() -> Storage {
        let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"));
        Storage(folders.map(|folders| folders.config_dir().to_owned()))
    }
}

/// The right to write one text. The system takes it back if the program dies.
pub struct Claim {
    lock: Option<(PathBuf, File)>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.lock.as_ref().map(|(path, _)| fs::remove_file(path));
    }
}

impl Claim {
    pub fn is_held(&self) -> bool {
        true
    }
}

impl Storage {
    /// `None` if another window has it. Where nothing can be locked, nothing can be written either.
    pub fn claim(&self, name: &str) -> Option<Claim> {
        let lock = self.0.as_ref().and_then(|folder| {
            fs::create_dir_all(folder).ok()?;
            let path = folder.join(format!("{name}.lock"));
            File::create(&path).ok().map(|file| (path, file))
        });
        let is_taken = lock
            .as_ref()
            .is_some_and(|(_, lock)| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Claim { lock })
    }

    pub fn is_open_elsewhere(&self, name: &str) -> bool {
        self.claim(name).is_none()
    }

    /// The names of the stored JSON texts that start so.
    pub fn list(&self, start: &str) -> Vec<String> {
        let entries = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| name.starts_with(start) && name.ends_with(".json")).collect()
    }

    pub fn remove(&self, name: &str) {
        self.0.as_ref().map(|folder| fs::remove_file(folder.join(name)));
    }

    pub fn read(&self, name: &str) -> io::Result<Option<String>> {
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

    /// Replaces the text whole or not at all, even across a crash.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let folder = self.0.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let draft = folder.join(format!("{name}.{}.tmp", std::process::id()));
        let mut options = File::options();
        // A room's file holds the secret that keeps its seat.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let written =
            options.write(true).create(true).truncate(true).open(&draft).and_then(|mut file| {
                file.write_all(text.as_bytes())?;
                file.sync_all()
            });
        written.and_then(|()| fs::rename(&draft, folder.join(name))).inspect_err(|_| {
            fs::remove_file(&draft).ok();
        })
    }

    /// Renames an unreadable text to a free name, so that nothing overwrites it.
    pub fn set_aside(&self, name: &str) {
        if let Some(folder) = &self.0
            && let Some(free) = (1..)
                .map(|n| folder.join(format!("{name}.unreadable-{n}")))
                .find(|path| !path.exists())
        {
            // Where this fails, writing fails too and is reported.
            fs::rename(folder.join(name), free).ok();
        }
    }
}
