//! `/room/CODE/relay`, which carries encrypted packets for players who cannot reach each other.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::extract::ws::{CloseCode, Message, close_code};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use serde::Deserialize;

use super::connections::Caller;
use super::limits::{ByteLimit, PerAddress};
use super::outbox::Outbox;
use super::rooms::{Id, Reservation, Rooms, is_name};
use super::socket::{self, Speaker};
use janggi_wire::RateLimit;
use janggi_wire::{Frame, MAX_FRAME};

/// The longest catch-up is under 5 MiB, and play takes a hundred bytes a second.
const BYTES: RateLimit = RateLimit::new(8 * 1024 * 1024, 8 * 1024);
/// From one address.
pub const LOADS_PER_MINUTE: u32 = 256;

struct RelayState {
    rooms: Arc<Rooms<u32>>,
    joins: PerAddress,
    loads: Arc<PerAddress>,
    next_id: AtomicU32,
}

#[derive(Deserialize)]
struct SeatQuery {
    seat: String,
}

struct Sender {
    reservation: Reservation<u32>,
    bytes: ByteLimit,
}

pub fn routes(rooms: Arc<Rooms<u32>>, joins_per_minute: u32) -> Router {
    Router::new().route("/room/{code}/relay", get(join)).with_state(Arc::new(RelayState {
        rooms,
        joins: PerAddress::new(joins_per_minute),
        loads: PerAddress::new(if joins_per_minute == 0 { 0 } else { LOADS_PER_MINUTE }).into(),
        // So that a restarted server does not give out the names that its clients remember.
        next_id: AtomicU32::new(getrandom::u32().unwrap_or_default()),
    }))
}

async fn join(
    State(relay): State<Arc<RelayState>>,
    Path(code): Path<String>,
    Query(SeatQuery { seat }): Query<SeatQuery>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let address = caller.address;
    if !is_name(&code) || !is_name(&seat) {
        return Err(StatusCode::BAD_REQUEST);
    }
    if !relay.joins.admits(address) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    let lease = caller.lease().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    let id = relay.next_id.fetch_add(1, Ordering::Relaxed);
    let reservation = relay.rooms.enter(code, Some(seat), id, address)?;
    let sender = Sender { reservation, bytes: ByteLimit::new(BYTES, relay.loads.clone(), address) };
    Ok(socket::open(upgrade, sender, lease))
}

impl Id for u32 {
    const SEATS: usize = 8;

    fn welcome(self, others: impl Iterator<Item = u32>) -> Vec<Message> {
        others.map(Id::joined).chain([Frame::Beat.encode().into()]).collect()
    }

    fn joined(self) -> Message {
        Frame::Joined(self).encode().into()
    }

    fn left(self) -> Message {
        Frame::Left(self).encode().into()
    }
}

impl Speaker for Sender {
    const MAX_MESSAGE: usize = MAX_FRAME;
    const MESSAGES_PER_BURST: u32 = 2000;

    fn outbox(&self) -> Arc<Outbox> {
        self.reservation.outbox.clone()
    }

    fn say(&mut self, message: Message) -> Result<Option<Arc<Outbox>>, CloseCode> {
        let is_binary = matches!(message, Message::Binary(_));
        let bytes = message.into_data();
        if !self.bytes.affords(bytes.len(), bytes.len()) {
            return Err(close_code::POLICY);
        }
        let own = &self.reservation;
        Ok(match Frame::decode(&bytes).filter(|_| is_binary) {
            Some(Frame::Packet(to, packet)) => own.send(to, Frame::Packet(own.id, packet).encode()),
            Some(Frame::Beat) => {
                own.outbox.push(Frame::Beat.encode());
                Some(self.outbox())
            }
            _ => None,
        })
    }
}
