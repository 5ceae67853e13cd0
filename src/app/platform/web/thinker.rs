//! The engine, in the Web Worker that web/engine.js keeps. The page wakes the game itself.

use std::task::Poll;

use super::page;
use crate::app::platform::Thinker;
use crate::engine::{Answer, Job};

pub struct EngineWorker;

impl Thinker for EngineWorker {
    fn ask(&mut self, job: Job) {
        page::think(&serde_json::to_string(&job).unwrap_or_default());
    }

    fn cancel(&mut self) {
        page::stop_thinking();
    }

    fn answer(&mut self) -> Poll<Option<Answer>> {
        page::thought().map_or(Poll::Pending, |json| Poll::Ready(serde_json::from_str(&json).ok()))
    }
}
