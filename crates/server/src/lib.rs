//! `janggi-server`: the site's files, the rooms where two players find each other, a relay and
//! mailboxes for when they cannot talk directly, pushes for one who is away, and spectator
//! channels for their watchers.

mod attempts;
mod certificate;
mod command;
mod connections;
mod folder;
mod http;
mod ice;
mod knock;
mod limits;
mod lookup;
mod mailbox;
mod outbox;
mod ports;
mod preview;
mod push;
mod relay;
mod rooms;
mod signalling;
mod site;
mod socket;
mod spectators;
mod stream;
mod stun;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderName, HeaderValue, header};
use tokio::net::{TcpListener, UdpSocket};
use tokio::task::JoinSet;
use tower_http::cors::CorsLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use certificate::Certificate;
pub use command::run;
use connections::Connections;
use folder::{Folder, state_folder};
use ice::IceSettings;
use mailbox::{MailboxSettings, Mailboxes};
use push::Pusher;
use rooms::Rooms;

/// How long downloads may go on once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// What a server offers.
pub struct Config {
    /// The folder that `scripts/build-web` wrote.
    pub web: Option<PathBuf>,
    /// Where `spawn` makes a folder for the mailboxes of its port.
    pub home: Option<PathBuf>,
    /// The name that it is served under with HTTPS, if this server has the certificate.
    pub domain: Option<String>,
    /// STUN and TURN.
    pub ice: IceSettings,
    /// How much the mailboxes hold.
    pub mailboxes: MailboxSettings,
    /// From one address; 0 for no limit.
    pub joins_per_minute: u32,
    /// 0 for no limit.
    pub connections_per_address: u32,
    /// 0 for no limit.
    pub rooms_per_address: u32,
    /// Whether to believe `X-Forwarded-For`.
    pub trust_proxy: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            web: None,
            home: state_folder().ok(),
            domain: None,
            ice: IceSettings::default(),
            mailboxes: MailboxSettings::new(128),
            joins_per_minute: 60,
            connections_per_address: 4000,
            rooms_per_address: 1000,
            trust_proxy: false,
        }
    }
}

/// Serves on a thread of its own, for as long as the program runs. It sends no pushes.
pub fn spawn(listener: std::net::TcpListener, config: Config) -> io::Result<()> {
    let name = format!("game-{}", listener.local_addr()?.port());
    // A game has nowhere to complain of its folder, and is better off with mailboxes in memory.
    let folder = config.home.as_ref().and_then(|it| Folder::named(it, &name, Duration::ZERO).ok());
    let mailboxes =
        Mailboxes::open(&config, folder, None).or_else(|_| Mailboxes::open(&config, None, None))?;
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let main = {
        let _inside = runtime.enter();
        TcpListener::from_std(listener)?
    };
    let listeners = Listeners { main, secure: None, stun: None };
    let serving = Server::new(config, mailboxes).serve(listeners, std::future::pending());
    std::thread::Builder::new().spawn(move || runtime.block_on(serving)).map(drop)
}

struct Listeners {
    main: TcpListener,
    /// The main listener's certificate, and the plain listener that redirects to it.
    secure: Option<(Certificate, TcpListener)>,
    stun: Option<UdpSocket>,
}

struct Server {
    routes: Router,
    connections: Arc<Connections>,
    mailboxes: Arc<Mailboxes>,
    joins_per_minute: u32,
}

impl Server {
    fn new(config: Config, mailboxes: Arc<Mailboxes>) -> Server {
        let Config { joins_per_minute, rooms_per_address, .. } = config;
        let connections = Connections::new(config.connections_per_address, config.trust_proxy);
        let push_key = mailboxes.pusher.as_deref().map(Pusher::public_key);
        let signalling = Rooms::new(rooms_per_address);
        let relay = Rooms::new(rooms_per_address);
        let site = config.web.as_deref().map(|folder| site::routes(folder, config.domain.clone()));
        // A page on any host may ask these, and nothing may cache the answers.
        let requests = knock::routes(relay.clone(), joins_per_minute)
            .merge(mailbox::routes(mailboxes.clone()))
            .merge(lookup::routes(config, push_key, signalling.clone(), relay.clone()))
            .route_layer(CorsLayer::permissive())
            .route_layer(fixed_header(header::CACHE_CONTROL, "no-store"));
        let routes = site
            .unwrap_or_default()
            .merge(signalling::routes(signalling, joins_per_minute))
            .merge(relay::routes(relay, joins_per_minute))
            .merge(spectators::routes(rooms_per_address, joins_per_minute))
            .merge(requests);
        // Handlers become services here, once, and not at each request.
        Server { routes: routes.with_state(()), connections, mailboxes, joins_per_minute }
    }

    /// Serves until `stop` completes.
    async fn serve(self, listeners: Listeners, stop: impl Future<Output = ()>) {
        let mut tasks = JoinSet::new();
        let mut tls = None;
        if let Some((certificate, plain)) = listeners.secure {
            tls = Some(certificate.acceptor());
            let redirect = site::redirect(certificate.domain());
            tasks.spawn(http::serve(plain, None, redirect, self.connections.clone()));
            tasks.spawn(certificate.keep_fresh());
        }
        if let Some(socket) = listeners.stun {
            tasks.spawn(stun::serve(socket, self.joins_per_minute));
        }
        tasks.spawn(self.mailboxes.keep_tidy());
        tasks.spawn(http::serve(listeners.main, tls, self.routes, self.connections.clone()));
        stop.await;
        tasks.shutdown().await;
        tokio::time::timeout(GRACE, self.connections.close_all()).await.ok();
    }
}

fn fixed_header(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value))
}

/// One request's panic must not stop the others.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn failure(verb: &str, object: impl Display, reason: impl Display) -> io::Error {
    io::Error::other(format!("cannot {verb} {object}: {reason}"))
}

/// Unlike `eprintln`, this does not panic when nobody reads it.
fn report(news: impl Display) {
    writeln!(io::stderr(), "janggi-server: {news}").ok();
}
