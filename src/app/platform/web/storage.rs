//! Small named texts, kept in the browser's local storage.

use std::io;

use bevy::prelude::*;

use super::page;

#[derive(Resource, Clone, Default)]
pub struct Storage;

/// The right to write one text, until another tab claims it.
pub struct Claim(String);

impl Claim {
    pub fn is_held(&self) -> bool {
        page::holds(&self.0)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}

impl Storage {
    pub fn claim(&self, name: &str) -> Option<Claim> {
        page::claim(name);
        Some(Claim(name.to_owned()))
    }

    pub fn is_open_elsewhere(&self, name: &str) -> bool {
        page::is_open_elsewhere(name)
    }

    pub fn list(&self, start: &str) -> Vec<String> {
        page::list(start)
    }

    pub fn remove(&self, name: &str) {
        page::remove(name);
    }

    pub fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(page::read(name))
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::write(name, text).then_some(()).ok_or(io::ErrorKind::StorageFull.into())
    }

    /// Moves an unreadable text to a free name, so that nothing overwrites it.
    pub fn set_aside(&self, name: &str) {
        let mut names = (1..).map(|n| format!("{name}.unreadable-{n}"));
        if let Some(text) = page::read(name)
            && let Some(free) = names.find(|free| page::read(free).is_none())
            && page::write(&free, &text)
        {
            page::remove(name);
        }
    }
}
