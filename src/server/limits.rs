//! Counting what each address does, so that codes cannot be guessed by trying them all.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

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
        let (started, counts) = &mut *self.counts.lock().unwrap_or_else(PoisonError::into_inner);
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

/// Whom a request counts against. One household has a whole IPv6 /64.
pub fn client(peer: IpAddr, headers: &HeaderMap, trust_proxy: bool) -> IpAddr {
    // The proxy adds the last address; the client can write any before it.
    let forwarded = || {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    match trust_proxy.then(forwarded).flatten().unwrap_or(peer).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
