//! What two devices say inside a tunnel, in version 2, and how any version's JSON is read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::letter::Letter;
use super::review::Report;
use super::{Nickname, Seat, Token, Violation};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// The first, and sent again whenever it would differ.
    Greeting(Greeting),
    /// A guest offers an open host the secret that they will share.
    Claim {
        secret: Token,
    },
    /// A stranger asks for the absent player's seat.
    Ask(SeatRequest),
    Grant {
        seat: Seat,
        secret: Token,
        inherited: usize,
    },
    Declined,
    Letter(Box<Letter>),
    Review(Box<Report>),
    Away(bool),
    Ping,
    Pong,
    Goodbye,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeting {
    pub standing: Standing,
    /// One for each secret that the sender knows. They fit only this tunnel.
    pub proofs: Vec<Token>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// A host whose guest has yet to act.
    Open,
    /// Anyone else who is in no game yet.
    Waiting,
    Seated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRequest {
    /// Both screens show it, so that the friends can check by phone who is asking.
    pub number: u16,
    pub name: Nickname,
}

pub fn json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages hold only strings, numbers and lists")
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    json(message).into_bytes()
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
