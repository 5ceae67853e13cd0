//! The computer player. No Bevy, no I/O and no clock: callers say when time is up.

mod answer;
mod deepening;
mod exchange;
pub mod explanation;
mod history;
mod job;
mod judging;
mod level;
mod line;
pub mod manners;
pub mod mate;
pub mod network;
mod node;
mod opening;
mod options;
mod ordering;
mod repetition;
pub mod review;
mod root;
pub mod score;
mod search;
pub mod tactics;
pub mod team;
mod threats;
#[cfg(not(target_arch = "wasm32"))]
pub mod tooling;
mod transposition;

pub use answer::Answer;
pub use job::{Job, Task};
pub use judging::REVIEW_RUN;
pub use level::Level;
pub use line::Line;
pub use network::Network;
pub use options::SearchOptions;
pub use root::Engine;
