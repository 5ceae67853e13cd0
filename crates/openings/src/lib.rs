//! What is known of openings: the formations' names, the moves that players choose, and the
//! computer's repertoire. No Bevy and no I/O.

mod book;
mod formation;
pub mod key;
pub mod repertoire;
mod tally;
#[cfg(test)]
mod tests;

pub use book::Book;
pub use formation::{Formation, OPENING_MOVES, Opening, Pairing};
pub use tally::{Counts, Tally};
