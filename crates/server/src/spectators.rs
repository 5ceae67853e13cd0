//! `/room/NAME/watch`, where a room's players send encrypted updates to their watchers. A spectator
//! channel's name tells nothing of its room, and it shares no seat and no limit with it.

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
use super::relay::LOADS_PER_MINUTE;
use super::rooms::{Id, Reservation, Rooms, is_name};
use super::socket::{self, Speaker};
use janggi_wire::RateLimit;
use janggi_wire::Token;
use janggi_wire::{Frame, MAX_FRAME, MAX_PLAYER_SOCKETS, MAX_WATCHERS, channel_name};

/// Twice what a player sends at most.
const BYTES: RateLimit = RateLimit::new(12 * 1024 * 1024, 512 * 1024);
/// A class may watch from one address, and all of it may reconnect at once.
const VISITS_PER_JOIN: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Attendance {
    number: u32,
    is_player: bool,
}

struct Channels {
    rooms: Arc<Rooms<Attendance>>,
    player_joins: PerAddress,
    watcher_joins: PerAddress,
    loads: Arc<PerAddress>,
    next_number: AtomicU32,
}

#[derive(Deserialize)]
struct Credentials {
    seat: String,
    /// A player's.
    pass: Option<Token>,
}

struct Attendee {
    reservation: Reservation<Attendance>,
    bytes: ByteLimit,
}

/// A browser cannot read why a socket was refused, so this one opens to say it.
struct TurnedAway(Arc<Outbox>);

pub fn routes(rooms_per_address: u32, joins_per_minute: u32) -> Router {
    Router::new().route("/room/{name}/watch", get(join)).with_state(Arc::new(Channels {
        rooms: Rooms::new(rooms_per_address),
        player_joins: PerAddress::new(joins_per_minute),
        watcher_joins: PerAddress::new(joins_per_minute.saturating_mul(VISITS_PER_JOIN)),
        loads: PerAddress::new(if joins_per_minute == 0 { 0 } else { 4 * LOADS_PER_MINUTE }).into(),
        next_number: AtomicU32::new(getrandom::u32().unwrap_or_default()),
    }))
}

async fn join(
    State(channels): State<Arc<Channels>>,
    Path(name): Path<String>,
    Query(Credentials { seat, pass }): Query<Credentials>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let (address, is_player) = (caller.address, pass.is_some());
    let joins = if is_player { &channels.player_joins } else { &channels.watcher_joins };
    if !is_name(&name) || !is_name(&seat) {
        return Err(StatusCode::BAD_REQUEST);
    } else if !joins.admits(address) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    } else if pass.is_some_and(|pass| channel_name(pass).to_string() != name) {
        return Err(StatusCode::FORBIDDEN);
    }
    let lease = caller.lease().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    let number = channels.next_number.fetch_add(1, Ordering::Relaxed);
    // No watcher's key can replace a player's socket.
    let key = format!("{is_player} {seat}");
    match channels.rooms.enter(name, Some(key), Attendance { number, is_player }, address) {
        Ok(reservation) => {
            let bytes = ByteLimit::new(BYTES, channels.loads.clone(), address);
            Ok(socket::open(upgrade, Attendee { reservation, bytes }, lease))
        }
        Err(StatusCode::CONFLICT) if !is_player => {
            let outbox = Arc::new(Outbox::default());
            outbox.push(Frame::Full.encode());
            outbox.close(close_code::AGAIN);
            Ok(socket::open(upgrade, TurnedAway(outbox), lease))
        }
        Err(status) => Err(status),
    }
}

impl Id for Attendance {
    const SEATS: usize = MAX_WATCHERS + MAX_PLAYER_SOCKETS;
    /// No player waits for a slow watcher, so the largest study must fit.
    const BACKLOG: usize = 4 * 1024 * 1024;

    fn fits(self, others: impl Iterator<Item = Attendance>) -> bool {
        let alike = others.filter(|other| other.is_player == self.is_player).count();
        alike < if self.is_player { MAX_PLAYER_SOCKETS } else { MAX_WATCHERS }
    }

    fn meets(self, other: Attendance) -> bool {
        self.is_player != other.is_player
    }

    fn welcome(self, others: impl Iterator<Item = Attendance>) -> Vec<Message> {
        self.number.welcome(others.map(|other| other.number))
    }

    fn joined(self) -> Message {
        self.number.joined()
    }

    fn left(self) -> Message {
        self.number.left()
    }
}

impl Speaker for Attendee {
    const MAX_MESSAGE: usize = MAX_FRAME;
    const MESSAGES_PER_BURST: u32 = 2000;

    fn outbox(&self) -> Arc<Outbox> {
        self.reservation.outbox.clone()
    }

    fn say(&mut self, message: Message) -> Result<Option<Arc<Outbox>>, CloseCode> {
        let is_binary = matches!(message, Message::Binary(_));
        let (bytes, own) = (message.into_data(), &self.reservation);
        if !self.bytes.affords(bytes.len(), 0) {
            return Err(close_code::POLICY);
        }
        let from_here = |packet| Frame::Packet(own.id.number, packet).encode();
        let copies = match Frame::decode(&bytes).filter(|_| is_binary) {
            Some(Frame::Beat) => {
                own.outbox.push(Frame::Beat.encode());
                return Ok(Some(self.outbox()));
            }
            Some(Frame::Packet(..) | Frame::Broadcast(_)) if !own.id.is_player => {
                return Err(close_code::POLICY);
            }
            Some(Frame::Packet(number, packet)) => own
                .send(Attendance { number, is_player: false }, from_here(packet))
                .map_or(0, |_| 1),
            Some(Frame::Broadcast(packet)) => own.send_to_all(from_here(packet).into()),
            _ => 0,
        };
        // An address pays for every copy that is made of its bytes.
        self.bytes.affords(0, copies * bytes.len()).then_some(None).ok_or(close_code::POLICY)
    }
}

impl Speaker for TurnedAway {
    const MAX_MESSAGE: usize = MAX_FRAME;
    const MESSAGES_PER_BURST: u32 = 1;

    fn outbox(&self) -> Arc<Outbox> {
        self.0.clone()
    }

    fn say(&mut self, _: Message) -> Result<Option<Arc<Outbox>>, CloseCode> {
        Ok(None)
    }
}
