//! The computer player. No Bevy, no I/O and no clock: callers say when time is up.

mod evaluation;
mod exchange;
mod job;
mod level;
pub mod mate;
mod node;
mod ordering;
mod repetition;
pub mod review;
mod root;
pub mod score;
mod search;
mod transposition;
mod weights;

pub use evaluation::{FULL_PHASE, terms};
pub use job::{Answer, Job, Task};
pub use level::Level;
pub use root::{Engine, Line, SearchOptions};
pub use weights::Weights;
