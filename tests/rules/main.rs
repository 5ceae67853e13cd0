//! The rules, through the library and through `janggi-cli`.

mod cli;
mod examples;
mod properties;
