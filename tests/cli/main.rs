//! `janggi-cli`, run as a program. Nothing here reads a clock.

mod convert;
mod picture;
mod referee;
mod review;
mod uci;
