//! HTTP and WebSockets for a room, and running its connection on the page's event loop.

use futures::future::{LocalBoxFuture, ready};
use futures::{FutureExt, Sink, SinkExt, Stream, StreamExt};
use ws_stream_wasm::{WsErr, WsMessage, WsMeta};

use super::{Launch, page};
use janggi_online::{
    Directions, Found, Ice, Invitation, LinkKey, Lookup, LookupError, RoomCode, RoomInfo,
    ServerUrl, Venue, WatchKey,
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

/// matchbox panics if the browser rejects a server, so each is put to the browser first.
pub fn accepted_ice(ice: Ice) -> Ice {
    let mut ice = ice.usable(false);
    ice.urls.retain(|url| page::accepts_ice(url, ice.username.clone(), ice.credential.clone()));
    ice
}

/// Its binary messages, each way.
pub async fn open_web_socket(
    url: &str,
) -> Option<(impl Sink<Vec<u8>> + use<>, impl Stream<Item = Vec<u8>> + use<>)> {
    let (sink, stream) = WsMeta::connect(url, None).await.ok()?.1.split();
    let sink = sink.with(|frame| ready(Ok::<_, WsErr>(WsMessage::Binary(frame))));
    Some((sink, stream.map(Vec::from)))
}

/// The status and the body, with status 0 for no answer. It is a POST if it has a body.
async fn request(url: &str, body: Option<String>) -> (u16, String) {
    let reply = page::request(url, body).await.as_string().unwrap_or_default();
    serde_json::from_str(&reply).unwrap_or_default()
}

pub async fn post(url: String, body: String) -> (u16, String) {
    request(&url, Some(body)).await
}

/// What a room's link has from its `#` on.
pub fn room_fragment(code: RoomCode, key: Option<LinkKey>) -> Option<String> {
    let key = key.map(|key| key.to_string()).unwrap_or_default();
    fragment(&(Invitation::link(code, &site()?, &server()?) + &key))
}

pub fn watch_fragment(key: WatchKey) -> Option<String> {
    fragment(&key.link_beside(&Invitation::link(RoomCode::from_random(0), &site()?, &server()?)))
}

fn fragment(link: &str) -> Option<String> {
    Some(link[link.find('#')?..].to_owned())
}

/// Closes, when dropped, the WebRTC connections that were made since. matchbox leaves them open.
pub struct PeerConnections(u32);

impl PeerConnections {
    pub fn track() -> PeerConnections {
        PeerConnections(page::track_connections())
    }

    /// The connections that are made from now on are this socket's.
    pub fn own_next(&self) {
        page::own_connections(self.0);
    }
}

impl Drop for PeerConnections {
    fn drop(&mut self) {
        page::close_connections(self.0);
    }
}

pub struct Finder(RoomCode);

impl Finder {
    pub fn new(code: RoomCode, _: &Venue, _: &Launch) -> Finder {
        Finder(code)
    }

    /// `name` is the room's code, or the name of its signalling room.
    pub fn look_up(&self, name: String, seat_key: String) -> LocalBoxFuture<'static, Lookup> {
        find(self.0, name, seat_key).boxed_local()
    }
}

async fn find(code: RoomCode, name: String, seat_key: String) -> Lookup {
    let (site, server) = site().zip(server()).ok_or(LookupError::NoServer)?;
    let (status, body) = request(&server.lookup(&name, &seat_key), None).await;
    let info = RoomInfo::from_reply(status, &body)?;
    let (address, reach) =
        (Invitation::link(code, &site, &server), site.reach().min(server.reach()));
    let directions = Directions { address, has_site: true, reach };
    Ok(Found { server, info, directions, has_web_rtc: page::has_web_rtc() })
}
