//! Web Push, which tells a player who is away that there is news.

mod encryption;
mod services;
mod vapid;

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_web_client::RequestWithBodyExt;
use axum::http::{Request, StatusCode, Uri, header};
use futures::future::BoxFuture;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use url::Url;

use super::limits::{PerAddress, now};
use super::{lock, report};
use encryption::Recipient;
use janggi_wire::PushSubscription;
use janggi_wire::{RateLimit, Token};
pub use services::PushService;
use vapid::Vapid;

/// In seconds. Four weeks is the most that Google keeps a push.
const TTL: u32 = 28 * 24 * 60 * 60;
/// Between two pushes to one subscription.
const GAP: Duration = Duration::from_secs(5);
/// After each failure but the last.
const PAUSES: [Duration; 2] = [GAP, Duration::from_secs(30)];
const TIME_TO_SEND: Duration = Duration::from_secs(10);
const PUSHES_PER_JOIN: u32 = 2;
/// To all services together.
const PER_SECOND: u64 = 100;
/// Each service has these of its own, so that one that hangs holds up no other.
const SENDING_AT_ONCE: usize = 32;
const MAX_WAITING: usize = 10_000;

/// A mailbox's hash, and the row of its subscription.
type Subscriber = ([u8; 32], u8);

pub struct Push {
    pub subscriber: Subscriber,
    pub subscription: PushSubscription,
    pub topic: Token,
    /// This site's address, by which a push service could reach its owner.
    pub contact: String,
    /// Runs if the service says that the subscription is over.
    pub if_gone: BoxFuture<'static, ()>,
}

pub struct Pusher {
    vapid: Vapid,
    queues: Vec<Queue>,
    per_address: PerAddress,
    in_all: tokio::sync::Mutex<RateLimit>,
}

/// What is on its way to one service.
struct Queue {
    service: PushService,
    /// Everyone here has a task that sends to them, and may have a push that it has yet to take.
    waiting: Mutex<HashMap<Subscriber, Option<Push>>>,
    sending: Semaphore,
    complaints: Mutex<RateLimit>,
}

impl Pusher {
    pub fn new(key: &Path, named: &[PushService], joins_per_minute: u32) -> io::Result<Pusher> {
        let queues = PushService::known().chain(named.iter().cloned()).map(|service| Queue {
            service,
            waiting: Mutex::default(),
            sending: Semaphore::new(SENDING_AT_ONCE),
            complaints: Mutex::new(RateLimit::per(1, Duration::from_secs(60))),
        });
        Ok(Pusher {
            vapid: Vapid::open(key)?,
            queues: queues.collect(),
            per_address: PerAddress::new(joins_per_minute.saturating_mul(PUSHES_PER_JOIN)),
            in_all: RateLimit::new(PER_SECOND, PER_SECOND).into(),
        })
    }

    pub fn public_key(&self) -> String {
        self.vapid.public_key()
    }

    pub fn accepts(&self, subscription: &PushSubscription) -> bool {
        self.queue_for(subscription).is_some() && Recipient::parse(subscription).is_some()
    }

    fn queue_for(&self, subscription: &PushSubscription) -> Option<usize> {
        let endpoint = Url::parse(&subscription.endpoint).ok()?;
        Uri::try_from(endpoint.as_str()).ok()?;
        self.queues.iter().position(|queue| queue.service.has(&endpoint))
    }

    /// Returns at once. A push that has to wait gives way to a newer one for the same subscriber.
    pub fn send(self: &Arc<Self>, push: Push, sender: IpAddr) {
        // The owner may have stopped naming the service since it was stored.
        let Some(index) = self.queue_for(&push.subscription) else { return };
        let (subscriber, mut waiting) = (push.subscriber, lock(&self.queues[index].waiting));
        let is_admitted = match waiting.get(&subscriber) {
            Some(Some(_)) => true,
            None if waiting.len() >= MAX_WAITING => false,
            _ => self.per_address.admits(sender),
        };
        if is_admitted && waiting.insert(subscriber, Some(push)).is_none() {
            let pusher = self.clone();
            tokio::spawn(async move { pusher.attend(&pusher.queues[index], subscriber).await });
        }
    }

    /// Sends to one subscriber until nothing more waits.
    async fn attend(&self, queue: &Queue, subscriber: Subscriber) {
        let mut failed = None;
        while let Some((push, failures)) = queue.next(subscriber, failed.take()) {
            let mut pause = GAP;
            match (self.deliver(queue, &push).await, PAUSES.get(failures)) {
                (Some(StatusCode::NOT_FOUND | StatusCode::GONE), _) => push.if_gone.await,
                (status, Some(&longer)) if status.is_none_or(is_temporary) => {
                    (failed, pause) = (Some((push, failures + 1)), longer);
                }
                _ => {}
            }
            sleep(pause).await;
        }
    }

    /// The service's answer, if it gave one. A redirect is not followed.
    fn deliver<'a>(
        &'a self,
        queue: &'a Queue,
        push: &Push,
    ) -> impl Future<Output = Option<StatusCode>> + use<'a> {
        let request = self.request(push);
        async move {
            let (origin, request) = request?;
            let _permit = queue.sending.acquire().await;
            let mut in_all = self.in_all.lock().await;
            while !in_all.try_spend(1, now()) {
                sleep(Duration::from_secs(1) / PER_SECOND as u32).await;
            }
            drop(in_all);
            let reply = timeout(TIME_TO_SEND, request.send()).await;
            let status = reply.ok().and_then(Result::ok).map(|reply| reply.status());
            let is_usual = status.is_some_and(|code| matches!(code.as_u16(), 200..300 | 404 | 410));
            if !is_usual && lock(&queue.complaints).try_spend(1, now()) {
                let answer = status.map_or("no answer".to_owned(), |status| status.to_string());
                report(format!("cannot push to {origin}: {answer}"));
            }
            status
        }
    }

    /// With the service's origin.
    fn request(&self, push: &Push) -> Option<(String, Request<Vec<u8>>)> {
        let endpoint = Url::parse(&push.subscription.endpoint).ok()?;
        let origin = endpoint.origin().ascii_serialization();
        let recipient = Recipient::parse(&push.subscription)?;
        // The service lacks the `auth` secret, so it cannot match this with the friend's.
        let room = Sha256::digest([&recipient.auth[..], &push.subscriber.0].concat());
        let request = Request::post(endpoint.as_str())
            .header(header::AUTHORIZATION, self.vapid.authorization(&origin, &push.contact)?)
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("ttl", TTL)
            .header("urgency", "high")
            .header("topic", Token(u128::from_be_bytes(*room.first_chunk()?)).to_string());
        Some((origin, request.body(recipient.encrypt(&push.topic.to_string())?).ok()?))
    }
}

impl Queue {
    /// The subscriber's newest push, and how often it has failed. Without one, its task must end.
    fn next(&self, subscriber: Subscriber, failed: Option<(Push, usize)>) -> Option<(Push, usize)> {
        let mut waiting = lock(&self.waiting);
        let push = waiting.remove(&subscriber).flatten().map(|push| (push, 0)).or(failed)?;
        waiting.insert(subscriber, None);
        Some(push)
    }
}

fn is_temporary(status: StatusCode) -> bool {
    status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS
}
