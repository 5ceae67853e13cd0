//! `/room/CODE/info`, which a client asks before it joins.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use matchbox_protocol::PeerId;
use serde::{Deserialize, Serialize};

use super::Config;
use super::connections::Caller;
use super::http::host_of;
use super::limits::PerAddress;
use super::rooms::{Id, Member, Rooms, is_name};
use janggi_wire::VERSION;
use janggi_wire::{Occupant, RoomInfo};

/// A client looks a room up before it joins, and again while the room is full.
const LOOKUPS_PER_JOIN: u32 = 4;

struct Directory {
    config: Config,
    push_key: Option<String>,
    signalling: Arc<Rooms<PeerId>>,
    relay: Arc<Rooms<u32>>,
    lookups: PerAddress,
}

#[derive(Deserialize)]
struct LookupQuery {
    seat: Option<String>,
}

#[derive(Serialize)]
struct LookupReply {
    #[serde(flatten)]
    room: RoomInfo,
    /// Both are part of the documented route, and always true.
    relay: bool,
    watch: bool,
}

pub fn routes(
    config: Config,
    push_key: Option<String>,
    signalling: Arc<Rooms<PeerId>>,
    relay: Arc<Rooms<u32>>,
) -> Router {
    let lookups = PerAddress::new(config.joins_per_minute.saturating_mul(LOOKUPS_PER_JOIN));
    let directory = Directory { config, push_key, signalling, relay, lookups };
    Router::new().route("/room/{code}/info", get(look_up)).with_state(Arc::new(directory))
}

async fn look_up(
    State(directory): State<Arc<Directory>>,
    Path(code): Path<String>,
    Query(LookupQuery { seat }): Query<LookupQuery>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Response {
    let key = seat.as_deref();
    if !is_name(&code) || !key.is_none_or(is_name) {
        return StatusCode::BAD_REQUEST.into_response();
    }
    let room = directory.signalling.inspect(&code, |members| describe(members, key));
    let is_inside = room.seated
        || directory.relay.inspect(&code, |members| members.iter().any(|one| one.holds(key)));
    if !is_inside && !directory.lookups.admits(caller.address) {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    }
    let room = RoomInfo {
        site: directory.config.web.is_some(),
        ice: directory.config.ice.for_client(host_of(&headers).as_deref()),
        push: directory.push_key.clone(),
        occupied: directory
            .relay
            .inspect(&code, |members| members.iter().any(|one| !one.holds(key))),
        version: VERSION,
        ..room
    };
    Json(LookupReply { room, relay: true, watch: true }).into_response()
}

fn describe(members: &[Member<PeerId>], key: Option<&str>) -> RoomInfo {
    let own = members.iter().find(|member| member.holds(key)).map(|member| member.id);
    let other = members.iter().find(|member| !member.holds(key)).map(|other| Occupant {
        id: other.id.to_string(),
        awake: own.is_some() && other.addressed == own,
    });
    let full = own.is_none() && members.len() == PeerId::SEATS;
    RoomInfo { full, seated: own.is_some(), other, ..RoomInfo::default() }
}
