//! Janggi, Korean chess.
//!
//! [`rules`] is the public library, and builds without Bevy under
//! `--no-default-features`. Everything else serves this package's programs.

#![deny(missing_docs)]

pub mod rules;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod records;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod table;
