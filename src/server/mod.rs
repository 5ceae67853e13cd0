//! `janggi-server`: the site's files. It keeps no state.

mod command;
mod site;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use command::run;

/// How long downloads may go on once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// What a server offers.
#[derive(Default)]
pub struct Config {
    /// The folder that `scripts/build-web` wrote.
    pub web: Option<PathBuf>,
}

/// Serves until `stop` completes.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let (stopping, mut stopped) = watch::channel(false);
    let site = config.web.as_deref().map_or_else(Router::new, site::routes);
    let routes = site.route("/healthz", get("ok\n"));
    let serving = axum::serve(listener, routes)
        .with_graceful_shutdown(async move { _ = stopped.changed().await });
    let deadline = async {
        stop.await;
        stopping.send_replace(true);
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        result = serving => result,
        () = deadline => Ok(()),
    }
}
