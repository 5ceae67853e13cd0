//! Small named texts, kept in the browser's local storage.

use std::io;

use bevy::prelude::*;

use super::page;

#[derive(Resource, Default)]
pub struct Storage;

impl Storage {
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
