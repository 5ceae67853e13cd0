//! `/room/CODE`, in matchbox's signalling protocol.

use std::sync::Arc;

use axum::extract::ws::{CloseCode, Message, close_code};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use serde::Deserialize;

use super::connections::Caller;
use super::limits::PerAddress;
use super::outbox::Outbox;
use super::rooms::{Id, Reservation, Rooms, is_name};
use super::socket::{self, Speaker};

struct Signalling {
    rooms: Arc<Rooms<PeerId>>,
    joins: PerAddress,
}

#[derive(Deserialize)]
struct SeatQuery {
    seat: Option<String>,
}

pub fn routes(rooms: Arc<Rooms<PeerId>>, joins_per_minute: u32) -> Router {
    let state = Signalling { rooms, joins: PerAddress::new(joins_per_minute) };
    Router::new().route("/room/{code}", get(join)).with_state(Arc::new(state))
}

async fn join(
    State(state): State<Arc<Signalling>>,
    Path(code): Path<String>,
    Query(SeatQuery { seat }): Query<SeatQuery>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    if !is_name(&code) || !seat.as_deref().is_none_or(is_name) {
        return Err(StatusCode::BAD_REQUEST);
    }
    if !state.joins.admits(caller.address) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    let lease = caller.lease().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    let id = random_id().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(socket::open(upgrade, state.rooms.enter(code, seat, id, caller.address)?, lease))
}

fn random_id() -> Option<PeerId> {
    let digits = format!("{:016x}{:016x}", getrandom::u64().ok()?, getrandom::u64().ok()?);
    digits.parse().ok().map(PeerId)
}

impl Id for PeerId {
    const SEATS: usize = 2;

    fn welcome(self, _others: impl Iterator<Item = PeerId>) -> Vec<Message> {
        vec![JsonPeerEvent::IdAssigned(self).to_string().into()]
    }

    fn joined(self) -> Message {
        JsonPeerEvent::NewPeer(self).to_string().into()
    }

    fn left(self) -> Message {
        JsonPeerEvent::PeerLeft(self).to_string().into()
    }
}

impl Speaker for Reservation<PeerId> {
    const MAX_MESSAGE: usize = 32 * 1024;
    const MESSAGES_PER_BURST: u32 = 300;

    fn outbox(&self) -> Arc<Outbox> {
        self.outbox.clone()
    }

    fn say(&mut self, message: Message) -> Result<Option<Arc<Outbox>>, CloseCode> {
        match message {
            Message::Text(text) => match text.parse().map_err(|_| close_code::INVALID)? {
                JsonPeerRequest::Signal { receiver, data } => {
                    let signal = JsonPeerEvent::Signal { sender: self.id, data };
                    Ok(self.send(receiver, signal.to_string()))
                }
                JsonPeerRequest::KeepAlive => Ok(None),
            },
            Message::Binary(_) => Err(close_code::UNSUPPORTED),
            _ => Ok(None),
        }
    }
}
