//! Counting what each address does, so that codes cannot be guessed by trying them all, and
//! nobody takes the whole server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

use super::lock;
use janggi_online::RateLimit;

/// Beyond this many addresses in one minute, new ones are turned away.
const MAX_ADDRESSES: usize = 100_000;
const MINUTE: Duration = Duration::from_secs(60);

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
    limits: Mutex<(Duration, HashMap<IpAddr, RateLimit>)>,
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
        let fresh = RateLimit::per(self.per_minute.into(), MINUTE);
        (limits.len() < MAX_ADDRESSES || limits.contains_key(&address))
            && limits.entry(address).or_insert(fresh).try_spend(1, now)
    }
}

/// At most so many things at once for each address.
pub struct Holdings {
    /// 0 for no limit.
    limit: u32,
    counts: Arc<Mutex<HashMap<IpAddr, u32>>>,
}

/// One of an address's things, given back when dropped.
pub struct Holding {
    address: IpAddr,
    counts: Arc<Mutex<HashMap<IpAddr, u32>>>,
}

impl Holdings {
    pub fn new(limit: u32) -> Holdings {
        Holdings { limit, counts: Arc::default() }
    }

    pub fn take(&self, address: IpAddr) -> Option<Holding> {
        let mut counts = lock(&self.counts);
        let count = counts.entry(address).or_default();
        (self.limit == 0 || *count < self.limit).then(|| {
            *count += 1;
            Holding { address, counts: self.counts.clone() }
        })
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        match counts.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.remove(&self.address),
        }
    }
}

/// Whom a request counts against.
pub fn client(peer: IpAddr, headers: &HeaderMap, trust_proxy: bool) -> IpAddr {
    // The proxy adds the last address; the client can write any before it.
    let forwarded = || {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    household(trust_proxy.then(forwarded).flatten().unwrap_or(peer))
}

/// One household has a whole IPv6 /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
