//! What several screens are made of.

pub mod actions;
pub mod banner;
pub mod diagram;
pub mod explorer;
pub mod games;
pub mod graph;
pub mod move_list;
pub mod page;
pub mod participants;
pub mod players;
pub mod result;
pub mod room;
pub mod setting;
pub mod stepping;
pub mod streak;
pub mod thinking;
pub mod tip;
pub mod top_bar;
pub mod welcome;
