//! Janggi, Korean chess.
//!
//! [`rules`] is the public library, and builds without Bevy under
//! `--no-default-features`. Everything else serves this package's programs.

#![deny(missing_docs)]

pub mod rules;

// The programs, examples and fuzz targets are crates of their own, and reach these from outside.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod openings;
#[doc(hidden)]
pub mod records;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod server;

#[cfg(not(target_arch = "wasm32"))]
mod disk;

// These serve the app. They are built without it too, so that their tests run in seconds.
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod activity;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod learn;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod store;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod table;
