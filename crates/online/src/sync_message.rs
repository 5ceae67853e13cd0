//! Every sync message carries all that the other side may lack. So messages can be lost, repeated
//! or reordered, and any transport can deliver any of them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::action_log::LoggedAction;
use super::json::to_text;
use super::note::Note;
use super::sealed::{seal, unseal};
use super::watch_link::SpectatorAccess;
use super::wire::VERSION;
use super::{Seat, Terms, Token};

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
    /// The secret of the room's invitation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invitation: Option<Token>,
    /// When the last action was made, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub acted: Option<u64>,
}

impl SyncMessage {
    pub fn dismissal() -> SyncMessage {
        SyncMessage { version: VERSION, dismissed: true, ..SyncMessage::default() }
    }

    pub fn encrypt(&self, secret: Token, writer: Seat) -> String {
        seal(&to_text(self), secret, writer.name())
    }

    /// `None` unless that seat encrypted exactly this text.
    pub fn decrypt(text: &str, secret: Token, writer: Seat) -> Option<SyncMessage> {
        let mut fields: Map<String, Value> = unseal(Some(text), secret, writer.name())?;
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
