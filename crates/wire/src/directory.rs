//! What the server tells a client over HTTP, since a matchbox socket has no way to say it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::VERSION;
use super::server_url::split_authority;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookupError {
    Unreachable,
    /// Something answered, but it has no rooms.
    NoServer,
    /// The server limits this address.
    Busy,
    /// No device on this network has the room.
    NotNearby,
    /// The server has a newer version of the protocol.
    UpdateHere,
    /// The friend's game hosts the room, and has an older one.
    UpdateThere,
    UpdateServer,
}

/// The answer of `/room/CODE/info?seat=KEY`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomInfo {
    /// Of the protocol. A server that names none is older than this one.
    #[serde(default)]
    pub version: u32,
    /// Both seats are held by other keys.
    pub full: bool,
    /// A socket with this key is in the room.
    pub seated: bool,
    pub other: Option<Occupant>,
    /// Whether anyone else is on the room's relay.
    #[serde(default)]
    pub occupied: bool,
    /// Whether the server also serves the game's page.
    pub site: bool,
    pub ice: Ice,
    /// The server's VAPID key in base64url, if it sends pushes.
    pub push: Option<String>,
}

impl RoomInfo {
    /// Reads the reply to `ServerUrl::lookup`. Status 0 stands for no reply.
    pub fn from_reply(status: u16, body: &str) -> Result<RoomInfo, LookupError> {
        match status {
            429 => Err(LookupError::Busy),
            0 | 500.. => Err(LookupError::Unreachable),
            _ => {
                let reply: Value = serde_json::from_str(body).unwrap_or_default();
                if reply["version"].as_u64() > Some(VERSION.into()) {
                    return Err(LookupError::UpdateHere);
                }
                let info = RoomInfo::deserialize(reply).map_err(|_| LookupError::NoServer)?;
                (info.version == VERSION).then_some(info).ok_or(LookupError::UpdateServer)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub id: String,
    /// Whether it has signalled to the asker's socket. A sleeping phone has not.
    pub awake: bool,
}

impl Occupant {
    pub fn is(&self, id: u128) -> bool {
        self.id.replace('-', "") == format!("{id:032x}")
    }
}

/// STUN and TURN settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ice {
    pub urls: Vec<String>,
    pub username: Option<String>,
    pub credential: Option<String>,
}

impl Ice {
    /// Drops the URLs that WebRTC would reject, since matchbox panics on those.
    pub fn usable(mut self, udp_only: bool) -> Ice {
        let can_log_in = [&self.username, &self.credential]
            .iter()
            .all(|text| text.as_ref().is_some_and(|text| (1..=256).contains(&text.len())));
        self.urls.retain(|url| {
            let is_udp = !url.starts_with("turns:") && !url.ends_with("=tcp");
            is_ice_url(url) && (is_udp || !udp_only) && (can_log_in || url.starts_with("stun"))
        });
        self.urls.truncate(8);
        self
    }
}

/// Whether it is `stun:HOST[:PORT]` or `turn[s]:HOST[:PORT][?transport=udp|tcp]`.
pub fn is_ice_url(url: &str) -> bool {
    let authority = match url.split_once(':') {
        Some(("stun", rest)) => rest,
        Some(("turn" | "turns", rest)) => ["?transport=udp", "?transport=tcp"]
            .iter()
            .find_map(|query| rest.strip_suffix(query))
            .unwrap_or(rest),
        _ => return false,
    };
    // Browsers read a host that ends in a number as an IPv4 address, and reject a false one.
    split_authority(authority).is_some_and(|(host, _)| {
        let ends_in_number =
            host.rsplit('.').next().is_some_and(|it| it.starts_with(char::is_numeric));
        host.parse::<std::net::IpAddr>().is_ok() || !ends_in_number && host.len() <= 253
    })
}
