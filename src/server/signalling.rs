//! `/room/CODE`, in matchbox's signalling protocol, and `/room/CODE/info`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{ConnectInfo, Path, Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use matchbox_protocol::{JsonPeerRequest, PeerId};
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::Config;
use super::limits::{self, Allowance, PerAddress};
use super::rooms::{Rejection, Reservation, Rooms};
use crate::online::RoomInfo;

const MAX_MESSAGE: usize = 32 * 1024;
const MAX_NAME: usize = 64;
const MESSAGES_PER_BURST: u32 = 300;
const BURST: Duration = Duration::from_secs(10);
/// A hidden tab's keep-alive may come only once a minute.
const IDLE: Duration = Duration::from_secs(90);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// A client looks a room up before it joins, and again while the room is full.
const LOOKUPS_PER_JOIN: u32 = 4;

struct AppState {
    config: Config,
    rooms: Rooms,
    joins: PerAddress,
    lookups: PerAddress,
    stopping: watch::Receiver<bool>,
}

#[derive(Deserialize)]
struct SeatQuery {
    seat: Option<String>,
}

/// Every socket holds on to `stopping` until it has closed.
pub fn routes(config: Config, stopping: watch::Receiver<bool>) -> Router {
    let joins = PerAddress::new(config.joins_per_minute);
    let lookups = PerAddress::new(config.joins_per_minute.saturating_mul(LOOKUPS_PER_JOIN));
    Router::new()
        .route("/room/{code}", get(join))
        .route("/room/{code}/info", get(look_up))
        .with_state(Arc::new(AppState {
            config,
            rooms: Rooms::default(),
            joins,
            lookups,
            stopping,
        }))
}

fn is_name(text: &str) -> bool {
    (1..=MAX_NAME).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

async fn look_up(
    State(state): State<Arc<AppState>>,
    Path(code): Path<String>,
    Query(SeatQuery { seat }): Query<SeatQuery>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Response {
    let open = [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")];
    let room = state.rooms.describe(&code, seat.as_deref());
    let client = limits::client(peer.ip(), &headers, state.config.trust_proxy);
    if !room.seated && !state.lookups.admits(client) {
        return (StatusCode::TOO_MANY_REQUESTS, open).into_response();
    }
    let info = RoomInfo { site: state.config.web.is_some(), ice: state.config.relay.ice(), ..room };
    (open, Json(info)).into_response()
}

async fn join(
    State(state): State<Arc<AppState>>,
    Path(code): Path<String>,
    Query(SeatQuery { seat }): Query<SeatQuery>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    if !is_name(&code) || !seat.as_deref().is_none_or(is_name) {
        return Err(StatusCode::BAD_REQUEST);
    }
    if !state.joins.admits(limits::client(peer.ip(), &headers, state.config.trust_proxy)) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    let id = random_id().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
    let reservation = state.rooms.enter(code, seat, id).map_err(|rejection| match rejection {
        Rejection::RoomFull => StatusCode::CONFLICT,
        Rejection::ServerFull => StatusCode::SERVICE_UNAVAILABLE,
    })?;
    let stopping = state.stopping.clone();
    // The default buffers cost 128 KiB a socket.
    let upgrade = upgrade.read_buffer_size(2048).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    Ok(upgrade.on_upgrade(|socket| attend(socket, reservation, stopping)))
}

fn random_id() -> Option<PeerId> {
    let digits = format!("{:016x}{:016x}", getrandom::u64().ok()?, getrandom::u64().ok()?);
    digits.parse().ok().map(PeerId)
}

async fn attend(
    mut socket: WebSocket,
    mut reservation: Reservation,
    mut stopping: watch::Receiver<bool>,
) {
    let mut deadline = Instant::now() + IDLE;
    let mut allowance = Allowance::new();
    let code = loop {
        tokio::select! {
            biased;
            _ = stopping.changed() => break close_code::RESTART,
            text = reservation.inbox.recv() => {
                let Some(text) = text else { break close_code::NORMAL };
                if !matches!(timeout(SEND_TIMEOUT, socket.send(text.into())).await, Ok(Ok(()))) {
                    return;
                }
            }
            message = socket.recv() => {
                deadline = Instant::now() + IDLE;
                match message {
                    _ if !allowance.take(MESSAGES_PER_BURST, BURST) => break close_code::POLICY,
                    Some(Ok(Message::Text(text))) => match text.parse() {
                        Ok(JsonPeerRequest::Signal { receiver, data }) => reservation.signal(receiver, data),
                        Ok(JsonPeerRequest::KeepAlive) => {}
                        Err(_) => break close_code::INVALID,
                    },
                    Some(Ok(Message::Binary(_))) => break close_code::UNSUPPORTED,
                    Some(Ok(_)) => {}
                    Some(Err(_)) => break close_code::SIZE,
                    None => return,
                }
            }
            () = sleep_until(deadline) => break close_code::AWAY,
        }
    };
    drop(reservation);
    let farewell = Message::Close(Some(CloseFrame { code, reason: "".into() }));
    let closing = async {
        socket.send(farewell).await.ok();
        // Closing with input unread would reset the connection, and lose the farewell.
        while let Some(Ok(_)) = socket.recv().await {}
    };
    timeout(TIME_TO_CLOSE, closing).await.ok();
}
