//! How a room is named and found: its code, its server and the link that holds both.

use std::fmt;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::url::normalise;
use super::{BadLink, SeatLink, Token};

const DIGITS: usize = 8;
const MAX_URL: usize = 500;

/// Eight digits, so that no input method gets in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode(u32);

impl RoomCode {
    pub fn from_random(random: u64) -> RoomCode {
        RoomCode((random % 10u64.pow(DIGITS as u32)) as u32)
    }

    /// Reads a code as people type it: with spaces, dashes or full-width digits.
    pub fn parse(text: &str) -> Option<RoomCode> {
        let is_filler = |c: char| {
            c.is_whitespace()
                || matches!(
                    c,
                    '-' | '.' | '\u{200b}'..='\u{2015}' | '\u{feff}' | '−' | 'ー' | '－' | 'ｰ'
                )
        };
        let digit = |c: char| match c {
            '０'..='９' => Some(c as u32 - '０' as u32),
            _ => c.to_digit(10),
        };
        let digits: Vec<u32> =
            text.chars().filter(|&c| !is_filler(c)).map(digit).collect::<Option<_>>()?;
        (digits.len() == DIGITS).then(|| RoomCode(digits.iter().fold(0, |code, d| 10 * code + d)))
    }

    /// In two groups, for reading aloud.
    pub fn spaced(self) -> String {
        format!("{:04} {:04}", self.0 / 10_000, self.0 % 10_000)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:0DIGITS$}", self.0)
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> String {
        code.to_string()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<RoomCode, Self::Error> {
        RoomCode::parse(&text).ok_or("not a room code")
    }
}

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

    pub fn relay(&self, code: RoomCode, device_key: &str) -> String {
        format!("{}room/{code}/relay?seat={device_key}", self.0.replacen("http", "ws", 1))
    }

    /// A player's socket has the pass.
    pub fn spectator_channel(&self, name: Token, key: Token, pass: Option<Token>) -> String {
        let pass = pass.map(|pass| format!("&pass={pass}")).unwrap_or_default();
        format!("{}room/{name}/watch?seat={key}{pass}", self.0.replacen("http", "ws", 1))
    }

    pub fn mailbox(&self, code: RoomCode) -> String {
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

/// Where the two players find each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Server(ServerUrl),
    /// At a server inside this program, on this port.
    Hosted(u16),
    /// At whichever desktop on this network has the room.
    Nearby,
}

/// How a friend can come to the room.
#[derive(Clone, Debug, PartialEq)]
pub struct Directions {
    /// The room's link with no secret, though perhaps only this device or a desktop game can open it.
    pub address: String,
    /// Whether a browser finds the game's page there.
    pub has_site: bool,
    pub reach: Reach,
}

impl Directions {
    /// Present only if another device's browser can open it.
    pub fn link(&self) -> Option<&str> {
        (self.has_site && self.reach > Reach::ThisDevice).then_some(&self.address)
    }
}

/// What a link holds beside the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKey {
    Invitation(Token),
    Seat(SeatLink),
}

/// As it follows the room's address.
impl fmt::Display for LinkKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            LinkKey::Invitation(secret) => write!(formatter, "&key={secret}"),
            LinkKey::Seat(link) => write!(formatter, "&seat={link}"),
        }
    }
}

/// What a friend is given: a code, or a link that also names the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: RoomCode,
    pub server: Option<ServerUrl>,
    pub key: Option<Result<LinkKey, BadLink>>,
}

impl Invitation {
    /// The code is in the fragment, which a browser sends to nobody.
    pub fn link(code: RoomCode, site: &ServerUrl, server: &ServerUrl) -> String {
        let elsewhere = if site == server { String::new() } else { format!("&server={server}") };
        format!("{site}#room={code}{elsewhere}")
    }

    /// Reads a code, or a link anywhere in a pasted message.
    pub fn parse(text: &str) -> Option<Invitation> {
        let Some((site, fields)) = fragment_fields(text, "#room=") else {
            return RoomCode::parse(text).map(|code| Invitation { code, server: None, key: None });
        };
        let (code, server) = (RoomCode::parse(fields.first()?)?, named_server(site, &fields)?);
        let seat = field(&fields, "seat=").map(|text| text.parse().map(LinkKey::Seat));
        let secret = field(&fields, "key=").map(|text| {
            let secret = Token::try_from(text.to_owned()).ok().filter(|it| it.to_string() == text);
            secret.map(LinkKey::Invitation).ok_or(BadLink)
        });
        Some(Invitation { code, server, key: seat.or(secret) })
    }
}

/// The site of the first link in a text that has this mark, and the fields that follow the mark.
pub(super) fn fragment_fields<'a>(text: &'a str, mark: &str) -> Option<(&'a str, Vec<&'a str>)> {
    let ends_link = |c: char| c.is_whitespace() || c.is_control() || "<>\"'()".contains(c);
    let (before, after) = text.split(ends_link).find_map(|word| word.split_once(mark))?;
    // Korean joins words to a link without a space, but after the scheme they are part of its name.
    let ahead = before.rsplit_once("://").map_or(before, |(ahead, _)| ahead);
    let site = &before[ahead.trim_end_matches(|c: char| c.is_ascii()).len()..];
    let fragment = after.split(|c: char| !c.is_ascii()).next()?;
    Some((site, fragment.trim_end_matches(['.', ',', '!', '?']).split('&').collect()))
}

fn field<'a>(fields: &[&'a str], name: &str) -> Option<&'a str> {
    fields.iter().find_map(|field| field.strip_prefix(name))
}

/// The server that a link names, if it names one. `None` if that is no server's address.
pub(super) fn named_server(site: &str, fields: &[&str]) -> Option<Option<ServerUrl>> {
    let server = field(fields, "server=").unwrap_or(site);
    if server.is_empty() { Some(None) } else { ServerUrl::parse(server).map(Some) }
}
