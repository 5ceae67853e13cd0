//! For tests: rooms on a network in memory.

mod device;
mod network;

pub use device::{Device, Trouble};
pub use network::{FakeNetwork, FakeTransport, World};
