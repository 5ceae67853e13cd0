//! `janggi-server`: the site's files, and the rooms where two players find each other.
//! It stores nothing, and never sees a move.

mod command;
mod limits;
mod relay;
mod rooms;
mod signalling;
mod site;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use command::run;
use relay::Relay;

/// How long downloads may go on once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// What a server offers.
pub struct Config {
    /// The folder that `scripts/build-web` wrote.
    pub web: Option<PathBuf>,
    /// STUN and TURN.
    pub relay: Relay,
    /// From one address; 0 for no limit.
    pub joins_per_minute: u32,
    /// Whether to believe `X-Forwarded-For`.
    pub trust_proxy: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config { web: None, relay: Relay::default(), joins_per_minute: 60, trust_proxy: false }
    }
}

/// Serves on a thread of its own, for as long as the program runs.
pub fn spawn(listener: std::net::TcpListener, config: Config) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let serving =
        async { serve(TcpListener::from_std(listener)?, config, std::future::pending()).await };
    std::thread::Builder::new().spawn(move || runtime.block_on(serving)).map(drop)
}

/// Serves until `stop` completes.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let (stopping, mut stopped) = watch::channel(false);
    let site = config.web.as_deref().map_or_else(Router::new, site::routes);
    let routes =
        site.route("/healthz", get("ok\n")).merge(signalling::routes(config, stopped.clone()));
    let serving = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(async move { _ = stopped.changed().await });
    let closed = async {
        serving.await?;
        // Each open socket holds a receiver until it has said goodbye.
        stopping.closed().await;
        Ok(())
    };
    let deadline = async {
        stop.await;
        stopping.send_replace(true);
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        result = closed => result,
        () = deadline => Ok(()),
    }
}
