//! The engine, on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::task::Poll;
use std::time::Instant;

use bevy::prelude::*;

use crate::app::redraw::Waker;
use crate::engine::{Answer, Job};

#[derive(Default)]
struct Thought {
    cancelled: AtomicBool,
    answer: OnceLock<Option<Answer>>,
}

#[derive(Resource, Default)]
pub struct Thinker(Arc<Thought>);

impl Thinker {
    pub fn ask(&mut self, job: Job, waker: &Waker) {
        self.0 = Arc::default();
        let (thought, waker, deadline) =
            (self.0.clone(), waker.clone(), Instant::now() + Job::LONGEST);
        let think = move || {
            let time_is_up = || thought.cancelled.load(Relaxed) || Instant::now() >= deadline;
            thought.answer.get_or_init(|| Some(job.run(&time_is_up)));
            waker.wake();
        };
        if std::thread::Builder::new().name("engine".to_owned()).spawn(think).is_err() {
            self.0.answer.get_or_init(|| None);
        }
    }

    pub fn cancel(&mut self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// `None` if the engine could not run.
    pub fn answer(&mut self) -> Poll<Option<Answer>> {
        self.0.answer.get().cloned().map_or(Poll::Pending, Poll::Ready)
    }
}
