//! The engine, in the Web Worker that web/engine.js keeps.

use std::task::Poll;

use bevy::prelude::*;

use super::page;
use crate::app::redraw::Waker;
use crate::engine::{Answer, Job};

#[derive(Resource, Default)]
pub struct Thinker;

impl Thinker {
    /// The page wakes the game itself.
    pub fn ask(&mut self, job: Job, _: &Waker) {
        page::think(&serde_json::to_string(&job).unwrap_or_default());
    }

    pub fn cancel(&mut self) {
        page::stop_thinking();
    }

    /// `None` if the engine could not be loaded.
    pub fn answer(&mut self) -> Poll<Option<Answer>> {
        page::thought().map_or(Poll::Pending, |json| Poll::Ready(serde_json::from_str(&json).ok()))
    }
}
