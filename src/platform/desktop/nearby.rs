//! Rooms on the local network: a server inside the game, announced and found through mDNS.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use mdns_sd::{Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

use janggi_online::{RoomCode, ServerUrl, Token};

const SERVICE: &str = "_janggi._tcp.local.";
/// A browser keeps its seat per origin, so the port has to stay the same across restarts.
pub const USUAL_PORT: u16 = 47_470;
const MAX_CANDIDATES: usize = 8;
/// mDNS asks ever less often, and not again for a service that it has half heard of.
const TIME_TO_SEARCH: Duration = Duration::from_secs(10);

/// Starts this program's server unless it runs already, and gives its port.
pub fn serve(preferred: u16, web: Option<PathBuf>) -> Option<u16> {
    static PORT: Mutex<Option<u16>> = Mutex::new(None);
    let mut port = PORT.lock().unwrap_or_else(PoisonError::into_inner);
    if port.is_none() {
        let mut ports = [preferred].into_iter().chain(USUAL_PORT..USUAL_PORT + 20).chain([0]);
        let listener =
            ports.find_map(|port| TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).ok())?;
        let bound = listener.local_addr().ok()?.port();
        janggi_server::spawn(listener, janggi_server::Config { web, ..Default::default() }).ok()?;
        *port = Some(bound);
    }
    *port
}

/// The address that other devices on the network know this one by.
pub fn own_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses = interfaces
        .iter()
        .map(|interface| interface.ip())
        .filter(|ip| ip.is_ipv4() && !ip.is_loopback());
    // Connecting a UDP socket sends nothing, but picks the default route's address.
    let routed = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).and_then(|socket| {
        socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9))?;
        socket.local_addr()
    });
    routed.ok().map(|address| address.ip()).or_else(|| addresses.next())
}

/// One byte of the code's hash: it spares other hosts the code, and leaves 390,000 to guess from.
fn hint(code: RoomCode) -> String {
    (Token(0).derive(&format!("nearby {code}")).0 % 256).to_string()
}

/// Stops mDNS when dropped.
pub struct Mdns(ServiceDaemon);

impl Drop for Mdns {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

pub fn announce(code: RoomCode, port: u16) -> Option<Mdns> {
    let name = format!("janggi-{:08x}", getrandom::u32().ok()?);
    let properties = [("hint", hint(code))];
    let service =
        ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), port, &properties[..])
            .ok()?;
    let mdns = Mdns(ServiceDaemon::new().ok()?);
    mdns.0.register(service.enable_addr_auto()).ok()?;
    Some(mdns)
}

pub struct Search {
    _mdns: Mdns,
    events: Receiver<ServiceEvent>,
    hint: String,
    began: Instant,
    /// The most promising first.
    pub candidates: Vec<ServerUrl>,
}

impl Search {
    pub fn begin(code: RoomCode) -> Option<Search> {
        let mdns = Mdns(ServiceDaemon::new().ok()?);
        let events = mdns.0.browse(SERVICE).ok()?;
        Some(Search {
            _mdns: mdns,
            events,
            hint: hint(code),
            began: Instant::now(),
            candidates: Vec::new(),
        })
    }

    /// Whether a new search would do better.
    pub fn is_stale(&self) -> bool {
        self.candidates.is_empty() && self.began.elapsed() > TIME_TO_SEARCH
    }

    /// Takes in what was announced, waiting a moment if nothing has been.
    pub fn listen(&mut self) {
        let patience = |search: &Search| {
            Duration::from_millis(if search.candidates.is_empty() { 1500 } else { 0 })
        };
        for _ in 0..1000 {
            match self.events.recv_timeout(patience(self)) {
                Ok(ServiceEvent::ServiceResolved(service))
                    if service.get_property_val_str("hint") == Some(&self.hint) =>
                {
                    let addresses = BTreeSet::from_iter(service.get_addresses_v4());
                    let urls = addresses.iter().filter_map(|ip| {
                        ServerUrl::parse(&format!("http://{ip}:{}", service.get_port()))
                    });
                    for url in urls {
                        self.prefer(url);
                    }
                }
                Ok(_) => {}
                Err(_) => break,
            }
        }
    }

    pub fn prefer(&mut self, url: ServerUrl) {
        self.candidates.retain(|known| *known != url);
        self.candidates.insert(0, url);
        self.candidates.truncate(MAX_CANDIDATES);
    }
}
