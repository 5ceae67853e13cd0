//! Small named texts, kept as files in the user's configuration folder.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use bevy::prelude::*;

const MAX_BYTES: u64 = 1 << 20;

/// The folder, which a user with no home lacks.
#[derive(Resource)]
pub struct Storage(pub Option<PathBuf>);

impl Default for Storage {
    fn default() -> Storage {
        let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"));
        Storage(folders.map(|folders| folders.config_dir().to_owned()))
    }
}

impl Storage {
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
        let written = File::create(&draft).and_then(|mut file| {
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
