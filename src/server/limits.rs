//! Counting what each address does, so that codes cannot be guessed by trying them all, and
//! nobody takes the whole server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

use super::lock;

/// Beyond this many addresses in one minute, new ones are turned away.
const MAX_ADDRESSES: usize = 100_000;

/// At most so many events in each period.
pub struct Allowance {
    started: Instant,
    used: u32,
}

impl Allowance {
    pub fn new() -> Allowance {
        Allowance { started: Instant::now(), used: 0 }
    }

    pub fn take(&mut self, limit: u32, period: Duration) -> bool {
        if self.started.elapsed() >= period {
            *self = Allowance::new();
        }
        self.used = self.used.saturating_add(1);
        self.used <= limit
    }
}

/// Bytes that can be spent at once, and come back slowly.
pub struct Budget {
    counted: Instant,
    spent: f64,
}

impl Budget {
    pub fn new() -> Budget {
        Budget { counted: Instant::now(), spent: 0.0 }
    }

    pub fn spend(&mut self, bytes: usize, limit: usize, per_second: usize) -> bool {
        let now = Instant::now();
        let regained = (now - self.counted).as_secs_f64() * per_second as f64;
        *self = Budget { counted: now, spent: (self.spent - regained).max(0.0) + bytes as f64 };
        self.spent <= limit as f64
    }
}

/// At most so many events a minute from each address.
pub struct PerAddress {
    /// 0 for no limit.
    per_minute: u32,
    counts: Mutex<(Instant, HashMap<IpAddr, u32>)>,
}

impl PerAddress {
    pub fn new(per_minute: u32) -> PerAddress {
        PerAddress { per_minute, counts: Mutex::new((Instant::now(), HashMap::new())) }
    }

    pub fn admits(&self, address: IpAddr) -> bool {
        if self.per_minute == 0 {
            return true;
        }
        let (started, counts) = &mut *lock(&self.counts);
        if started.elapsed() >= Duration::from_secs(60) {
            (*started, *counts) = (Instant::now(), HashMap::new());
        }
        if counts.len() >= MAX_ADDRESSES && !counts.contains_key(&address) {
            return false;
        }
        let count = counts.entry(address).or_default();
        *count = count.saturating_add(1);
        *count <= self.per_minute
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
