//! Looking a room up, and running its connection, on threads.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;

use super::Launch;
use super::nearby::{self, Mdns, Search};
use crate::online::{
    Directions, Found, Invitation, Lookup, LookupError, Reach, RoomCode, RoomInfo, ServerUrl, Venue,
};

const MAX_REPLY: u64 = 64 * 1024;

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

/// Here matchbox closes its own connections.
pub struct PeerConnections;

impl PeerConnections {
    pub fn track() -> PeerConnections {
        PeerConnections
    }
}

enum Route {
    Server(ServerUrl),
    Hosted { port: Option<u16>, _announcement: Option<Mdns> },
    Nearby(Option<Search>),
}

pub struct Finder {
    route: Arc<Mutex<Route>>,
    code: RoomCode,
    seat_key: String,
}

impl Finder {
    pub fn new(code: RoomCode, venue: &Venue, seat_key: String, launch: &Launch) -> Finder {
        let route = match venue {
            Venue::Server(server) => Route::Server(server.clone()),
            Venue::Nearby => Route::Nearby(Search::begin(code)),
            &Venue::Hosted(port) => {
                let port = nearby::serve(port, launch.web.clone());
                Route::Hosted {
                    port,
                    _announcement: port.and_then(|port| nearby::announce(code, port)),
                }
            }
        };
        Finder { route: Arc::new(Mutex::new(route)), code, seat_key }
    }

    pub fn look_up(&self) -> LocalBoxFuture<'static, Lookup> {
        let (route, code, seat_key) = (self.route.clone(), self.code, self.seat_key.clone());
        let (reply, answer) = oneshot::channel();
        std::thread::spawn(move || {
            reply
                .send(find(
                    &mut route.lock().unwrap_or_else(PoisonError::into_inner),
                    code,
                    &seat_key,
                ))
                .ok();
        });
        answer.map(|answer| answer.unwrap_or(Err(LookupError::Unreachable))).boxed_local()
    }
}

fn find(route: &mut Route, code: RoomCode, seat_key: &str) -> Lookup {
    // `public` is the server as a friend would address it.
    let ask = |server: &ServerUrl, public: &ServerUrl| {
        let info = get(&server.lookup(code, seat_key), server.reach())
            .and_then(|(status, body)| RoomInfo::from_reply(status, &body))?;
        let reach = public.reach();
        let link = (info.site && reach > Reach::ThisDevice)
            .then(|| Invitation::link(code, public, public));
        Ok(Found { server: server.clone(), info, directions: Directions { link, reach } })
    };
    match route {
        Route::Server(server) => ask(server, server),
        Route::Hosted { port, .. } => {
            let at = |host: String| ServerUrl::parse(&format!("http://{host}:{}", (*port)?));
            let local = at("127.0.0.1".to_owned()).ok_or(LookupError::Unreachable)?;
            let public = nearby::own_address().and_then(|ip| at(ip.to_string()));
            let mut found = ask(&local, public.as_ref().unwrap_or(&local))?;
            found.directions.reach = found.directions.reach.min(Reach::ThisNetwork);
            Ok(found)
        }
        Route::Nearby(search) => {
            let search = search.as_mut().ok_or(LookupError::NotNearby)?;
            search.listen();
            let mut answers =
                search.candidates.iter().filter_map(|server| ask(server, server).ok());
            let found =
                answers.find(|found| found.info.other.is_some()).ok_or(LookupError::NotNearby)?;
            search.prefer(found.server.clone());
            Ok(found)
        }
    }
}

fn get(url: &str, reach: Reach) -> Result<(u16, String), LookupError> {
    let patience = Duration::from_secs(if reach == Reach::Anywhere { 8 } else { 3 });
    // No proxy and no redirect, since the socket that follows could use neither.
    let config =
        ureq::Agent::config_builder().timeout_global(Some(patience)).proxy(None).max_redirects(0);
    let agent = config.http_status_as_error(false).build().new_agent();
    let mut reply = agent.get(url).call().map_err(|_| LookupError::Unreachable)?;
    let body = reply.body_mut().with_config().limit(MAX_REPLY).read_to_string().unwrap_or_default();
    Ok((reply.status().as_u16(), body))
}
