//! `janggi-cli`, run as a program. Nothing here reads a clock.

mod convert;
mod referee;
mod uci;
