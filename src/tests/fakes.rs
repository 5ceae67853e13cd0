//! The engine and the network, as tests can steer them.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::Duration;

use futures::channel::oneshot;

use crate::platform::{self, EngineThread, EngineWorker, RoomNetwork, Run, Waker};
use janggi_engine::{Answer, Job};
use janggi_online::testing::FakeNetwork;
use janggi_online::{
    Connection, LookupError, Membership, Room, RoomCode, ServerUrl, Summary, Token, Venue, Watcher,
    check_mailbox,
};
use janggi_store::memory::MemoryStorage;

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
pub type Friend = Room;

/// A network in memory, with every connection on it. Nothing happens until it is `run`.
#[derive(Clone, Default)]
pub struct Lan {
    pub network: FakeNetwork,
    tasks: Arc<Mutex<Vec<Pin<Box<dyn Future<Output = ()> + Send>>>>>,
}

impl Lan {
    pub fn friend(&self, code: RoomCode) -> Friend {
        self.device(code, Membership::new(Token(7), None))
    }

    pub fn device(&self, code: RoomCode, membership: Membership) -> Friend {
        let store = MemoryStorage::default().window(platform::unix_time);
        let seat = store.new_seat(code, Venue::Nearby, membership);
        let room = store.enter(&seat, Token(8).derive(&seat.membership.seat_key())).unwrap();
        self.connect(room.clone(), Venue::Nearby);
        room
    }

    pub fn run(&self, time: Duration) {
        let context = &mut Context::from_waker(std::task::Waker::noop());
        for _ in 0..time.as_millis() / 100 {
            self.network.advance(Duration::from_millis(100));
            self.tasks.lock().unwrap().retain_mut(|task| task.as_mut().poll(context).is_pending());
        }
    }

    /// As if every device had been switched off.
    pub fn clear(&self) {
        self.tasks.lock().unwrap().clear();
        self.network.fail_lookups(None);
        self.network.world().mailboxes.clear();
    }
}

impl RoomNetwork for Lan {
    fn own_venue(&self) -> Option<Venue> {
        Some(Venue::Hosted(1))
    }

    fn may_contact(&self, server: &ServerUrl) -> bool {
        !server.to_string().contains("foreign")
    }

    fn connect(&self, room: Room, _: Venue) {
        let transport = self.network.transport(room.code);
        self.tasks.lock().unwrap().push(Box::pin(Connection::new(room, transport).run(|_| {})));
    }

    fn watch(&self, watcher: Watcher, _: ServerUrl) {
        let transport = self.network.transport(RoomCode::from_random(0));
        self.tasks.lock().unwrap().push(Box::pin(watcher.run(transport, || {})));
    }

    fn probe(&self, _: ServerUrl) -> oneshot::Receiver<Option<LookupError>> {
        let (reply, answer) = oneshot::channel();
        reply.send(self.network.failure()).unwrap();
        answer
    }

    fn check_mailbox(
        &self,
        code: RoomCode,
        _: ServerUrl,
        membership: Membership,
    ) -> oneshot::Receiver<Option<Summary>> {
        let (reply, answer) = oneshot::channel();
        let check = check_mailbox(code, membership, self.network.transport(code));
        self.tasks.lock().unwrap().push(Box::pin(async { _ = reply.send(check.await) }));
        answer
    }
}
