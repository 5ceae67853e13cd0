//! A seat, as a link carries it to another device.

use std::fmt;
use std::str::FromStr;

use super::{Seat, Token};

const VERSION: &str = "1";

/// Whoever has it can play as this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub seat: Seat,
    pub(super) inherited: usize,
    pub(super) token: Token,
    pub(super) secret: Token,
}

/// Cut short, mistyped, or from a newer version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadTicket;

impl fmt::Display for Ticket {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Ticket { seat, inherited, token, secret } = self;
        let body = format!("{VERSION}-{}-{inherited}-{token}-{secret}", seat.name());
        write!(formatter, "{body}-{:06x}", Token(0).derive(&body).0 >> 104)
    }
}

impl FromStr for Ticket {
    type Err = BadTicket;

    fn from_str(text: &str) -> Result<Ticket, BadTicket> {
        let read = || {
            let fields: Vec<&str> = text.split('-').collect();
            let [VERSION, seat, inherited, token, secret, _] = fields[..] else { return None };
            Some(Ticket {
                seat: [Seat::Host, Seat::Guest].into_iter().find(|it| it.name() == seat)?,
                inherited: inherited.parse().ok()?,
                token: token.to_owned().try_into().ok()?,
                secret: secret.to_owned().try_into().ok()?,
            })
        };
        // Writing it again checks the last field, so that a changed digit is not another seat.
        read().filter(|ticket| ticket.to_string() == text).ok_or(BadTicket)
    }
}
