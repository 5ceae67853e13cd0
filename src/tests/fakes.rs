//! The engine and the network, as tests can steer them.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::Duration;

use futures::channel::oneshot;

use crate::platform::{Driver, EngineThread, EngineWorker, RoomNetwork, Run, Waker, WatchDriver};
use janggi_engine::{Answer, Job};
use janggi_online::testing::{Device, FakeNetwork};
use janggi_online::{LookupError, Membership, RoomCode, ServerUrl, Venue};

#[derive(Clone, Copy, PartialEq)]
pub enum EngineMode {
    /// On its thread, as in the game.
    Real,
    /// Stopped as soon as it has any answer.
    Instant,
    /// It cannot be loaded.
    Broken,
    /// It never answers.
    Silent,
}

#[derive(Clone)]
pub struct Engine(Arc<Mutex<(EngineMode, EngineThread, Option<Job>)>>);

impl Engine {
    pub fn new(waker: Waker) -> Engine {
        Engine(Arc::new(Mutex::new((EngineMode::Real, EngineThread::new(waker), None))))
    }

    pub fn set(&self, mode: EngineMode) {
        self.0.lock().unwrap().0 = mode;
    }

    pub fn last_run(&self) -> Arc<Run> {
        self.0.lock().unwrap().1.run.clone()
    }
}

impl EngineWorker for Engine {
    fn ask(&mut self, job: Job) {
        let (mode, thread, asked) = &mut *self.0.lock().unwrap();
        *asked = Some(job.clone());
        if *mode == EngineMode::Real {
            thread.ask(job);
        }
    }

    fn cancel(&mut self) {
        self.0.lock().unwrap().1.cancel();
    }

    fn answer(&mut self) -> Poll<Option<Answer>> {
        let (mode, thread, asked) = &mut *self.0.lock().unwrap();
        match mode {
            EngineMode::Real => thread.answer(),
            // The same luck each time, so that a seeded test repeats.
            EngineMode::Instant => {
                Poll::Ready(asked.take().map(|job| job.reseeded(0).run(&|| true)))
            }
            EngineMode::Broken => Poll::Ready(None),
            EngineMode::Silent => Poll::Pending,
        }
    }
}

/// The other player's end of a room.
pub type Friend = Device;

/// A network in memory, with every connection on it. Nothing happens until it is `run`.
#[derive(Clone, Default)]
pub struct Lan {
    pub network: FakeNetwork,
    tasks: Arc<Mutex<Vec<Pin<Box<dyn Future<Output = ()> + Send>>>>>,
    friends: Arc<Mutex<Vec<Friend>>>,
}

impl Lan {
    pub fn device(&self, code: RoomCode, membership: Membership) -> Friend {
        let friend = Device::enter(&self.network, code, &membership);
        self.friends.lock().unwrap().push(friend.clone());
        friend
    }

    fn poll_tasks(&self) {
        let context = &mut Context::from_waker(std::task::Waker::noop());
        self.tasks.lock().unwrap().retain_mut(|task| task.as_mut().poll(context).is_pending());
    }

    /// What happens between two frames: the rooms hear the player, but nothing arrives.
    pub fn take_commands(&self) {
        self.network.world().is_paused = true;
        self.poll_tasks();
        self.network.world().is_paused = false;
    }

    pub fn run(&self, time: Duration) {
        for _ in 0..time.as_millis() / 100 {
            self.network.advance(Duration::from_millis(100));
            self.poll_tasks();
            self.friends.lock().unwrap().iter().for_each(Device::poll);
        }
    }

    /// As if every device had been switched off.
    pub fn clear(&self) {
        self.tasks.lock().unwrap().clear();
        self.network.fail_lookups(None);
        self.friends.lock().unwrap().clear();
        self.network.world().forget_mail();
    }
}

impl RoomNetwork for Lan {
    fn own_venue(&self) -> Option<Venue> {
        Some(Venue::Hosted(1))
    }

    fn may_contact(&self, server: &ServerUrl) -> bool {
        !server.to_string().contains("foreign")
    }

    fn run(&self, driver: Driver, code: RoomCode, _: Venue, _: bool) {
        self.tasks.lock().unwrap().push(Box::pin(driver.run(self.network.transport(code), |_| {})));
    }

    fn watch(&self, driver: WatchDriver, _: ServerUrl) {
        let transport = self.network.transport(RoomCode::from_random(0));
        self.tasks.lock().unwrap().push(Box::pin(driver.run(transport, || {})));
    }

    fn probe(&self, _: ServerUrl) -> oneshot::Receiver<Option<LookupError>> {
        let (reply, answer) = oneshot::channel();
        reply.send(self.network.failure()).unwrap();
        answer
    }
}
