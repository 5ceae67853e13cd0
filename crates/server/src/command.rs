//! The server's arguments, signals and exit codes.

use std::io::{self, Write};
use std::net::{Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use tokio::net::TcpListener;

use super::certificate::{Acme, Certificate};
use super::folder::{Folder, state_folder};
use super::push::{PushService, Pusher};
use super::{Config, GRACE, IceSettings, Listeners, MailboxSettings, Mailboxes, Server};
use super::{failure, ports, report};
use janggi_wire::is_ice_url;

const STUN_PORT: u16 = 3478;

/// Serves Janggi to browsers, lets two players find each other, and carries their encrypted
/// messages.
#[derive(Parser)]
#[command(name = "janggi-server", version)]
struct Arguments {
    /// The address and port to listen on; port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Serve https://NAME/ on ports 443 and 80, and STUN on 3478. This gets a certificate, and so
    /// agrees to its authority's terms
    #[arg(long, value_name = "NAME", value_parser = domain_name, conflicts_with_all = ["listen", "trust_proxy"])]
    domain: Option<String>,
    /// The site to serve, as built by scripts/build-web
    #[arg(long, value_name = "DIR", value_parser = built_site)]
    web: Option<PathBuf>,
    /// Where to keep the mailboxes, the push key and the certificate [default: a folder under
    /// ~/.local/state/janggi-server]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The key for Web Push, which is made if it is missing. Servers behind one site share it
    /// [default: push-key, beside the mailboxes]
    #[arg(long, value_name = "FILE")]
    push_key: Option<PathBuf>,
    /// A push service to call besides Google's, Mozilla's, Apple's and Microsoft's, such as
    /// https://push.example.org; may be repeated
    #[arg(long, value_name = "URL", value_parser = PushService::named)]
    push_service: Vec<PushService>,
    /// The certificate authority's ACME directory [default: Let's Encrypt's]
    #[arg(long, value_name = "URL", requires = "domain")]
    acme_directory: Option<String>,
    /// The PEM certificates by which to trust that directory, in place of the public roots
    #[arg(long, value_name = "FILE", requires = "acme_directory")]
    acme_root: Option<PathBuf>,
    /// An address at which the certificate authority may write to you
    #[arg(long, value_name = "EMAIL", requires = "domain")]
    acme_contact: Option<String>,
    /// Answer STUN on this UDP address, such as [::]:3478, and without --stun send clients there
    #[arg(long, value_name = "ADDR")]
    stun_listen: Option<SocketAddr>,
    /// A STUN server for clients, such as stun:example.org:3478; may be repeated
    #[arg(long, value_name = "URL", value_parser = |url: &str| ice_url("stun", url))]
    stun: Vec<String>,
    /// A TURN server for clients, such as turn:example.org:3478; may be repeated
    #[arg(long, value_name = "URL", value_parser = |url: &str| ice_url("turn", url))]
    turn: Vec<String>,
    /// A file that holds coturn's static-auth-secret [default: the variable JANGGI_TURN_SECRET]
    #[arg(long, value_name = "FILE")]
    turn_secret_file: Option<PathBuf>,
    /// How many times a minute one address may join a room; 0 for no limit, which also lifts the
    /// other limits on an address unless they are given
    #[arg(long, value_name = "N", default_value_t = Config::default().joins_per_minute)]
    joins_per_minute: u32,
    /// How many connections one address may hold; 0 for no limit [default: 4000]
    #[arg(long, value_name = "N")]
    connections_per_address: Option<u32>,
    /// How many rooms one address may have open; 0 for no limit [default: 1000]
    #[arg(long, value_name = "N")]
    rooms_per_address: Option<u32>,
    /// How many megabytes the mailboxes may hold in all
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    post_megabytes: u32,
    /// How much of it for one address; 0 for no limit [default: a sixteenth, and at least 1]
    #[arg(long, value_name = "N")]
    post_megabytes_per_address: Option<u32>,
    /// Take a client's address from the X-Forwarded-For header that your proxy adds
    #[arg(long)]
    trust_proxy: bool,
}

impl Arguments {
    /// `stun_port` is where the built-in STUN answers.
    fn config(&self, stun_port: Option<u16>) -> io::Result<Config> {
        let usual = Config::default();
        let limit = |given: Option<u32>, usual: u32| {
            given.unwrap_or(if self.joins_per_minute == 0 { 0 } else { usual })
        };
        let mut mailboxes = MailboxSettings::new(self.post_megabytes);
        mailboxes.megabytes_per_address =
            limit(self.post_megabytes_per_address, mailboxes.megabytes_per_address);
        Ok(Config {
            web: self.web.clone(),
            home: None,
            domain: self.domain.clone(),
            ice: self.ice(stun_port)?,
            mailboxes,
            joins_per_minute: self.joins_per_minute,
            connections_per_address: limit(
                self.connections_per_address,
                usual.connections_per_address,
            ),
            rooms_per_address: limit(self.rooms_per_address, usual.rooms_per_address),
            trust_proxy: self.trust_proxy,
        })
    }

    fn ice(&self, stun_port: Option<u16>) -> io::Result<IceSettings> {
        let secret = match &self.turn_secret_file {
            Some(file) => std::fs::read_to_string(file)
                .map_err(|error| failure("read", file.display(), error))?,
            None => std::env::var("JANGGI_TURN_SECRET").unwrap_or_default(),
        };
        let secret = secret.trim_start_matches('\u{feff}').trim();
        if !self.turn.is_empty() && secret.is_empty() {
            return Err(io::Error::other("--turn needs --turn-secret-file or JANGGI_TURN_SECRET"));
        }
        let secret = (!self.turn.is_empty()).then(|| secret.to_owned());
        let mut urls = [&self.stun[..], &self.turn].concat();
        let mut own_stun = stun_port.filter(|_| self.stun.is_empty());
        if let Some(domain) = &self.domain
            && let Some(port) = own_stun.take()
        {
            urls.insert(0, format!("stun:{domain}:{port}"));
        }
        Ok(IceSettings { urls, own_stun, secret })
    }

    /// Without `--data` it is named for where the server listens, so that a restart finds it again.
    fn folder(&self, bound: SocketAddr) -> io::Result<Folder> {
        if let Some(data) = &self.data {
            return Folder::given(data);
        }
        let asked = self.listen.rsplit(':').next().and_then(|port| port.parse().ok());
        let port = if asked == Some(0u16) { 0 } else { bound.port() };
        let address = format!("{}-{port}", bound.ip()).replace(':', "_");
        // A server that is stopping gives up its port before its folder.
        let patience = if port == 0 { Duration::ZERO } else { 2 * GRACE };
        let name = self.domain.as_ref().unwrap_or(&address);
        state_folder().and_then(|home| Folder::named(&home, name, patience)).map_err(needs_data)
    }

    async fn listeners(&self) -> io::Result<Listeners> {
        let everywhere = |port| SocketAddr::from((Ipv6Addr::UNSPECIFIED, port));
        let Some(domain) = &self.domain else {
            let main = TcpListener::bind(&self.listen)
                .await
                .map_err(|error| failure("listen on", &self.listen, error))?;
            let stun = self.stun_listen.map(ports::udp).transpose()?;
            return Ok(Listeners { main, secure: None, stun });
        };
        let certificate = Certificate::new(Acme {
            domain,
            directory: self.acme_directory.as_deref(),
            root: self.acme_root.as_deref(),
            contact: self.acme_contact.as_deref(),
            data: &self.data.clone().map_or_else(|| state_folder().map_err(needs_data), Ok)?,
        })?;
        Ok(Listeners {
            main: ports::tcp(everywhere(443))?,
            secure: Some((certificate, ports::tcp(everywhere(80))?)),
            stun: Some(ports::udp(self.stun_listen.unwrap_or(everywhere(STUN_PORT)))?),
        })
    }
}

fn needs_data(error: io::Error) -> io::Error {
    io::Error::other(format!("{error}; name a folder with --data"))
}

fn domain_name(text: &str) -> Result<String, &'static str> {
    match url::Host::parse(text.trim_end_matches('.')) {
        Ok(url::Host::Domain(name)) if is_ice_url(&format!("stun:{name}")) => Ok(name),
        _ => Err("expected a name such as janggi.example.org, with no scheme or port"),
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
    // Each socket is a file, and the usual soft limit is 1,024. A refusal leaves that in force.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let listeners = arguments.listeners().await?;
    let stun_address = listeners.stun.as_ref().map(|socket| socket.local_addr()).transpose()?;
    let config = arguments.config(stun_address.map(|address| address.port()))?;
    let folder = arguments.folder(listeners.main.local_addr()?)?;
    report(format!("keeping the mailboxes in {}", folder.path.display()));
    let key = arguments.push_key.unwrap_or_else(|| folder.path.join("push-key"));
    let pusher = Pusher::new(&key, &arguments.push_service, config.joins_per_minute)?;
    let mailboxes = Mailboxes::open(&config, Some(folder), Some(pusher))?;
    let server = Server::new(config, mailboxes);
    let url = match &arguments.domain {
        Some(domain) => format!("https://{domain}/"),
        None => format!("http://{}/", listeners.main.local_addr()?),
    };
    let stop = interruption()?;
    // Nobody reading the address is no reason to stop.
    writeln!(io::stdout(), "Listening on {url}").ok();
    server.serve(listeners, stop).await;
    Ok(())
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
