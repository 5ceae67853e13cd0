//! Counting what each address does, so that codes cannot be guessed by trying them all, and
//! nobody takes the whole server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

use super::lock;
use janggi_wire::RateLimit;

/// Beyond this many networks in one minute, new ones are turned away.
const MAX_NETWORKS: usize = 100_000;
const MINUTE: Duration = Duration::from_secs(60);
/// An address's bytes are counted in loads of this size.
const LOAD: usize = 256 * 1024;
/// A device has a /64, a home often a /56, and a site or a tunnel a /48. Each prefix length is
/// given with how many times an address's limit it gets.
const IPV6_NETWORKS: [(u8, u64); 3] = [(64, 1), (56, 2), (48, 4)];

/// A prefix and its length.
type Network = (IpAddr, u8);

/// The networks that an address counts against, each with its multiple of the limit.
fn networks(address: IpAddr) -> impl Iterator<Item = (Network, u64)> {
    let address = address.to_canonical();
    let lengths: &[_] = if address.is_ipv4() { &[(32, 1)] } else { &IPV6_NETWORKS };
    lengths.iter().map(move |&(length, multiple)| {
        let prefix = match address {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & !(u128::MAX >> length)).into(),
            v4 => v4,
        };
        ((prefix, length), multiple)
    })
}

/// The clock of the rate limits.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// A rate limit for each address.
pub struct PerAddress {
    /// 0 for no limit.
    per_minute: u32,
    /// With when those that were full again were last forgotten.
    limits: Mutex<(Duration, HashMap<Network, RateLimit>)>,
}

impl PerAddress {
    pub fn new(per_minute: u32) -> PerAddress {
        PerAddress { per_minute, limits: Mutex::default() }
    }

    pub fn admits(&self, address: IpAddr) -> bool {
        if self.per_minute == 0 {
            return true;
        }
        let (swept, limits) = &mut *lock(&self.limits);
        let now = now();
        if now >= *swept + MINUTE {
            *swept = now;
            limits.retain(|_, limit| !limit.is_full(now));
        }
        // A refusal costs nothing, or one device could use up its neighbours' part.
        let spent = networks(address).map(|(network, multiple)| {
            let fresh = RateLimit::per(u64::from(self.per_minute) * multiple, MINUTE);
            let fresh = (limits.len() < MAX_NETWORKS).then_some(fresh);
            let mut limit = limits.get(&network).copied().or(fresh)?;
            limit.try_spend(1, now).then_some((network, limit))
        });
        spent.collect::<Option<Vec<_>>>().map(|spent| limits.extend(spent)).is_some()
    }
}

/// One socket's bytes. A new socket has a new limit, so its address's bytes are counted too.
pub struct ByteLimit {
    socket: RateLimit,
    loads: Arc<PerAddress>,
    address: IpAddr,
    /// The bytes that do not yet make a load.
    uncounted: usize,
}

impl ByteLimit {
    pub fn new(socket: RateLimit, loads: Arc<PerAddress>, address: IpAddr) -> ByteLimit {
        ByteLimit { socket, loads, address, uncounted: 0 }
    }

    /// The socket pays for the bytes that it sent, and the address for those that are passed on.
    pub fn affords(&mut self, sent: usize, passed_on: usize) -> bool {
        let loads = (self.uncounted + passed_on) / LOAD;
        self.uncounted = (self.uncounted + passed_on) % LOAD;
        self.socket.try_spend(sent, now()) && (0..loads).all(|_| self.loads.admits(self.address))
    }
}

/// How much of something each address has.
pub struct Shares {
    /// 0 for no limit.
    limit: u64,
    used: HashMap<Network, u64>,
}

impl Shares {
    pub fn new(limit: u64) -> Shares {
        Shares { limit, used: HashMap::new() }
    }

    pub fn add(&mut self, address: IpAddr, amount: u64) {
        networks(address).for_each(|(network, _)| *self.used.entry(network).or_default() += amount);
    }

    pub fn remove(&mut self, address: IpAddr, amount: u64) {
        for (network, _) in networks(address) {
            if let Some(used) = self.used.remove(&network).filter(|&used| used > amount) {
                self.used.insert(network, used - amount);
            }
        }
    }

    /// Whether the address, or a network that it is in, has more than it may.
    pub fn is_exceeded(&self, address: IpAddr) -> bool {
        let is_over =
            |(network, multiple)| self.used.get(&network) > Some(&(self.limit * multiple));
        self.limit != 0 && networks(address).any(is_over)
    }
}

/// At most so many things at once for each address.
pub struct Holdings(Arc<Mutex<Shares>>);

/// One of an address's things, given back when dropped.
pub struct Holding {
    address: IpAddr,
    shares: Arc<Mutex<Shares>>,
}

impl Holdings {
    /// 0 for no limit.
    pub fn new(limit: u32) -> Holdings {
        Holdings(Arc::new(Mutex::new(Shares::new(limit.into()))))
    }

    pub fn take(&self, address: IpAddr) -> Option<Holding> {
        let mut shares = lock(&self.0);
        shares.add(address, 1);
        if shares.is_exceeded(address) {
            shares.remove(address, 1);
            return None;
        }
        Some(Holding { address, shares: self.0.clone() })
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        lock(&self.shares).remove(self.address, 1);
    }
}

/// Whom a request counts against.
pub fn client(peer: IpAddr, headers: &HeaderMap, trust_proxy: bool) -> IpAddr {
    // The proxy adds the last address; the client can write any before it.
    let forwarded = || {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    trust_proxy.then(forwarded).flatten().unwrap_or(peer)
}
