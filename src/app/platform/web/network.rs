//! Looking a room up with `fetch`, and running its connection on the page's event loop.

use futures::FutureExt;
use futures::future::LocalBoxFuture;

use super::{Launch, page};
use crate::online::{
    Directions, Found, Invitation, Lookup, LookupError, Reach, RoomCode, RoomInfo, ServerUrl, Venue,
};

pub fn spawn<F: Future<Output = ()> + 'static>(task: impl FnOnce() -> F) {
    wasm_bindgen_futures::spawn_local(task());
}

fn site() -> Option<ServerUrl> {
    ServerUrl::parse(&page::site())
}

/// The one given to scripts/build-web, else the site itself.
pub fn server() -> Option<ServerUrl> {
    ServerUrl::parse(&page::server())
}

/// A page cannot host a room.
pub fn own_venue(_: &Launch) -> Option<Venue> {
    None
}

pub fn may_contact(other: &ServerUrl) -> bool {
    [site(), server()].iter().flatten().any(|own| own == other)
}

/// What a room's link has from its `#` on.
pub fn room_fragment(code: RoomCode) -> Option<String> {
    let link = Invitation::link(code, &site()?, &server()?);
    Some(link[link.find('#')?..].to_owned())
}

/// Closes, when dropped, the WebRTC connections that were made since. matchbox leaves them open.
pub struct PeerConnections(u32);

impl PeerConnections {
    pub fn track() -> PeerConnections {
        PeerConnections(page::track_connections())
    }
}

impl Drop for PeerConnections {
    fn drop(&mut self) {
        page::close_connections(self.0);
    }
}

pub struct Finder {
    code: RoomCode,
    seat_key: String,
}

impl Finder {
    pub fn new(code: RoomCode, _: &Venue, seat_key: String, _: &Launch) -> Finder {
        Finder { code, seat_key }
    }

    pub fn look_up(&self) -> LocalBoxFuture<'static, Lookup> {
        find(self.code, self.seat_key.clone()).boxed_local()
    }
}

async fn find(code: RoomCode, seat_key: String) -> Lookup {
    let (site, server) = site().zip(server()).ok_or(LookupError::NoServer)?;
    page::has_web_rtc().then_some(()).ok_or(LookupError::NoWebRtc)?;
    let reply = page::get(&server.lookup(code, &seat_key)).await.as_string().unwrap_or_default();
    let (status, body): (u16, String) = serde_json::from_str(&reply).unwrap_or_default();
    let info = RoomInfo::from_reply(status, &body)?;
    let reach = site.reach().min(server.reach());
    let link = (reach > Reach::ThisDevice).then(|| Invitation::link(code, &site, &server));
    Ok(Found { server, info, directions: Directions { link, reach } })
}
