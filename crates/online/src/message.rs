//! What two devices say inside a tunnel.

use serde::{Deserialize, Serialize};

use super::shared_study::StudyReport;
use super::sync_message::SyncMessage;
use super::{Nickname, Seat, Token};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// The first, and sent again whenever it would differ.
    Greeting(Greeting),
    /// A stranger asks for the other seat, and commits to a nonce.
    Ask {
        name: Nickname,
        commitment: Token,
    },
    /// The seated player's nonce.
    Challenge(Token),
    /// The stranger's.
    Reveal(Token),
    Grant {
        seat: Seat,
        secret: Token,
        inherited: usize,
    },
    Declined,
    Sync(Box<SyncMessage>),
    #[serde(rename = "review")]
    Study(Box<StudyReport>),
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
    /// A host who has no guest yet.
    Open,
    /// Anyone else who is in no game yet.
    Waiting,
    Seated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatRequest {
    /// Six digits. Both screens show it, so that the friends can check by phone who is asking.
    pub number: u32,
    pub name: Nickname,
}
