//! The drawing of the board, and the files that are made from it. No Bevy and no I/O.
//!
//! The game shows each piece of `art` as a sprite. A `Job` puts the same art together as a picture,
//! an animation or a sheet. docs/pictures.md is the manual.

mod animation;
pub mod art;
mod diagram;
mod job;
mod options;
mod sheet;
mod still;
mod svg;

pub use job::{Error, Format, Job, MAX_ANIMATED_MOVES, MAX_POSITIONS, title};
pub use options::{Notation, Options};
pub use still::pixels;
