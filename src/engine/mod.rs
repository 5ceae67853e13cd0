//! The computer player. No Bevy, no I/O and no clock: callers say when time is up.

mod exchange;
mod history;
mod job;
mod level;
pub mod mate;
pub mod network;
mod node;
mod ordering;
mod repetition;
pub mod review;
mod root;
pub mod score;
mod search;
mod threats;
mod transposition;

pub use job::{Answer, Job, Task};
pub use level::Level;
pub use network::Network;
pub use root::{Engine, Line, SearchOptions};
