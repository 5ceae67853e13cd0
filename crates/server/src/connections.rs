//! Sharing out the process's file descriptors, so that a newcomer always gets one.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::HeaderMap;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::timeout;

use super::limits::{self, Holding, Holdings};
use super::lock;

/// Enough for every room, however many files the system allows.
const MAX_FILES: usize = 100_000;
/// An evicted connection may have just become a WebSocket, and then frees nothing.
const TIME_TO_EVICT: Duration = Duration::from_millis(50);

pub struct Connections {
    descriptors: Arc<Semaphore>,
    /// Fewer than the descriptors, because a WebSocket is never evicted.
    sockets: Arc<Semaphore>,
    per_address: Holdings,
    trust_proxy: bool,
    queue: Mutex<Queue>,
    stopping: watch::Sender<bool>,
}

/// The connections that are not WebSockets, oldest first.
#[derive(Default)]
struct Queue {
    turns: u64,
    silent: BTreeMap<u64, Arc<Notify>>,
    /// By their latest request.
    served: BTreeMap<u64, Arc<Notify>>,
}

/// A connection's place in the queue, until it closes or becomes a WebSocket.
pub struct QueueSlot {
    connections: Arc<Connections>,
    peer: IpAddr,
    evicted: Arc<Notify>,
    place: Mutex<Place>,
}

struct Place {
    turn: u64,
    holding: Option<Arc<Holding>>,
}

/// Who sent a request. Every request carries one as an extension.
#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    holding: Arc<Holding>,
    connections: Arc<Connections>,
}

/// What a WebSocket holds until it has closed.
pub struct Lease {
    pub stopping: Stopping,
    _socket: OwnedSemaphorePermit,
    _holding: Arc<Holding>,
}

/// The server waits for each of these to be dropped before it exits.
pub struct Stopping(watch::Receiver<bool>);

impl Connections {
    pub fn new(per_address: u32, trust_proxy: bool) -> Arc<Connections> {
        let files = file_limit().unwrap_or(MAX_FILES).min(MAX_FILES);
        // Once for the site's files and the database, and once more for plain requests.
        let spare = (files / 8).min(512);
        Arc::new(Connections {
            descriptors: Arc::new(Semaphore::new(files - spare)),
            sockets: Arc::new(Semaphore::new(files - 2 * spare)),
            per_address: Holdings::new(per_address),
            trust_proxy,
            queue: Mutex::default(),
            stopping: watch::Sender::new(false),
        })
    }

    /// `None` if the address has too many. A proxy's clients are counted by their requests.
    pub async fn admit(
        self: &Arc<Self>,
        peer: IpAddr,
    ) -> Option<(QueueSlot, OwnedSemaphorePermit)> {
        let holding = match self.trust_proxy {
            true => None,
            false => Some(Arc::new(self.per_address.take(peer)?)),
        };
        let descriptor = loop {
            if self.descriptors.available_permits() == 0 {
                self.evict();
            }
            if let Ok(permit) =
                timeout(TIME_TO_EVICT, self.descriptors.clone().acquire_owned()).await
            {
                break permit.ok()?;
            }
        };
        let evicted = Arc::new(Notify::new());
        let mut queue = lock(&self.queue);
        let turn = queue.next_turn();
        queue.silent.insert(turn, evicted.clone());
        let place = Mutex::new(Place { turn, holding });
        Some((QueueSlot { connections: self.clone(), peer, evicted, place }, descriptor))
    }

    /// Closes the oldest connection that has sent no request. While those are few they are only
    /// newcomers, and the one whose last request is oldest goes instead.
    pub fn evict(&self) {
        let Queue { silent, served, .. } = &mut *lock(&self.queue);
        let crowd = if silent.len() * 4 >= served.len() { silent } else { served };
        if let Some((_, evicted)) = crowd.pop_first() {
            evicted.notify_one();
        }
    }

    pub fn stopping(&self) -> Stopping {
        Stopping(self.stopping.subscribe())
    }

    /// Asks every connection to finish, and waits until each has.
    pub async fn close_all(&self) {
        self.stopping.send_replace(true);
        self.stopping.closed().await;
    }
}

#[cfg(unix)]
fn file_limit() -> Option<usize> {
    rlimit::Resource::NOFILE.get_soft().ok()?.try_into().ok()
}

#[cfg(not(unix))]
fn file_limit() -> Option<usize> {
    None
}

impl Queue {
    fn next_turn(&mut self) -> u64 {
        self.turns += 1;
        self.turns
    }

    fn remove(&mut self, turn: u64) -> Option<Arc<Notify>> {
        self.silent.remove(&turn).or_else(|| self.served.remove(&turn))
    }
}

impl QueueSlot {
    pub async fn evicted(&self) {
        self.evicted.notified().await;
    }

    /// Notes a request. `None` if a proxy's client has too many connections.
    pub fn request(&self, headers: &HeaderMap) -> Option<Caller> {
        let connections = self.connections.clone();
        let address = limits::client(self.peer, headers, connections.trust_proxy);
        let mut place = lock(&self.place);
        if connections.trust_proxy {
            // A proxy may use one connection for many clients in turn.
            place.holding = None;
            place.holding = connections.per_address.take(address).map(Arc::new);
        }
        let mut queue = lock(&self.connections.queue);
        if let Some(evicted) = queue.remove(place.turn) {
            place.turn = queue.next_turn();
            queue.served.insert(place.turn, evicted);
        }
        Some(Caller { address, holding: place.holding.clone()?, connections })
    }
}

impl Drop for QueueSlot {
    fn drop(&mut self) {
        let turn = lock(&self.place).turn;
        lock(&self.connections.queue).remove(turn);
    }
}

impl Caller {
    /// `None` if the server has all the WebSockets that it can hold.
    pub fn lease(&self) -> Option<Lease> {
        Some(Lease {
            _socket: self.connections.sockets.clone().try_acquire_owned().ok()?,
            _holding: self.holding.clone(),
            stopping: self.connections.stopping(),
        })
    }
}

impl Stopping {
    pub async fn asked(&mut self) {
        if !*self.0.borrow() {
            self.0.changed().await.ok();
        }
    }
}
