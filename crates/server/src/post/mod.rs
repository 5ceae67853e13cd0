//! `/room/CODE/post`, which keeps sealed letters for a player who is away.

mod office;
mod shelf;
#[cfg(test)]
mod tests;

use std::io;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use futures::StreamExt;
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::connections::Caller;
use super::limits::{Holding, Holdings, PerAddress};
use super::rooms::is_name;
use janggi_online::wire::MAX_LETTER;
use office::Office;
use shelf::Shelf;

const MEGABYTE: u64 = 1_000_000;
/// A waiting player asks every 5 seconds, and the start screen about a dozen rooms at once.
const REQUESTS_PER_JOIN: u32 = 50;
const MAX_BODY: usize = 2 * MAX_LETTER + 4096;
const TIME_FOR_BODY: Duration = Duration::from_secs(20);
/// A slow client holds its request or reply in memory, so an address may have few above this size.
const LARGE: usize = 32 * 1024;
const LARGE_AT_ONCE: u32 = 64;
const SWEEP: Duration = Duration::from_secs(60);

pub struct PostSettings {
    /// The folder of the database. Without one, letters stay in memory.
    pub data: Option<PathBuf>,
    pub megabytes: u32,
    /// 0 for no limit.
    pub megabytes_per_address: u32,
}

impl PostSettings {
    pub fn new(data: Option<PathBuf>, megabytes: Option<u32>) -> PostSettings {
        let megabytes = megabytes.unwrap_or(if data.is_some() { 1024 } else { 128 });
        PostSettings { data, megabytes, megabytes_per_address: (megabytes / 16).max(1) }
    }
}

pub struct Post {
    office: Arc<Mutex<Office>>,
    requests: PerAddress,
    large: Holdings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    Garbled,
    TooSlow,
    TooLarge,
    TooMany,
    ShareFull,
    PostFull,
    Broken,
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        use StatusCode as Status;
        match self {
            Refusal::Garbled => (Status::BAD_REQUEST, "the request is garbled"),
            Refusal::TooSlow => (Status::REQUEST_TIMEOUT, "the request took too long to arrive"),
            Refusal::TooLarge => (Status::PAYLOAD_TOO_LARGE, "the letter is too large"),
            Refusal::TooMany => (Status::TOO_MANY_REQUESTS, "too many requests from this address"),
            Refusal::ShareFull => (Status::INSUFFICIENT_STORAGE, "this address's share is full"),
            Refusal::PostFull => (Status::INSUFFICIENT_STORAGE, "the server's post is full"),
            Refusal::Broken => (Status::SERVICE_UNAVAILABLE, "the server cannot use its disk"),
        }
        .into_response()
    }
}

impl Post {
    pub fn open(settings: &PostSettings, joins_per_minute: u32) -> io::Result<Arc<Post>> {
        let (shelf, labels) = Shelf::open(settings.data.as_deref())?;
        let [total, share] = [settings.megabytes, settings.megabytes_per_address]
            .map(|megabytes| u64::from(megabytes) * MEGABYTE);
        Ok(Arc::new(Post {
            office: Arc::new(Mutex::new(Office::new(shelf, labels, total, share))),
            requests: PerAddress::new(joins_per_minute.saturating_mul(REQUESTS_PER_JOIN)),
            large: Holdings::new(if joins_per_minute == 0 { 0 } else { LARGE_AT_ONCE }),
        }))
    }

    pub async fn keep_tidy(self: Arc<Post>) {
        loop {
            self.at_office(Office::sweep).await.ok();
            sleep(SWEEP).await;
        }
    }

    /// One job at a time, on a thread that may wait for the disk. It is given the time.
    async fn at_office<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Office, u64) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut office = self.office.clone().lock_owned().await;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let done = tokio::task::spawn_blocking(move || job(&mut office, now)).await;
        done.unwrap_or(Err(Refusal::Broken))
    }

    fn count(&self, parcel: &mut Parcel, address: IpAddr) -> Result<(), Refusal> {
        if parcel.bytes.len() > LARGE && parcel.holding.is_none() {
            parcel.holding = Some(self.large.take(address).ok_or(Refusal::TooMany)?);
        }
        Ok(())
    }

    async fn receive(&self, body: Body, address: IpAddr) -> Result<Parcel, Refusal> {
        let (mut chunks, mut parcel) = (body.into_data_stream(), Parcel::default());
        let mut length = 0;
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| Refusal::Garbled)?;
            length += chunk.len();
            // The excess is read too: closing on it would reset the connection and lose the reply.
            if length <= MAX_BODY {
                parcel.bytes.extend_from_slice(&chunk);
                self.count(&mut parcel, address)?;
            } else if length > 8 * MAX_BODY {
                break;
            }
        }
        (length <= MAX_BODY).then_some(parcel).ok_or(Refusal::TooLarge)
    }
}

/// A body on its way in or out.
#[derive(Default)]
struct Parcel {
    bytes: Vec<u8>,
    holding: Option<Holding>,
}

impl AsRef<[u8]> for Parcel {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub fn routes(state: Arc<Post>) -> Router {
    Router::new().route("/room/{code}/post", post(exchange)).with_state(state)
}

async fn exchange(
    State(post): State<Arc<Post>>,
    Path(code): Path<String>,
    Extension(Caller { address, .. }): Extension<Caller>,
    body: Body,
) -> Result<Response, Refusal> {
    let receiving = timeout(TIME_FOR_BODY, post.receive(body, address));
    let mut parcel = receiving.await.map_err(|_| Refusal::TooSlow)??;
    if !post.requests.admits(address) {
        return Err(Refusal::TooMany);
    }
    let request = serde_json::from_slice(&std::mem::take(&mut parcel.bytes)).ok();
    let request = request.filter(|_| is_name(&code)).ok_or(Refusal::Garbled)?;
    let reply = post.at_office(move |office, now| office.exchange(&code, request, address, now));
    parcel.bytes = serde_json::to_vec(&reply.await?).map_err(|_| Refusal::Broken)?;
    post.count(&mut parcel, address)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], Bytes::from_owner(parcel)).into_response())
}
