//! A server's address, and the addresses of its routes.

use std::fmt;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::Token;
use super::url::normalise;

const MAX_URL: usize = 500;

/// Who can open an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    ThisDevice,
    ThisNetwork,
    Anywhere,
}

/// The folder that a site or a room server lives in: `http(s)://HOST/PATH/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ServerUrl(String);

impl ServerUrl {
    /// Also takes `ws(s)://`, and a bare host: https if it is a public name with no port.
    pub fn parse(text: &str) -> Option<ServerUrl> {
        let text = text.trim().split(['#', '?']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            "" => {
                let plain = ServerUrl::parse(&format!("http://{rest}"))?;
                let has_port = rest.split('/').next()?.rsplit(']').next()?.contains(':');
                if has_port || plain.reach() != Reach::Anywhere { "http" } else { "https" }
            }
            _ => return None,
        };
        let url = normalise(&format!("{scheme}://{rest}"))?;
        let (authority, path) = url.split_once("://")?.1.split_once('/')?;
        // The address must stay whole inside a link's fragment and a chat message.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~%/+@,".contains(c);
        let is_usable = split_authority(authority).is_some() && path.chars().all(is_plain);
        let folder = url.strip_suffix("/index.html").unwrap_or(&url).trim_end_matches('/');
        (is_usable && folder.len() <= MAX_URL).then(|| ServerUrl(format!("{folder}/")))
    }

    pub fn reach(&self) -> Reach {
        let authority = self.0.split('/').nth(2).and_then(split_authority);
        authority.map_or(Reach::ThisDevice, |(host, _)| reach_of(host))
    }

    pub fn lookup(&self, name: &str, seat_key: &str) -> String {
        format!("{}room/{name}/info?seat={seat_key}", self.0)
    }

    pub fn socket(&self, name: Token, seat_key: &str) -> String {
        format!("{}room/{name}?seat={seat_key}", self.0.replacen("http", "ws", 1))
    }

    pub fn relay(&self, code: impl fmt::Display, device_key: &str) -> String {
        format!("{}room/{code}/relay?seat={device_key}", self.0.replacen("http", "ws", 1))
    }

    /// A player's socket has the pass.
    pub fn spectator_channel(&self, name: Token, key: Token, pass: Option<Token>) -> String {
        let pass = pass.map(|pass| format!("&pass={pass}")).unwrap_or_default();
        format!("{}room/{name}/watch?seat={key}{pass}", self.0.replacen("http", "ws", 1))
    }

    pub fn mailbox(&self, code: impl fmt::Display) -> String {
        format!("{}room/{code}/post", self.0)
    }
}

/// The host, without an IPv6 address's brackets, and the port.
pub(super) fn split_authority(authority: &str) -> Option<(&str, Option<u16>)> {
    let (host, port) = match authority.rsplit_once(':').filter(|(_, port)| !port.contains(']')) {
        Some((host, port)) => (host, Some(port.parse().ok().filter(|&port| port != 0)?)),
        None => (authority, None),
    };
    if let Some(inner) = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        return inner.parse::<std::net::Ipv6Addr>().is_ok().then_some((inner, port));
    }
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    host.split('.').all(is_label).then_some((host, port))
}

fn reach_of(host: &str) -> Reach {
    let local_name =
        || [".local", ".lan", ".home.arpa", ".internal"].iter().any(|end| host.ends_with(end));
    match host.parse::<IpAddr>() {
        Ok(ip) if ip.is_loopback() || ip.is_unspecified() => Reach::ThisDevice,
        Ok(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => Reach::ThisNetwork,
        Ok(IpAddr::V6(ip)) if ip.is_unique_local() || ip.is_unicast_link_local() => {
            Reach::ThisNetwork
        }
        Err(_) if host == "localhost" || host.ends_with(".localhost") => Reach::ThisDevice,
        Err(_) if !host.contains('.') || local_name() => Reach::ThisNetwork,
        _ => Reach::Anywhere,
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl From<ServerUrl> for String {
    fn from(url: ServerUrl) -> String {
        url.0
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<ServerUrl, Self::Error> {
        ServerUrl::parse(&text).ok_or("not a server's address, such as https://example.org/janggi")
    }
}
