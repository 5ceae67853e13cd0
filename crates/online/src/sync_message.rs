//! Every sync message carries all that the other side may lack. So messages can be lost, repeated
//! or reordered, and any transport can deliver any of them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::action_log::LoggedAction;
use super::json::to_text;
use super::note::Note;
use super::watch_link::SpectatorAccess;
use super::wire::VERSION;
use super::{Seat, Terms, Token};

const NONCE_BYTES: usize = 24;
/// Sync messages are padded to a multiple of this, so that their length hardly tells what was done.
const BLOCK: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SyncMessage {
    /// Of the protocol. It matters in a mailbox, where a sync message can outlast an update.
    pub version: u32,
    pub terms: Option<Terms>,
    /// How many of the writer's entries are left out, and their digest.
    pub from: usize,
    pub digest: Token,
    pub entries: Vec<LoggedAction>,
    /// The host's, on all of the writer's entries.
    #[serde(rename = "stamp")]
    pub log_mac: Option<Token>,
    pub pending: Vec<LoggedAction>,
    #[serde(rename = "tenure")]
    pub device_epoch: u64,
    /// The highest that the writer has seen in the reader's seat.
    #[serde(rename = "your_tenure")]
    pub your_device_epoch: u64,
    pub note: Note,
    /// The host could not reconcile the two lists.
    pub diverged: bool,
    /// The reader's seat is now another device's.
    pub dismissed: bool,
    /// The room was opened for a study, and has no game.
    pub study: bool,
    pub watchers: SpectatorAccess,
}

fn cipher(secret: Token, writer: Seat) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&secret.key(&format!("letter key {}", writer.name())).into())
}

impl SyncMessage {
    pub fn dismissal() -> SyncMessage {
        SyncMessage { version: VERSION, dismissed: true, ..SyncMessage::default() }
    }

    /// One sync message always gives one text, so the writer can tell whether the mailbox still
    /// holds it.
    pub fn encrypt(&self, secret: Token, writer: Seat) -> String {
        let mut text = to_text(self);
        text += &" ".repeat(text.len().next_multiple_of(BLOCK) - text.len());
        let nonce = secret.key(&format!("letter nonce {text}"));
        let nonce = XNonce::from_fn(|index| nonce[index]);
        let encrypted = cipher(secret, writer).encrypt(&nonce, text.as_bytes());
        STANDARD.encode([&nonce[..], &encrypted.expect("a message is far below 256 GB")].concat())
    }

    /// `None` unless that seat encrypted exactly this text.
    pub fn decrypt(text: &str, secret: Token, writer: Seat) -> Option<SyncMessage> {
        let bytes = STANDARD.decode(text).ok()?;
        let (nonce, encrypted) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let json = cipher(secret, writer).decrypt(&(*nonce).into(), encrypted).ok()?;
        let mut fields: Map<String, Value> = serde_json::from_slice(&json).ok()?;
        if fields.get("version").and_then(Value::as_u64) > Some(VERSION.into()) {
            // Its other fields may mean something else.
            fields.retain(|name, _| name == "version");
        } else if let Some(Value::Object(nested)) = fields.remove("company") {
            // Version 2 kept `study`, `watchers` and some `terms` here.
            fields.extend(nested);
        }
        serde_json::from_value(fields.into()).ok()
    }
}
