//! What the game and its server share: addresses, requests, frames and rate limits. The server
//! depends on this and not on the room, so it holds no code that could read what players say.

mod directory;
mod messages;
mod rate_limit;
mod server_url;
#[cfg(test)]
mod tests;
mod token;
mod url;

pub use directory::{Ice, LookupError, Occupant, RoomInfo, is_ice_url};
pub use messages::*;
pub use rate_limit::RateLimit;
pub use server_url::{Reach, ServerUrl};
pub use token::Token;
