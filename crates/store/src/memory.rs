//! A storage for tests. Its clones are windows of one device.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use super::{Claim, Storage};
use janggi_library::memory::MemoryBackend;

#[derive(Default)]
pub struct MemoryContents {
    pub texts: BTreeMap<String, String>,
    /// Every name that was read, in order.
    pub reads: Vec<String>,
    pub is_full: bool,
    /// As in a browser whose storage is blocked.
    pub is_temporary: bool,
    pub was_asked_to_persist: bool,
    /// As in a browser, where the latest claim wins.
    pub yields_claims: bool,
    claims: BTreeMap<String, usize>,
    last_claim: usize,
}

#[derive(Clone, Default)]
pub struct MemoryStorage {
    contents: Arc<Mutex<MemoryContents>>,
    /// The same device's.
    pub library: MemoryBackend,
}

impl MemoryStorage {
    pub fn with(texts: &[(&str, &str)]) -> MemoryStorage {
        let storage = MemoryStorage::default();
        for (name, text) in texts {
            storage.write(name, text).unwrap();
        }
        storage
    }

    pub fn contents(&self) -> MutexGuard<'_, MemoryContents> {
        self.contents.lock().unwrap()
    }
}

struct MemoryClaim(MemoryStorage, String, usize);

impl Claim for MemoryClaim {
    fn is_held(&self) -> bool {
        self.0.contents().claims.get(&self.1) == Some(&self.2)
    }

    fn is_vacant(&self) -> bool {
        !self.0.contents().claims.contains_key(&self.1)
    }
}

impl Drop for MemoryClaim {
    fn drop(&mut self) {
        if self.is_held() {
            self.0.contents().claims.remove(&self.1);
        }
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let mut contents = self.contents();
        contents.reads.push(name.to_owned());
        Ok(contents.texts.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        contents.texts.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.contents().texts.remove(name);
    }

    fn list(&self, prefix: &str) -> Vec<String> {
        let is_wanted = |name: &&String| name.starts_with(prefix) && name.ends_with(".json");
        self.contents().texts.keys().filter(is_wanted).cloned().collect()
    }

    fn set_aside(&self, name: &str) {
        let texts = &mut self.contents().texts;
        let mut names = (1..).map(|number| format!("{name}.unreadable-{number}"));
        let free = names.find(|free| !texts.contains_key(free)).unwrap();
        if let Some(text) = texts.remove(name) {
            texts.insert(free, text);
        }
    }

    fn claim(&self, name: &str) -> Option<Box<dyn Claim>> {
        let contents = &mut *self.contents();
        if contents.claims.contains_key(name) && !contents.yields_claims {
            return None;
        }
        contents.last_claim += 1;
        contents.claims.insert(name.to_owned(), contents.last_claim);
        Some(Box::new(MemoryClaim(self.clone(), name.to_owned(), contents.last_claim)))
    }

    fn is_open_elsewhere(&self, name: &str) -> bool {
        self.contents().claims.contains_key(name)
    }

    fn persist(&self) -> bool {
        let mut contents = self.contents();
        contents.was_asked_to_persist = true;
        !contents.is_temporary
    }
}
