//! The folder where a server keeps its files, which no other server may use meanwhile.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::failure;

const BETWEEN_TRIES: Duration = Duration::from_millis(50);

pub struct Folder {
    pub path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn given(path: &Path) -> io::Result<Folder> {
        let reason = "another server is using it; give each its own --data";
        Folder::lock(path.to_owned())?.ok_or_else(|| failure("use", path.display(), reason))
    }

    /// The folder of that name in `home`. If another server still has it after `patience`, this takes
    /// the first free one of `NAME+1`, `NAME+2` and so on.
    pub fn named(home: &Path, name: &str, patience: Duration) -> io::Result<Folder> {
        let started = Instant::now();
        let (mut path, mut others) = (home.join(name), 0);
        loop {
            if let Some(folder) = Folder::lock(path.clone())? {
                return Ok(folder);
            } else if started.elapsed() < patience {
                std::thread::sleep(BETWEEN_TRIES);
            } else {
                others += 1;
                path = home.join(format!("{name}+{others}"));
            }
        }
    }

    fn lock(path: PathBuf) -> io::Result<Option<Folder>> {
        create_private_folder(&path)?;
        let cannot = |error| failure("use", path.display(), error);
        let file = File::create(path.join("lock")).map_err(cannot)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Folder { path, _lock: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(cannot(error)),
        }
    }
}

/// Where servers without `--data` keep their files.
pub fn state_folder() -> io::Result<PathBuf> {
    let variable = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_STATE_HOME" };
    let named = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = named.or_else(|| Some(std::env::home_dir()?.join(".local/state")));
    Ok(folder.ok_or(io::Error::other("there is no home folder"))?.join("janggi-server"))
}

pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
        .recursive(true)
        .create(folder)
        .map_err(|error| failure("create", folder.display(), error))
}
