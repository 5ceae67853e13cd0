//! Keeping files so that a crash or a full disk loses nothing.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// A rename keeps the file whole even across a crash.
pub fn write(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Only its owner can read it, which suits a room's file with the secret of its seat.
    let mut draft = tempfile::Builder::new().prefix(name).suffix(".tmp").tempfile_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(folder.join(name))?;
    Ok(())
}

/// Renames a file to `NAME.unreadable-N`.
pub fn set_aside(folder: &Path, name: &str) {
    let mut paths = (1..).map(|n| folder.join(format!("{name}.unreadable-{n}")));
    if let Some(free) = paths.find(|path| !path.exists()) {
        // Where this fails, writing fails too and is reported.
        fs::rename(folder.join(name), free).ok();
    }
}
