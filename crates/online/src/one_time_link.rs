//! Links that work once: the invitation, and the link that carries a seat to another device. Each
//! holds a secret that names a mailbox. Its maker leaves something there, and whoever uses it first
//! closes the mailbox, which erases that.

use curve25519_dalek::MontgomeryPoint;
use serde::{Deserialize, Serialize};

use super::{Ticket, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkState {
    Open,
    /// Its maker has ended it and the server has yet to know; or a guest has accepted it and the
    /// host has yet to answer.
    Closing,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OneTimeLink {
    pub secret: Token,
    pub state: LinkState,
}

impl OneTimeLink {
    pub fn new(secret: Token, state: LinkState) -> Option<OneTimeLink> {
        Some(OneTimeLink { secret, state })
    }
}

/// A seat link that this device is using.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redeeming {
    pub secret: Token,
    pub ticket: Option<Ticket>,
    /// Random, to tell this use from another device's.
    pub mark: Token,
    /// In seconds since 1970.
    pub time: u64,
}

/// An X25519 key.
pub type PublicKey = [u8; 32];

/// What a guest found in the invitation's mailbox.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Missing,
    Open,
    Taken,
}

pub fn public_key(token: Token) -> PublicKey {
    MontgomeryPoint::mul_base_clamped(token.key("invitation")).0
}

/// The link's secret is the hash of the host's key, so that nobody else who has the link can pose
/// as the host.
pub fn invitation_secret(hosts_token: Token) -> Token {
    Token::of_bytes(&public_key(hosts_token))
}
