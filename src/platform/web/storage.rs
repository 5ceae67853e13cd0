//! Small named texts, kept in the browser's local storage.

use std::io;

use super::page;
use janggi_store::{Claim, Storage};

pub struct LocalStorage;

/// It lasts until another tab claims the text.
struct TabClaim(String);

impl Claim for TabClaim {
    fn is_held(&self) -> bool {
        page::holds(&self.0)
    }

    fn is_vacant(&self) -> bool {
        page::is_vacant(&self.0)
    }
}

impl Drop for TabClaim {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(page::read(name))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::write(name, text).then_some(()).ok_or(io::ErrorKind::StorageFull.into())
    }

    fn remove(&self, name: &str) {
        page::remove(name);
    }

    fn list(&self, prefix: &str) -> Vec<String> {
        page::list(prefix)
    }

    fn set_aside(&self, name: &str) {
        let mut names = (1..).map(|n| format!("{name}.unreadable-{n}"));
        if let Some(text) = page::read(name)
            && let Some(free) = names.find(|free| page::read(free).is_none())
            && page::write(&free, &text)
        {
            page::remove(name);
        }
    }

    fn claim(&self, name: &str) -> Option<Box<dyn Claim>> {
        page::claim(name);
        Some(Box::new(TabClaim(name.to_owned())))
    }

    fn is_open_elsewhere(&self, name: &str) -> bool {
        page::is_open_elsewhere(name)
    }

    fn persist(&self) -> bool {
        page::persist()
    }
}
