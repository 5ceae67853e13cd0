//! What is known of openings: the formations' names, and the moves that players choose. No Bevy
//! and no I/O.

mod book;
mod formation;
pub mod key;
mod tally;
#[cfg(test)]
mod tests;

pub use book::Book;
pub use formation::{Formation, Opening, Pairing};
pub use tally::{Counts, Tally};
