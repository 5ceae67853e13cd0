//! Writing messages.

use serde::Serialize;

pub fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages hold only strings, numbers and lists")
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    to_text(message).into_bytes()
}
