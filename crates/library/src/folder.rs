//! The desktop's library: files in a folder, and a thread.

use std::future::ready;
use std::path::{Path, PathBuf};
use std::task::{Context, Waker};
use std::{fs, io};

use super::{Backend, Pending};
use crate::disk;

/// The folder, which a user with no home lacks.
pub struct LibraryFolder(pub Option<PathBuf>);

impl LibraryFolder {
    fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Nothing is in a folder that does not exist.
fn or_nothing<T: Default>(result: io::Result<T>) -> io::Result<T> {
    use io::ErrorKind::{NotADirectory, NotFound};
    result.or_else(|it| {
        if matches!(it.kind(), NotFound | NotADirectory) { Ok(T::default()) } else { Err(it) }
    })
}

impl Backend for LibraryFolder {
    fn list(&self) -> Pending<io::Result<Vec<String>>> {
        let names = self.path().and_then(fs::read_dir).and_then(|entries| {
            entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
        });
        Box::pin(ready(or_nothing(names)))
    }

    fn read(&self, name: &str) -> Pending<io::Result<Vec<u8>>> {
        Box::pin(ready(self.path().and_then(|folder| fs::read(folder.join(name)))))
    }

    fn write(&self, name: &str, bytes: Vec<u8>) -> Pending<io::Result<()>> {
        Box::pin(ready(self.path().and_then(|folder| disk::write(folder, name, &bytes))))
    }

    fn remove(&self, name: &str) -> Pending<io::Result<()>> {
        Box::pin(ready(or_nothing(self.path().and_then(|it| fs::remove_file(it.join(name))))))
    }

    fn set_aside(&self, name: &str) -> Pending<()> {
        if let Some(folder) = &self.0 {
            disk::set_aside(folder, name);
        }
        Box::pin(ready(()))
    }

    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>) {
        std::thread::spawn(|| {
            // Everything here blocks instead of waiting, so one poll does the whole task.
            let poll = task().as_mut().poll(&mut Context::from_waker(Waker::noop()));
            debug_assert!(poll.is_ready());
        });
    }

    fn pause(&self) -> Pending<()> {
        Box::pin(ready(()))
    }
}
