//! How a room is named and found: its code, its server and the link that holds both.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BadLink, Reach, SeatLink, ServerUrl, Token};

const DIGITS: usize = 8;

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
