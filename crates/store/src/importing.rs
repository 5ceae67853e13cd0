//! A mark that lasts while files are imported, so that the next run knows of a crash or a reload.

use super::{Claim, Store};

const PREFIX: &str = "importing-";

pub struct ImportMark {
    name: String,
    _claim: Option<Box<dyn Claim>>,
}

impl Store {
    pub fn begin_import(&self, unique: u32) -> ImportMark {
        let name = format!("{PREFIX}{unique:08x}.json");
        let claim = self.storage.claim(&name);
        // Where this fails, so does the import, which says so.
        self.storage.write(&name, r#"{"version":1}"#).ok();
        ImportMark { name, _claim: claim }
    }

    pub fn end_import(&self, mark: ImportMark) {
        self.storage.remove(&mark.name);
    }

    /// Whether a window was closed during an import. It is true once.
    pub fn take_interrupted_import(&self) -> bool {
        let mut marks = self.storage.list(PREFIX);
        marks.retain(|name| !self.is_open_elsewhere(name));
        for name in &marks {
            self.storage.remove(name);
            // A browser still has the closed tab's claim.
            drop(self.storage.claim(name));
        }
        !marks.is_empty()
    }
}
