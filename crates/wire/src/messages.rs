//! What a client and the server say to each other about the relay, the spectator channels and the
//! mailbox. What the players put inside any of them is encrypted.

use serde::{Deserialize, Serialize};

use super::Token;

/// Of the protocol. Both games and their server must have the same.
pub const VERSION: u32 = 4;
/// A frame of the relay, with its header.
pub const MAX_FRAME: usize = 16 * 1024;
/// A sync message's text, in bytes.
pub const MAX_SYNC_MESSAGE: usize = 256 * 1024;
/// In one spectator channel.
pub const MAX_WATCHERS: usize = 20;
pub const MAX_PLAYER_SOCKETS: usize = 8;

/// One binary message on the relay or in a spectator channel. A number is the server's name for a
/// socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame<'a> {
    /// From a client, to keep the socket open. The server answers with the same, and also sends
    /// one when it has named everyone who was in the room already.
    Beat,
    Joined(u32),
    Left(u32),
    /// To that socket from a client, and from that socket to a client.
    Packet(u32, &'a [u8]),
    /// To a client: someone has opened the room's link, and is still loading the game.
    Knock,
    /// From a player in a spectator channel: a packet for every watcher.
    Broadcast(&'a [u8]),
    /// To a watcher for whom the spectator channel has no place.
    Full,
}

impl Frame<'_> {
    /// `None` for a frame that this version does not know, which is ignored.
    pub fn decode(bytes: &[u8]) -> Option<Frame<'_>> {
        let (&kind, rest) = bytes.split_first()?;
        let named = rest.split_first_chunk().map(|(id, rest)| (u32::from_be_bytes(*id), rest));
        match (kind, named) {
            (0, _) => Some(Frame::Beat),
            (1, Some((id, _))) => Some(Frame::Joined(id)),
            (2, Some((id, _))) => Some(Frame::Left(id)),
            (3, Some((id, packet))) => Some(Frame::Packet(id, packet)),
            (4, _) => Some(Frame::Knock),
            (5, _) => Some(Frame::Broadcast(rest)),
            (6, _) => Some(Frame::Full),
            _ => None,
        }
    }

    pub fn encode(self) -> Vec<u8> {
        let (kind, id, packet): (u8, u32, &[u8]) = match self {
            Frame::Beat => return vec![0],
            Frame::Knock => return vec![4],
            Frame::Broadcast(packet) => return [&[5], packet].concat(),
            Frame::Full => return vec![6],
            Frame::Joined(id) => (1, id, &[]),
            Frame::Left(id) => (2, id, &[]),
            Frame::Packet(id, packet) => (3, id, packet),
        };
        [&[kind], &id.to_be_bytes()[..], packet].concat()
    }
}

/// The body of a POST to `/room/CODE/post`. A mailbox has two slots, one for each seat's sync
/// message.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MailboxRequest {
    /// Names the mailbox, and is the right to use it.
    pub key: Token,
    /// Replaces the sync message in each slot for which there is one here.
    #[serde(default)]
    pub put: [Option<String>; 2],
    /// The tags of sync messages that need not be sent back.
    #[serde(default)]
    pub known: [Option<Token>; 2],
    /// Makes this the last request that changes the mailbox, so that a link is used only once.
    #[serde(default)]
    pub close: bool,
    pub subscribe: Option<Subscribe>,
    pub notify: Option<Notify>,
}

/// Where the writer of that slot is told of news. `None` ends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscribe {
    pub slot: usize,
    pub subscription: Option<PushSubscription>,
}

/// As the browser's Push API gives it, with the keys in base64url.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushSubscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

/// A push to the writer of that slot. Only that player's device knows what the topic means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notify {
    pub slot: usize,
    pub topic: Token,
}

/// What the mailbox holds afterwards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MailboxReply {
    pub slots: [Option<Slot>; 2],
    pub closed: bool,
    /// Whether each slot has a push subscription.
    pub subscribed: [bool; 2],
}

impl MailboxReply {
    /// `None` for a refusal, or for no reply.
    pub fn from_reply(status: u16, body: &str) -> Option<MailboxReply> {
        serde_json::from_str(body).ok().filter(|_| status == 200)
    }

    pub fn text(&self, slot: usize) -> Option<&str> {
        self.slots[slot].as_ref()?.text.as_deref()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub tag: Token,
    /// Left out if the request knew it or put it.
    #[serde(rename = "letter", default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// Tells one sync message from another.
pub fn message_tag(sync: &str) -> Token {
    Token(0).derive(sync)
}

/// The spectator channel in which this pass is a player's.
pub fn channel_name(pass: Token) -> Token {
    pass.derive("gallery")
}
