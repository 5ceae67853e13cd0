//! The engine, on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::task::Poll;
use std::time::Instant;

use crate::app::platform::{Thinker, Waker};
use crate::engine::{Answer, Job};

/// One job, shared with the thread that runs it.
#[derive(Default)]
pub struct Run {
    cancelled: AtomicBool,
    /// With whether the search was stopped by being cancelled.
    pub result: OnceLock<(Option<Answer>, bool)>,
}

pub struct EngineThread {
    pub run: Arc<Run>,
    waker: Waker,
}

impl EngineThread {
    pub fn new(waker: Waker) -> EngineThread {
        EngineThread { run: Arc::default(), waker }
    }
}

impl Thinker for EngineThread {
    fn ask(&mut self, job: Job) {
        self.run = Arc::default();
        let (run, waker, deadline) =
            (self.run.clone(), self.waker.clone(), Instant::now() + Job::LONGEST);
        let think = move || {
            let answer = job.run(&|| run.cancelled.load(Relaxed) || Instant::now() >= deadline);
            let (_, was_cancelled) =
                run.result.get_or_init(|| (Some(answer), run.cancelled.load(Relaxed)));
            if !was_cancelled {
                waker.wake();
            }
        };
        if std::thread::Builder::new().name("engine".to_owned()).spawn(think).is_err() {
            self.run.result.get_or_init(|| (None, false));
        }
    }

    fn cancel(&mut self) {
        self.run.cancelled.store(true, Relaxed);
    }

    fn answer(&mut self) -> Poll<Option<Answer>> {
        self.run.result.get().map_or(Poll::Pending, |(answer, _)| Poll::Ready(answer.clone()))
    }
}
