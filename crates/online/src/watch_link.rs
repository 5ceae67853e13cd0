//! The keys of a spectator channel: the one that the players share, and what a watch link carries
//! of it.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ed25519_dalek::{SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::address::{fragment_fields, named_server};
use crate::wire::channel_name;
use crate::{BadLink, ServerUrl, Token};

const VERSION: &str = "1";

/// Whether the room has a watch link, as both players keep it. The greater stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SpectatorAccess {
    /// Grows each time that a link is made or ended.
    pub serial: u32,
    pub key: Option<SpectatorKey>,
}

/// Whoever has it can speak to the watchers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SpectatorKey(pub Token);

impl SpectatorKey {
    /// What shows the server that a socket is a player's.
    pub fn pass(self) -> Token {
        self.0.derive("pass")
    }

    pub fn signer(self) -> SigningKey {
        SigningKey::from_bytes(&self.0.key("sign"))
    }

    pub fn watch_key(self) -> WatchKey {
        let public = self.signer().verifying_key().to_bytes();
        WatchKey { spectator_channel: channel_name(self.pass()), public }
    }
}

/// It finds the spectator channel, and opens and checks what the players say there. It tells
/// nothing of the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchKey {
    pub spectator_channel: Token,
    public: [u8; 32],
}

impl WatchKey {
    /// The watch link with the same site and server as a room's link.
    pub fn link_beside(self, invitation: &str) -> String {
        let (site, fragment) = invitation.split_once('#').unwrap_or((invitation, ""));
        let elsewhere = fragment.find('&').map_or("", |start| &fragment[start..]);
        format!("{site}#watch={self}{elsewhere}")
    }

    pub(super) fn verifier(&self) -> Option<VerifyingKey> {
        VerifyingKey::from_bytes(&self.public).ok()
    }

    /// The server never sees the public key, and so cannot work this out.
    pub(super) fn secret(&self) -> Token {
        self.spectator_channel.derive(&format!("secret {}", URL_SAFE_NO_PAD.encode(self.public)))
    }

    fn parse(text: &str) -> Option<WatchKey> {
        let body = text.strip_prefix(VERSION)?.strip_prefix('-')?.rsplit_once('-')?.0;
        let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
        let (spectator_channel, public) = bytes.split_first_chunk()?;
        let spectator_channel = Token(u128::from_be_bytes(*spectator_channel));
        // Writing it again checks the last field.
        Some(WatchKey { spectator_channel, public: public.try_into().ok()? })
            .filter(|key| key.to_string() == text)
    }
}

impl fmt::Display for WatchKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bytes = [&self.spectator_channel.0.to_be_bytes()[..], &self.public].concat();
        let body = format!("{VERSION}-{}", URL_SAFE_NO_PAD.encode(bytes));
        write!(formatter, "{body}-{:06x}", Token(0).derive(&body).0 >> 104)
    }
}

/// What a watcher is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WatchLink {
    pub key: WatchKey,
    pub server: Option<ServerUrl>,
}

impl WatchLink {
    /// Reads one anywhere in a pasted message. `None` if there is nothing like it.
    pub fn parse(text: &str) -> Option<Result<WatchLink, BadLink>> {
        let (site, fields) = fragment_fields(text, "#watch=")?;
        let read = || {
            let key = WatchKey::parse(fields.first()?)?;
            Some(WatchLink { key, server: named_server(site, &fields)? })
        };
        Some(read().ok_or(BadLink))
    }
}
