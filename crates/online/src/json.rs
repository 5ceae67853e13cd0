//! Writing messages, and reading them in a way that lets a later version add more.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Violation;

pub fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages hold only strings, numbers and lists")
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    to_text(message).into_bytes()
}

/// `None` for a kind of message that this release does not know.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<Option<T>, Violation> {
    serde_json::from_slice(bytes).map(Some).or_else(|_| {
        let name = match serde_json::from_slice(bytes) {
            Ok(Value::Object(fields)) if fields.len() == 1 => fields.keys().next().cloned(),
            Ok(Value::String(name)) => Some(name),
            _ => None,
        };
        // serde has no other way to say whether an enum has a variant of this name.
        match serde_json::from_slice::<T>(&encode(&name.ok_or(Violation::Garbled)?)) {
            Err(error) if error.to_string().starts_with("unknown variant") => Ok(None),
            _ => Err(Violation::Garbled),
        }
    })
}
