//! The editor's board as it was last left, whether or not it is a position.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Store, Unreadable};
use crate::rules::{RuleSet, Setup};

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
