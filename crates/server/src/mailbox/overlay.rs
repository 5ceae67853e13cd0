//! redb writes to a file in order to open it. This keeps those writes in memory, so that a
//! database can be read while its disk takes nothing.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Mutex;

use redb::backends::FileBackend;
use redb::{BackendError, StorageBackend};

use crate::lock;

#[derive(Debug)]
pub struct Overlay {
    file: FileBackend,
    length: Mutex<u64>,
    /// Offsets and bytes, oldest first.
    writes: Mutex<Vec<(u64, Vec<u8>)>>,
}

impl Overlay {
    pub fn over(path: &Path) -> io::Result<Overlay> {
        let file = File::open(path)?;
        let length = file.metadata()?.len().into();
        Ok(Overlay { file: FileBackend::new(file), length, writes: Mutex::default() })
    }
}

impl StorageBackend for Overlay {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(*lock(&self.length))
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        let end = offset + out.len() as u64;
        let in_file = self.file.len()?.clamp(offset, end) - offset;
        let (stored, beyond) = out.split_at_mut(in_file as usize);
        self.file.read(offset, stored)?;
        beyond.fill(0);
        for (start, bytes) in lock(&self.writes).iter() {
            let (from, to) = (offset.max(*start), end.min(start + bytes.len() as u64));
            if from < to {
                let within = |base: u64| (from - base) as usize..(to - base) as usize;
                out[within(offset)].copy_from_slice(&bytes[within(*start)]);
            }
        }
        Ok(())
    }

    fn set_len(&self, length: u64) -> Result<(), BackendError> {
        *lock(&self.length) = length;
        Ok(())
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        Ok(())
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> Result<(), BackendError> {
        lock(&self.writes).push((offset, bytes.to_vec()));
        Ok(())
    }
}
