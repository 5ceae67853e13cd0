//! The editor's board as it was last left, whether or not it is a position.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Store, Unreadable};
use janggi_rules::{RuleSet, Setup};

const FILE: &str = "editor.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct EditorFile {
    version: u32,
    rules: RuleSet,
    fen: String,
}

impl Store {
    pub fn editor(&self) -> Result<Option<(RuleSet, Setup)>, Unreadable> {
        self.load(FILE, |file: EditorFile| {
            let setup = Setup::from_fen(&file.fen).ok().filter(|_| file.version == VERSION)?;
            Some((file.rules, setup))
        })
    }

    pub fn save_editor(&self, rules: RuleSet, setup: Setup) -> io::Result<()> {
        self.write(FILE, &EditorFile { version: VERSION, rules, fen: setup.to_string() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Storage;
    use crate::memory::MemoryStorage;

    #[test]
    fn version_1_opens_and_is_written_the_same_although_it_is_no_position() {
        let fixture = include_str!("../../../tests/fixtures/editor-v1.json").trim();
        let storage = MemoryStorage::with(&[(FILE, fixture)]);
        let store = Store::new(storage.clone(), || 0);
        let (rules, setup) = store.editor().unwrap().unwrap();
        assert!(rules == RuleSet::NoBikjang && setup.position().is_err());
        storage.remove(FILE);
        store.save_editor(rules, setup).unwrap();
        assert_eq!(storage.read(FILE).unwrap().unwrap(), fixture);
    }
}
