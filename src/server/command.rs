//! The server's arguments, signals and exit codes.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tokio::net::TcpListener;

use super::{Config, serve};

/// Serves Janggi to browsers.
#[derive(Parser)]
#[command(name = "janggi-server", version)]
struct Arguments {
    /// The address and port to listen on; port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The site to serve, as built by scripts/build-web
    #[arg(long, value_name = "DIR", value_parser = built_site)]
    web: Option<PathBuf>,
}

fn built_site(folder: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(folder))
        .filter(|folder| folder.is_dir())
        .ok_or("no such folder; scripts/build-web makes the site")
}

/// Serves until interrupted.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    match tokio::runtime::Runtime::new().and_then(|runtime| runtime.block_on(listen(arguments))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("janggi-server: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn listen(arguments: Arguments) -> io::Result<()> {
    let Arguments { listen, web } = arguments;
    let listener = TcpListener::bind(&listen)
        .await
        .map_err(|error| io::Error::other(format!("cannot listen on {listen}: {error}")))?;
    let stop = interruption()?;
    // Nobody reading the address is no reason to stop.
    writeln!(io::stdout(), "Listening on http://{}/", listener.local_addr()?).ok();
    serve(listener, Config { web }, stop).await
}

#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
