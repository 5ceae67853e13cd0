//! The computer player. No Bevy, no I/O and no clock: callers say when time is up.

mod answer;
mod deepening;
mod exchange;
pub mod explanation;
mod history;
mod job;
mod level;
pub mod manners;
pub mod mate;
pub mod network;
mod node;
mod opening;
mod ordering;
mod repetition;
pub mod review;
mod root;
pub mod score;
mod search;
pub mod team;
mod threats;
mod transposition;

pub use answer::Answer;
pub use job::{Job, Task};
pub use level::Level;
pub use network::Network;
pub use root::{Engine, Line, SearchOptions};
