//! The editor's board as it was last left, whether or not it is a position.

use serde::{Deserialize, Serialize};

use crate::json;
use crate::storage::Bytes;
use janggi_library::Unreadable;
use janggi_rules::{RuleSet, Setup};

pub const KEY: &str = "editor.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct EditorFile {
    version: u32,
    rules: RuleSet,
    fen: String,
}

pub fn decode(bytes: &[u8]) -> Result<(RuleSet, Setup), Unreadable> {
    let file: EditorFile = json::decode(bytes, VERSION)?;
    Ok((file.rules, Setup::from_fen(&file.fen).or(Err(Unreadable::Damaged))?))
}

pub fn encode(rules: RuleSet, setup: Setup) -> Bytes {
    json::encode(&EditorFile { version: VERSION, rules, fen: setup.to_string() })
}
