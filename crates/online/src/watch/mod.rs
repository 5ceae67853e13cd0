//! Watchers. They meet the players in a gallery on the server, apart from the room, where each
//! player sends signed and sealed bulletins and nobody else can speak.

mod audience;
mod bulletin;
mod stage;
mod watcher;

#[cfg(any(test, feature = "testing"))]
pub use audience::Audience;
pub use audience::{Spectacle, WatchedReview};
#[cfg(test)]
pub use bulletin::Bulletin;
#[cfg(any(test, feature = "testing"))]
pub use bulletin::seal_text;
pub use stage::Stage;
pub use watcher::{WatchStatus, WatchView, Watcher};
