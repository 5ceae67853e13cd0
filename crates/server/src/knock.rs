//! `/room/CODE/knock`, by which a page that is still loading tells the room that someone is coming.
//! Nothing is kept, and the reply is the same whether or not the room exists.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Extension, Router};

use super::connections::Caller;
use super::limits::PerAddress;
use super::rooms::{Rooms, is_name};
use janggi_wire::Frame;

/// A page knocks every 3 seconds until the game has loaded.
const KNOCKS_PER_JOIN: u32 = 4;

struct Knocks {
    relay: Arc<Rooms<u32>>,
    limit: PerAddress,
}

pub fn routes(relay: Arc<Rooms<u32>>, joins_per_minute: u32) -> Router {
    let limit = PerAddress::new(joins_per_minute.saturating_mul(KNOCKS_PER_JOIN));
    Router::new()
        .route("/room/{code}/knock", post(knock))
        .with_state(Arc::new(Knocks { relay, limit }))
}

async fn knock(
    State(knocks): State<Arc<Knocks>>,
    Path(code): Path<String>,
    Extension(caller): Extension<Caller>,
) -> StatusCode {
    if !is_name(&code) {
        return StatusCode::BAD_REQUEST;
    }
    if !knocks.limit.admits(caller.address) {
        return StatusCode::TOO_MANY_REQUESTS;
    }
    knocks.relay.tell_all(&code, Frame::Knock.encode().into());
    StatusCode::NO_CONTENT
}
