//! The messages that wait to be written to one WebSocket, bounded by their bytes.

use std::collections::VecDeque;
use std::sync::Mutex;

use axum::extract::ws::{CloseCode, Message, close_code};
use tokio::sync::Notify;

use super::lock;

/// Past this, whoever added a message waits before it reads another.
const FULL: usize = 32 * 1024;
/// Comings and goings cannot wait. Past this the socket is closed, so that it misses none unawares.
pub const OVERFLOWING: usize = 256 * 1024;
/// What a message costs beyond its bytes.
const OVERHEAD: usize = 64;

pub struct Outbox {
    /// The cost at which it overflows.
    backlog: usize,
    queue: Mutex<Queue>,
    filled: Notify,
    drained: Notify,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Message>,
    cost: usize,
    closed: Option<CloseCode>,
}

fn cost(message: &Message) -> usize {
    OVERHEAD
        + match message {
            Message::Text(text) => text.len(),
            Message::Binary(bytes) => bytes.len(),
            _ => 0,
        }
}

impl Default for Outbox {
    fn default() -> Outbox {
        Outbox::new(OVERFLOWING)
    }
}

impl Outbox {
    pub fn new(backlog: usize) -> Outbox {
        Outbox { backlog, queue: Mutex::default(), filled: Notify::new(), drained: Notify::new() }
    }

    pub fn push(&self, message: impl Into<Message>) {
        let mut queue = lock(&self.queue);
        if queue.cost > self.backlog {
            drop(queue);
            self.close(close_code::AGAIN);
        } else if queue.closed.is_none() {
            let message = message.into();
            queue.cost += cost(&message);
            queue.messages.push_back(message);
            self.filled.notify_one();
        }
    }

    /// Takes no more. What it holds can still be read.
    pub fn close(&self, code: CloseCode) {
        lock(&self.queue).closed = Some(code);
        self.filled.notify_one();
        self.drained.notify_waiters();
    }

    /// Once it is closed and empty, the code that it was closed with. It has one reader.
    pub async fn next(&self) -> Result<Message, CloseCode> {
        loop {
            {
                let mut queue = lock(&self.queue);
                if let Some(message) = queue.messages.pop_front() {
                    queue.cost -= cost(&message);
                    if queue.messages.is_empty() {
                        queue.messages.shrink_to(4);
                    }
                    self.drained.notify_waiters();
                    return Ok(message);
                }
                if let Some(code) = queue.closed {
                    return Err(code);
                }
            }
            self.filled.notified().await;
        }
    }

    /// Waits until it has space, or is closed.
    pub async fn space(&self) {
        loop {
            // Made before looking, so that no wake-up falls in between.
            let drained = self.drained.notified();
            if matches!(
                *lock(&self.queue),
                Queue { closed: Some(_), .. } | Queue { cost: ..FULL, .. }
            ) {
                return;
            }
            drained.await;
        }
    }
}
