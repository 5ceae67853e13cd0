//! What several screens are made of.

pub mod actions;
pub mod banner;
pub mod diagram;
pub mod explorer;
pub mod games;
pub mod graph;
pub mod header;
pub mod list;
pub mod move_list;
pub mod participants;
pub mod players;
pub mod room;
pub mod stepping;
pub mod streak;
pub mod terms;
pub mod thinking;
pub mod tip;
pub mod welcome;

use crate::locale::Words;
use crate::navigation::Go;
use crate::ui::{Button, Node};

/// The usual way back, at the left of a row.
pub fn back_button(words: &Words) -> Node {
    Button::new(words.get("back"), Go::Back).node().width(96.0)
}
