//! A player's whole state, as far as the friend lacks it. A letter may come by any road, late,
//! twice or not at all, since each one makes every earlier one needless.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::json::json;
use super::ledger::Entry;
use super::note::Note;
use super::watch_link::Admission;
use super::wire::VERSION;
use super::{Seat, Terms, Token};

const NONCE_BYTES: usize = 24;
/// Letters are padded to a multiple of this, so that their length hardly tells what was done.
const BLOCK: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Letter {
    /// Of the protocol. It matters in a mailbox, where a letter can outlast an update.
    pub version: u32,
    pub terms: Option<Terms>,
    /// How many of the writer's entries are left out, and their digest.
    pub from: usize,
    pub digest: Token,
    pub entries: Vec<Entry>,
    /// The host's, on all of the writer's entries.
    pub stamp: Option<Token>,
    pub pending: Vec<Entry>,
    pub tenure: u64,
    /// The highest that the writer has seen in the reader's seat.
    pub your_tenure: u64,
    pub note: Note,
    /// The host could not reconcile the two lists.
    pub diverged: bool,
    /// The reader's seat is now another device's.
    pub dismissed: bool,
    /// The room was opened for a study, and has no game.
    pub study: bool,
    pub watchers: Admission,
}

fn cipher(secret: Token, writer: Seat) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&secret.key(&format!("letter key {}", writer.name())).into())
}

impl Letter {
    pub fn dismissal() -> Letter {
        Letter { version: VERSION, dismissed: true, ..Letter::default() }
    }

    /// One letter always gives one text, so the writer can tell whether the post still holds it.
    pub fn seal(&self, secret: Token, writer: Seat) -> String {
        let mut text = json(self);
        text += &" ".repeat(text.len().next_multiple_of(BLOCK) - text.len());
        let nonce = secret.key(&format!("letter nonce {text}"));
        let nonce = XNonce::from_fn(|index| nonce[index]);
        let sealed = cipher(secret, writer).encrypt(&nonce, text.as_bytes());
        STANDARD.encode([&nonce[..], &sealed.expect("a letter is far below 256 GB")].concat())
    }

    /// `None` unless that seat sealed exactly this text.
    pub fn open(text: &str, secret: Token, writer: Seat) -> Option<Letter> {
        let bytes = STANDARD.decode(text).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let json = cipher(secret, writer).decrypt(&(*nonce).into(), sealed).ok()?;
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
