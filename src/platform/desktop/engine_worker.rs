//! The engine, on threads of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::task::Poll;
use std::time::Instant;

use crate::platform::{EngineWorker, Waker};
use janggi_engine::team::{Sharing, Team};
use janggi_engine::{Answer, Job};

/// More would only warm the computer.
const MOST_THREADS: usize = 8;

/// One for each core.
pub fn team(waker: &Waker) -> Team<EngineThread> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    Team::new((0..cores).map(|_| EngineThread::new(waker.clone())).collect(), Sharing::Threads)
}

/// One job, shared with the thread that runs it.
#[derive(Default)]
pub struct Run {
    cancelled: AtomicBool,
    /// The latest partial answer, until it is taken.
    partial: Mutex<Option<Answer>>,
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

impl EngineWorker for EngineThread {
    fn ask(&mut self, job: Job) {
        self.run = Arc::default();
        let (run, waker) = (self.run.clone(), self.waker.clone());
        let deadline = job.time_limit().map(|limit| Instant::now() + limit);
        let think = move || {
            let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
            let report = |answer| {
                if let Ok(mut partial) = run.partial.lock() {
                    *partial = Some(answer);
                }
                waker.wake();
            };
            let answer =
                job.run_reporting(&mut None, &|| run.cancelled.load(Relaxed) || is_late(), &report);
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
        let last = self.run.result.get().map(|(answer, _)| answer.clone());
        let partial = || self.run.partial.lock().ok()?.take().map(Some);
        last.or_else(partial).map_or(Poll::Pending, Poll::Ready)
    }
}

/// Some jobs never end by themselves.
impl Drop for EngineThread {
    fn drop(&mut self) {
        self.cancel();
    }
}
