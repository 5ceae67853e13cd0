//! Looking a room up with `fetch`, and running its connection on the page's event loop.

use futures::FutureExt;
use futures::future::LocalBoxFuture;

use super::{Launch, page};
use crate::app::online::connection::{Answer, Found, read_reply};
use crate::app::online::{Directions, StoredRoom, Venue};
use crate::online::{Invitation, LookupError, Reach, RoomCode, ServerUrl};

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

/// Puts the room in the address, so that a reload returns to it.
pub fn show_room(code: Option<RoomCode>) {
    let link = || Some(Invitation::link(code?, &site()?, &server()?));
    page::set_fragment(
        link().as_deref().and_then(|link| link.split('#').nth(1)).unwrap_or_default(),
    );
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
    pub fn new(room: &StoredRoom, _: &Launch) -> Finder {
        Finder { code: room.code, seat_key: room.membership.seat_key() }
    }

    pub fn look_up(&self) -> LocalBoxFuture<'static, Answer> {
        find(self.code, self.seat_key.clone()).boxed_local()
    }
}

async fn find(code: RoomCode, seat_key: String) -> Answer {
    let (site, server) = site().zip(server()).ok_or(LookupError::NoServer)?;
    page::has_web_rtc().then_some(()).ok_or(LookupError::NoWebRtc)?;
    let reply = page::get(&server.lookup(code, &seat_key)).await.as_string().unwrap_or_default();
    let (status, body): (u16, String) = serde_json::from_str(&reply).unwrap_or_default();
    let info = read_reply(status, &body)?;
    let reach = site.reach().min(server.reach());
    let link = (reach > Reach::ThisDevice).then(|| Invitation::link(code, &site, &server));
    Ok(Found { server, info, directions: Directions { link, reach } })
}
