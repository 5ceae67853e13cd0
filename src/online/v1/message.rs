//! The packets of version 1, as JSON.

use serde::{Deserialize, Serialize};

use crate::online::ledger::Entry;
use crate::online::{Seat, Terms, Token};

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
