//! The server's arguments, signals and exit codes.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tokio::net::TcpListener;

use super::{Config, Relay, serve};
use crate::online::is_ice_url;

/// Serves Janggi to browsers, and lets two players find each other.
#[derive(Parser)]
#[command(name = "janggi-server", version)]
struct Arguments {
    /// The address and port to listen on; port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The site to serve, as built by scripts/build-web
    #[arg(long, value_name = "DIR", value_parser = built_site)]
    web: Option<PathBuf>,
    /// A STUN server for clients, such as stun:example.org:3478; may be repeated
    #[arg(long, value_name = "URL", value_parser = |url: &str| ice_url("stun", url))]
    stun: Vec<String>,
    /// A TURN server for clients, such as turn:example.org:3478; may be repeated
    #[arg(long, value_name = "URL", value_parser = |url: &str| ice_url("turn", url))]
    turn: Vec<String>,
    /// A file that holds coturn's static-auth-secret [default: the variable JANGGI_TURN_SECRET]
    #[arg(long, value_name = "FILE")]
    turn_secret_file: Option<PathBuf>,
    /// How many times a minute one address may join a room; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Config::default().joins_per_minute)]
    joins_per_minute: u32,
    /// Take a client's address from the X-Forwarded-For header that your proxy adds
    #[arg(long)]
    trust_proxy: bool,
}

impl Arguments {
    fn config(self) -> io::Result<Config> {
        let secret = match &self.turn_secret_file {
            Some(file) => std::fs::read_to_string(file).map_err(|error| {
                io::Error::other(format!("cannot read {}: {error}", file.display()))
            })?,
            None => std::env::var("JANGGI_TURN_SECRET").unwrap_or_default(),
        };
        let secret = secret.trim_start_matches('\u{feff}').trim();
        if !self.turn.is_empty() && secret.is_empty() {
            return Err(io::Error::other("--turn needs --turn-secret-file or JANGGI_TURN_SECRET"));
        }
        let secret = (!self.turn.is_empty()).then(|| secret.to_owned());
        let relay = Relay { urls: [self.stun, self.turn].concat(), secret };
        Ok(Config {
            web: self.web,
            relay,
            joins_per_minute: self.joins_per_minute,
            trust_proxy: self.trust_proxy,
        })
    }
}

fn ice_url(scheme: &str, text: &str) -> Result<String, String> {
    let has_scheme = ["stun:", "turn:", "turns:"].iter().any(|start| text.starts_with(start));
    let url = if has_scheme { text.to_owned() } else { format!("{scheme}:{text}") };
    let is_valid = url.starts_with(scheme) && is_ice_url(&url);
    is_valid.then_some(url).ok_or(format!("expected {scheme}:HOST:PORT"))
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
    let listen = arguments.listen.clone();
    let config = arguments.config()?;
    let listener = TcpListener::bind(&listen)
        .await
        .map_err(|error| io::Error::other(format!("cannot listen on {listen}: {error}")))?;
    let stop = interruption()?;
    // Nobody reading the address is no reason to stop.
    writeln!(io::stdout(), "Listening on http://{}/", listener.local_addr()?).ok();
    serve(listener, config, stop).await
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
