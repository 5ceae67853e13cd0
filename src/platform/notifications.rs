//! Telling a player who is not looking: by Web Push in a browser, and by the system on the desktop.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use janggi_online::wire::PushSubscription;
use janggi_online::{Command, RoomCode, Token};

#[derive(Resource, Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Push {
    /// The browser has yet to say.
    #[default]
    Unknown,
    /// A window, which notifies by itself.
    Needless,
    /// iOS until the game is installed, a chat app, plain http, or a player's refusal.
    Unavailable,
    Off,
    On(PushSubscription),
}

impl Push {
    /// What each room must be told.
    pub fn command(&self) -> Option<Command> {
        match self {
            Push::Unknown => None,
            Push::On(subscription) => Some(Command::Subscribe(Some(subscription.clone()))),
            Push::Needless | Push::Unavailable | Push::Off => Some(Command::Subscribe(None)),
        }
    }
}

/// The words for one push.
#[derive(PartialEq, Serialize)]
pub struct Notice {
    pub topic: Token,
    pub room: RoomCode,
    pub title: String,
    pub body: String,
}

/// What the service worker needs while the game is closed. web/push.js keeps it.
#[derive(Resource, Default, PartialEq, Serialize)]
pub struct Notices {
    pub all: Vec<Notice>,
    /// For a topic that is not among them.
    pub fallback: String,
    /// The rooms that the app's badge counts.
    pub waiting: Vec<RoomCode>,
    /// The room that the player is in, with its server's key.
    pub shown: Option<(RoomCode, Option<String>)>,
}

/// A title and a body, for a window that is in the background.
#[derive(Message)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page is told by its pushes"))]
pub struct Notification(pub String, pub String);
