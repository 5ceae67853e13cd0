//! `/room/CODE/post`, which keeps encrypted messages for a player who is away, and `/healthz`,
//! which says whether it can.

mod overlay;
mod service;
mod store;
#[cfg(test)]
mod tests;

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use futures::StreamExt;
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::Config;
use super::connections::Caller;
use super::folder::Folder;
use super::http::host_of;
use super::limits::{Holding, Holdings, PerAddress};
use super::push::{Push, Pusher};
use super::rooms::is_name;
use janggi_wire::{MAX_SYNC_MESSAGE, MailboxRequest};
use service::{MailboxService, Notice};
use store::MailboxStore;

const MEGABYTE: u64 = 1_000_000;
/// A waiting player asks every 5 seconds, and the start screen about a dozen rooms at once.
const REQUESTS_PER_JOIN: u32 = 50;
const MAX_BODY: usize = 2 * MAX_SYNC_MESSAGE + 4096;
const TIME_FOR_BODY: Duration = Duration::from_secs(20);
/// A slow client holds its request or reply in memory, so an address may have few above this size.
const LARGE: usize = 32 * 1024;
const LARGE_AT_ONCE: u32 = 64;
const SWEEP: Duration = Duration::from_secs(60);

pub struct MailboxSettings {
    pub megabytes: u32,
    /// 0 for no limit.
    pub megabytes_per_address: u32,
}

impl MailboxSettings {
    pub fn new(megabytes: u32) -> MailboxSettings {
        MailboxSettings { megabytes, megabytes_per_address: (megabytes / 16).max(1) }
    }
}

pub struct Mailboxes {
    service: Arc<Mutex<MailboxService>>,
    pub pusher: Option<Arc<Pusher>>,
    requests: PerAddress,
    large: Holdings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MailboxError {
    Garbled,
    TooSlow,
    TooLarge,
    TooMany,
    ShareFull,
    MailboxFull,
    Broken,
}

impl IntoResponse for MailboxError {
    fn into_response(self) -> Response {
        use StatusCode as Status;
        match self {
            MailboxError::Garbled => (Status::BAD_REQUEST, "the request is garbled"),
            MailboxError::TooSlow => {
                (Status::REQUEST_TIMEOUT, "the request took too long to arrive")
            }
            MailboxError::TooLarge => (Status::PAYLOAD_TOO_LARGE, "the message is too large"),
            MailboxError::TooMany => {
                (Status::TOO_MANY_REQUESTS, "too many requests from this address")
            }
            MailboxError::ShareFull => {
                (Status::INSUFFICIENT_STORAGE, "this address's share is full")
            }
            MailboxError::MailboxFull => {
                (Status::INSUFFICIENT_STORAGE, "the server's mailboxes are full")
            }
            MailboxError::Broken => (Status::SERVICE_UNAVAILABLE, "the server cannot use its disk"),
        }
        .into_response()
    }
}

impl Mailboxes {
    /// Without a folder they stay in memory.
    pub fn open(
        config: &Config,
        folder: Option<Folder>,
        pusher: Option<Pusher>,
    ) -> io::Result<Arc<Mailboxes>> {
        let (settings, joins_per_minute) = (&config.mailboxes, config.joins_per_minute);
        let (store, held) = MailboxStore::open(folder)?;
        let [total, share] = [settings.megabytes, settings.megabytes_per_address]
            .map(|megabytes| u64::from(megabytes) * MEGABYTE);
        Ok(Arc::new(Mailboxes {
            service: Arc::new(Mutex::new(MailboxService::new(store, held, total, share))),
            pusher: pusher.map(Arc::new),
            requests: PerAddress::new(joins_per_minute.saturating_mul(REQUESTS_PER_JOIN)),
            large: Holdings::new(if joins_per_minute == 0 { 0 } else { LARGE_AT_ONCE }),
        }))
    }

    pub async fn keep_tidy(self: Arc<Mailboxes>) {
        loop {
            self.with_service(MailboxService::sweep).await.ok();
            sleep(SWEEP).await;
        }
    }

    /// One job at a time, on a thread that may wait for the disk. It is given the time.
    async fn with_service<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut MailboxService, u64) -> Result<T, MailboxError> + Send + 'static,
    ) -> Result<T, MailboxError> {
        let mut service = self.service.clone().lock_owned().await;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let done = tokio::task::spawn_blocking(move || job(&mut service, now)).await;
        done.unwrap_or(Err(MailboxError::Broken))
    }

    fn notify(self: Arc<Mailboxes>, notice: Notice, host: Option<String>, sender: IpAddr) {
        let Some(pusher) = self.pusher.clone() else { return };
        let Notice { row, subscription, topic } = notice;
        let contact = format!("https://{}", host.as_deref().unwrap_or("localhost"));
        let if_gone = Box::pin(async move {
            self.with_service(move |service, _| service.unsubscribe(row)).await.ok();
        });
        pusher.send(Push { subscriber: row.0, subscription, topic, contact, if_gone }, sender);
    }

    fn count(&self, body: &mut CountedBody, address: IpAddr) -> Result<(), MailboxError> {
        if body.bytes.len() > LARGE && body.holding.is_none() {
            body.holding = Some(self.large.take(address).ok_or(MailboxError::TooMany)?);
        }
        Ok(())
    }

    async fn receive(&self, body: Body, address: IpAddr) -> Result<CountedBody, MailboxError> {
        let (mut chunks, mut body) = (body.into_data_stream(), CountedBody::default());
        let mut length = 0;
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| MailboxError::Garbled)?;
            length += chunk.len();
            // The excess is read too: closing on it would reset the connection and lose the reply.
            if length <= MAX_BODY {
                body.bytes.extend_from_slice(&chunk);
                self.count(&mut body, address)?;
            } else if length > 8 * MAX_BODY {
                break;
            }
        }
        (length <= MAX_BODY).then_some(body).ok_or(MailboxError::TooLarge)
    }
}

/// A body on its way in or out.
#[derive(Default)]
struct CountedBody {
    bytes: Vec<u8>,
    holding: Option<Holding>,
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub fn routes(state: Arc<Mailboxes>) -> Router {
    Router::new()
        .route("/room/{code}/post", post(exchange))
        .route("/healthz", get(health))
        .with_state(state)
}

async fn health(State(mailboxes): State<Arc<Mailboxes>>) -> Result<&'static str, MailboxError> {
    mailboxes.with_service(|service, _| service.store.ensure_writable()).await.map(|()| "ok\n")
}

async fn exchange(
    State(mailboxes): State<Arc<Mailboxes>>,
    Path(code): Path<String>,
    Extension(Caller { address, .. }): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, MailboxError> {
    let receiving = timeout(TIME_FOR_BODY, mailboxes.receive(body, address));
    let mut body = receiving.await.map_err(|_| MailboxError::TooSlow)??;
    if !mailboxes.requests.admits(address) {
        return Err(MailboxError::TooMany);
    }
    let request = serde_json::from_slice(&std::mem::take(&mut body.bytes)).ok();
    let mut request: MailboxRequest =
        request.filter(|_| is_name(&code)).ok_or(MailboxError::Garbled)?;
    if let Some(subscribe) = &mut request.subscribe {
        let pusher = mailboxes.pusher.as_ref();
        subscribe.subscription.take_if(|given| !pusher.is_some_and(|pusher| pusher.accepts(given)));
    }
    let (notifier, host) = (mailboxes.clone(), host_of(&headers));
    let reply = mailboxes.with_service(move |service, now| {
        let (reply, notice) = service.exchange(&code, request, address, now)?;
        // Here, it is sent even if the client has gone without waiting for the reply.
        if let Some(notice) = notice {
            notifier.notify(notice, host, address);
        }
        Ok(reply)
    });
    body.bytes = serde_json::to_vec(&reply.await?).map_err(|_| MailboxError::Broken)?;
    mailboxes.count(&mut body, address)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], Bytes::from_owner(body)).into_response())
}
