mod addresses;
mod connecting;
mod dialing;
pub mod network;
mod protocol;
mod simulation;

use super::*;

fn session(stored: &Membership, seed: u128) -> Session<u32> {
    Session::new(stored, Token(seed)).unwrap()
}

fn host() -> Session<u32> {
    session(&Membership::new(Token(1), Some(Terms::default())), 11)
}

fn guest(token: u128) -> Session<u32> {
    session(&Membership::new(Token(token), None), token + 100)
}
