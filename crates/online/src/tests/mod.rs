mod addresses;
mod connecting;
mod device;
mod dialing;
mod friends;
mod inviting;
mod mailbox;
mod pair;
mod protocol;
mod pushing;
mod seats;
mod shared_study;
mod simulation;
mod versions;
mod watching;

use super::wire::{Occupant, is_ice_url};
use super::*;

fn session(stored: &Membership, seed: u128) -> Session {
    Session::new(stored, Token(seed)).unwrap()
}

fn hosts_seat() -> Membership {
    Membership::new(Token(1), Some(Terms::default()))
}

/// With only the code.
fn visitors_seat(token: u128) -> Membership {
    Membership::new(Token(token), None)
}

/// With the host's link.
fn guests_seat(token: u128) -> Membership {
    visitors_seat(token).invited(hosts_seat().invitation().unwrap())
}

fn host() -> Session {
    session(&hosts_seat(), 11)
}

fn visitor(token: u128) -> Session {
    session(&visitors_seat(token), token + 100)
}

fn action(text: &str) -> RoomAction {
    text.to_owned().try_into().unwrap()
}

fn decode(bytes: &[u8]) -> Option<crate::message::Message> {
    serde_json::from_slice(bytes).ok()
}
