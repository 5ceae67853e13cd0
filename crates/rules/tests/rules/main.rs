//! The rules, by examples and by properties of random games.

mod examples;
mod properties;
