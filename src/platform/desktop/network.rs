//! HTTP and WebSockets for a room, and running its connection, on threads.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use async_tungstenite::tungstenite::protocol::{Message, WebSocketConfig};
use futures::channel::oneshot;
use futures::future::{LocalBoxFuture, ready};
use futures::{FutureExt, Sink, SinkExt, Stream, StreamExt};

use super::Launch;
use super::nearby::{self, Mdns, Search};
use janggi_online::{
    Directions, Found, Ice, Invitation, Lookup, LookupError, Reach, RoomCode, RoomInfo, ServerUrl,
    Venue, wire,
};

/// Two sync messages, and what is around them.
const MAX_REPLY: u64 = 2 * wire::MAX_SYNC_MESSAGE as u64 + 1024;
const TIME_TO_POST: Duration = Duration::from_secs(15);

pub fn spawn<F: Future<Output = ()>>(task: impl FnOnce() -> F + Send + 'static) {
    // Two providers are linked, so rustls will not pick one itself. A second call changes nothing.
    rustls::crypto::aws_lc_rs::default_provider().install_default().ok();
    std::thread::spawn(|| futures::executor::block_on(task()));
}

/// Where a room is created when no server is set.
pub fn own_venue(launch: &Launch) -> Option<Venue> {
    nearby::serve(nearby::USUAL_PORT, launch.web.clone()).map(Venue::Hosted)
}

pub fn may_contact(_: &ServerUrl) -> bool {
    true
}

/// The desktop reaches TURN only over UDP.
pub fn accepted_ice(ice: Ice) -> Ice {
    ice.usable(true)
}

/// Its binary messages, each way.
pub async fn open_web_socket(
    url: &str,
) -> Option<(impl Sink<Vec<u8>> + use<>, impl Stream<Item = Vec<u8>> + use<>)> {
    let config = WebSocketConfig::default().max_message_size(Some(wire::MAX_FRAME));
    let socket =
        async_tungstenite::smol::connect_async_with_config(url, Some(config)).await.ok()?;
    let (sink, stream) = StreamExt::split(socket.0);
    let sink = sink.with(|frame: Vec<u8>| {
        ready(Ok::<_, async_tungstenite::tungstenite::Error>(Message::Binary(frame.into())))
    });
    let stream = stream.take_while(|message| ready(message.is_ok())).filter_map(|message| {
        ready(if let Ok(Message::Binary(frame)) = message { Some(frame.into()) } else { None })
    });
    Some((sink, stream))
}

/// The status and the body, with status 0 for no answer.
pub async fn post(url: String, body: String) -> (u16, String) {
    let (reply, answer) = oneshot::channel();
    std::thread::spawn(move || reply.send(read(agent(TIME_TO_POST).post(url).send(body))));
    answer.await.unwrap_or_default()
}

/// Here matchbox closes its own connections.
pub struct PeerConnections;

impl PeerConnections {
    pub fn track() -> PeerConnections {
        PeerConnections
    }

    pub fn own_next(&self) {}
}

enum Location {
    Server(ServerUrl),
    Hosted { port: Option<u16>, _announcement: Option<Mdns> },
    Nearby(Option<Search>),
}

pub struct Finder {
    location: Arc<Mutex<Location>>,
    code: RoomCode,
}

impl Finder {
    pub fn new(code: RoomCode, venue: &Venue, launch: &Launch) -> Finder {
        let location = match venue {
            Venue::Server(server) => Location::Server(server.clone()),
            Venue::Nearby => Location::Nearby(Search::begin(code)),
            &Venue::Hosted(port) => {
                let port = nearby::serve(port, launch.web.clone());
                Location::Hosted {
                    port,
                    _announcement: port.and_then(|port| nearby::announce(code, port)),
                }
            }
        };
        Finder { location: Arc::new(Mutex::new(location)), code }
    }

    /// `name` is the room's code, or the name of its signalling room.
    pub fn look_up(&self, name: String, seat_key: String) -> LocalBoxFuture<'static, Lookup> {
        let (location, code, (reply, answer)) =
            (self.location.clone(), self.code, oneshot::channel());
        std::thread::spawn(move || {
            let location = &mut location.lock().unwrap_or_else(PoisonError::into_inner);
            reply.send(find(location, code, &name, &seat_key)).ok();
        });
        answer.map(|answer| answer.unwrap_or(Err(LookupError::Unreachable))).boxed_local()
    }
}

fn find(location: &mut Location, code: RoomCode, name: &str, seat_key: &str) -> Lookup {
    // `public` is the server as a friend would address it.
    let ask = |server: &ServerUrl, public: &ServerUrl, name: &str| {
        let patience = Duration::from_secs(if server.reach() == Reach::Anywhere { 8 } else { 3 });
        let (status, body) = read(agent(patience).get(server.lookup(name, seat_key)).call());
        let info = RoomInfo::from_reply(status, &body)?;
        let address = Invitation::link(code, public, public);
        let directions = Directions { address, has_site: info.site, reach: public.reach() };
        Ok(Found { server: server.clone(), info, directions, has_web_rtc: true })
    };
    match location {
        Location::Server(server) => ask(server, server, name),
        Location::Hosted { port, .. } => {
            let at = |host: String| ServerUrl::parse(&format!("http://{host}:{}", (*port)?));
            let local = at("127.0.0.1".to_owned()).ok_or(LookupError::Unreachable)?;
            let public = nearby::own_address().and_then(|ip| at(ip.to_string()));
            let mut found = ask(&local, public.as_ref().unwrap_or(&local), name)?;
            found.directions.reach = found.directions.reach.min(Reach::ThisNetwork);
            Ok(found)
        }
        Location::Nearby(search) => {
            if search.as_ref().is_none_or(Search::is_stale) {
                *search = Search::begin(code);
            }
            let search = search.as_mut().ok_or(LookupError::NotNearby)?;
            search.listen();
            let mut error = LookupError::NotNearby;
            for server in search.candidates.clone() {
                match ask(&server, &server, &code.to_string()) {
                    Ok(found) if found.info.occupied => {
                        search.prefer(server.clone());
                        return ask(&server, &server, name);
                    }
                    // Here the server is the friend's game.
                    Err(LookupError::UpdateServer) => error = LookupError::UpdateThere,
                    Err(LookupError::UpdateHere) => error = LookupError::UpdateHere,
                    _ => {}
                }
            }
            Err(error)
        }
    }
}

fn agent(patience: Duration) -> ureq::Agent {
    // No proxy and no redirect, since the sockets that follow could use neither.
    let config =
        ureq::Agent::config_builder().timeout_global(Some(patience)).proxy(None).max_redirects(0);
    config.http_status_as_error(false).build().new_agent()
}

/// Status 0 stands for no answer.
fn read(reply: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> (u16, String) {
    let Ok(mut reply) = reply else { return (0, String::new()) };
    let body = reply.body_mut().with_config().limit(MAX_REPLY).read_to_string().unwrap_or_default();
    (reply.status().as_u16(), body)
}
