//! A seat, and the link that carries it to another device.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Seat, Token};

/// Whoever has it can play as this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub seat: Seat,
    pub inherited: usize,
    pub token: Token,
    pub secret: Token,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatLink {
    pub seat: Seat,
    /// Names the mailbox that holds the ticket.
    pub(super) secret: Token,
    /// A link of version 1 holds it itself.
    pub(super) ticket: Option<Ticket>,
}

/// Cut short, mistyped, or from a newer version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadLink;

impl SeatLink {
    pub(super) fn new(seat: Seat, secret: Token) -> SeatLink {
        SeatLink { seat, secret, ticket: None }
    }

    /// The mailbox that ends a seat's link of version 1.
    pub(super) fn first_secret(token: Token) -> Token {
        token.derive("seat link")
    }
}

impl fmt::Display for SeatLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let body = match self.ticket {
            Some(it) => format!("1-{}-{}-{}-{}", it.seat.name(), it.inherited, it.token, it.secret),
            None => format!("2-{}-{}", self.seat.name(), self.secret),
        };
        write!(formatter, "{body}-{:06x}", Token(0).derive(&body).0 >> 104)
    }
}

impl FromStr for SeatLink {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<SeatLink, BadLink> {
        let fields: Vec<&str> = text.split('-').collect();
        let token = |index: usize| Token::try_from(fields.get(index)?.to_string()).ok();
        let read = || {
            let seat = [Seat::Host, Seat::Guest]
                .into_iter()
                .find(|it| fields.get(1) == Some(&it.name()))?;
            if fields[0] == "2" {
                return Some(SeatLink::new(seat, token(2)?));
            }
            let inherited = fields.get(2)?.parse().ok()?;
            let ticket = Ticket { seat, inherited, token: token(3)?, secret: token(4)? };
            Some(SeatLink {
                seat,
                secret: SeatLink::first_secret(ticket.token),
                ticket: Some(ticket),
            })
        };
        // Writing it again checks the last field, so that a changed digit is not another seat.
        read().filter(|link| link.to_string() == text).ok_or(BadLink)
    }
}
