//! The formats that are JSON objects with a `version`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage::Bytes;
use janggi_library::Unreadable;

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

/// Reads any version up to the latest.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], latest: u32) -> Result<T, Unreadable> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice(bytes) {
        Ok(Versioned { version }) if version > Some(latest) => Err(Unreadable::Newer),
        _ => serde_json::from_slice(bytes).or(Err(Unreadable::Damaged)),
    }
}

pub fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

pub fn encode(value: &impl Serialize) -> Bytes {
    text(value).as_bytes().into()
}
