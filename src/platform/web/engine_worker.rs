//! The engine, in the Web Workers that web/engine.js keeps. The page wakes the game itself.

use std::task::Poll;

use super::page;
use crate::platform::EngineWorker;
use janggi_engine::team::{Sharing, Team};
use janggi_engine::{Answer, Job};

/// By its number. It is started only when it is first asked.
pub struct WebWorker(u32);

pub fn team() -> Team<WebWorker> {
    Team::new((0..page::worker_count()).map(WebWorker).collect(), Sharing::Lines)
}

impl EngineWorker for WebWorker {
    fn ask(&mut self, job: Job) {
        page::think(self.0, &serde_json::to_string(&job).unwrap_or_default());
    }

    fn cancel(&mut self) {
        page::stop_thinking(self.0);
    }

    fn answer(&mut self) -> Poll<Option<Answer>> {
        let json = page::thought(self.0);
        json.map_or(Poll::Pending, |json| Poll::Ready(serde_json::from_str(&json).ok()))
    }
}
