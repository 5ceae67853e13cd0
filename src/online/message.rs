//! The packets between the two players, as JSON.

use serde::{Deserialize, Serialize};

use super::ledger::{Entry, Violation};
use super::{Seat, Terms, Token};

pub const VERSION: u32 = 1;
/// Larger packets do not cross every pair of WebRTC stacks.
pub const MAX_BYTES: usize = 16_000;
pub const ENTRIES_PER_MESSAGE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub seat: Seat,
    /// Whether the sender already has a friend in this room.
    pub paired: bool,
    pub nonce: Token,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// The first message, in every version of the protocol.
    Versions(Vec<u32>),
    Hello(Hello),
    Claim {
        secret: Token,
    },
    Proof {
        mac: Token,
    },
    Refused,
    Sync {
        terms: Option<Terms>,
        have: usize,
        digest: Token,
    },
    Entries {
        from: usize,
        digest: Token,
        entries: Vec<Entry>,
    },
    Request {
        number: usize,
        entry: Entry,
    },
    Ping,
    Pong,
    Away(bool),
    Goodbye,
}

impl Message {
    pub fn decode(packet: &[u8]) -> Result<Message, Violation> {
        if packet.len() > MAX_BYTES {
            return Err(Violation::Oversized);
        }
        serde_json::from_slice(packet).map_err(|_| Violation::Garbled)
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("messages hold only strings, numbers and lists")
    }
}
