//! Version 1 of the protocol, for a friend with the first release. It is plain JSON, so it is
//! spoken only over WebRTC, which encrypts it.

mod handshake;
mod message;
mod sync;

pub use handshake::{Admission, Handshake};
pub use message::Message;
pub use sync::Conversation;
