//! Keeping files so that a crash or a full disk loses nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// A rename keeps the file whole even across a crash.
pub fn write(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = folder.join(format!("{name}.{}.tmp", std::process::id()));
    let mut options = File::options();
    // A room's file holds the secret that keeps its seat.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let written =
        options.write(true).create(true).truncate(true).open(&draft).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_all()
        });
    written.and_then(|()| fs::rename(&draft, folder.join(name))).inspect_err(|_| {
        fs::remove_file(&draft).ok();
    })
}

/// Renames a file to `NAME.unreadable-N`.
pub fn set_aside(folder: &Path, name: &str) {
    let mut paths = (1..).map(|n| folder.join(format!("{name}.unreadable-{n}")));
    if let Some(free) = paths.find(|path| !path.exists()) {
        // Where this fails, writing fails too and is reported.
        fs::rename(folder.join(name), free).ok();
    }
}
