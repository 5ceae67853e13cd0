//! Watchers. They meet the players in a spectator channel on the server, apart from the room, where
//! each player sends signed and encrypted updates and nobody else can speak.

mod broadcaster;
mod receiver;
mod update;
mod watcher;

pub use broadcaster::Broadcaster;
#[cfg(any(test, feature = "testing"))]
pub use receiver::UpdateReceiver;
pub use receiver::{WatchedRoom, WatchedStudy};
#[cfg(test)]
pub use update::SpectatorUpdate;
#[cfg(any(test, feature = "testing"))]
pub use update::encrypt_text;
pub use watcher::{WatchStatus, WatchView, Watcher};
