//! Keeping the two ledgers equal over one connection.

use std::collections::VecDeque;

use super::message::{ENTRIES_PER_MESSAGE, Message};
use crate::online::ledger::Ledger;
use crate::online::replica::Replica;
use crate::online::{Seat, Terms, Token, Violation};

#[derive(Default)]
pub struct Conversation {
    /// How many entries the friend had on connecting.
    had: Option<usize>,
    /// How many it has, or has on their way.
    has: usize,
    /// How many of this guest's deeds it has, or has on their way.
    requested: usize,
    /// `has` at each unanswered ping. Version 1 has no receipts, but a pong serves as one.
    pings: VecDeque<usize>,
}

impl Conversation {
    pub fn begin(me: &Replica) -> (Conversation, Message) {
        let ledger = me.ledger.as_ref();
        let digest = ledger.map(Ledger::whole_digest).unwrap_or_default();
        let sync = Message::Sync { terms: ledger.map(Ledger::terms), have: me.count(), digest };
        (Conversation::default(), sync)
    }

    pub fn is_synced(&self) -> bool {
        self.had.is_some()
    }

    pub fn wants_receipt(&self, me: &Replica) -> bool {
        self.pings.is_empty() && self.has.min(me.count()) > me.ties.friend.confirmed
    }

    pub fn pinged(&mut self) {
        self.pings.push_back(self.has);
    }

    pub fn ponged(&mut self, me: &mut Replica) {
        me.confirm(self.pings.pop_front().unwrap_or_default());
    }

    /// `secret` is the sender's.
    pub fn receive(
        &mut self,
        message: Message,
        secret: Token,
        me: &mut Replica,
    ) -> Result<(), Violation> {
        let is_host = me.seat == Seat::Host;
        match (message, self.had, &mut me.ledger) {
            (Message::Sync { terms, have, digest }, None, _) => {
                me.is_diverged = !agrees_with(me, terms, have, digest);
                if me.is_diverged {
                    return Err(Violation::Rewritten);
                }
                (self.had, self.has) = (Some(have), have);
                me.confirm(have);
                return Ok(());
            }
            (Message::Entries { from, digest, entries }, Some(had), Some(ledger))
                if !is_host || had > ledger.entries().len() =>
            {
                if ledger.digest(from) != Some(digest) {
                    return Err(Violation::Rewritten);
                } else if from != ledger.entries().len() {
                    let is_replay = ledger.entries()[from..].starts_with(&entries);
                    return Err(if is_replay {
                        Violation::Unexpected
                    } else {
                        Violation::Rewritten
                    });
                }
                ledger.extend(&entries)?;
                self.has = ledger.entries().len();
            }
            (Message::Request { number, entry }, Some(_), Some(ledger))
                if is_host
                    && me.is_caught_up
                    && entry.by == Seat::Guest
                    && number == ledger.count_by(Seat::Guest) =>
            {
                ledger.extend(&[entry])?;
            }
            _ => return Err(Violation::Unexpected),
        }
        me.befriend(secret);
        me.ties.friend.version = Some(1);
        me.settle();
        Ok(())
    }

    /// Whatever the friend lacks.
    pub fn share(&mut self, me: &mut Replica) -> Vec<Message> {
        let mut messages = Vec::new();
        if self.had.is_none_or(|had| had > me.count()) {
            return messages;
        }
        me.is_caught_up = true;
        me.settle();
        let Some(ledger) = &me.ledger else { return messages };
        let news = ledger.entries().get(self.has..).unwrap_or_default();
        for chunk in news.chunks(ENTRIES_PER_MESSAGE) {
            let digest = ledger.digest(self.has).unwrap_or_default();
            messages.push(Message::Entries { from: self.has, digest, entries: chunk.to_vec() });
            self.has += chunk.len();
        }
        for (number, &entry) in (ledger.count_by(Seat::Guest)..).zip(ledger.pending()) {
            if number >= self.requested {
                messages.push(Message::Request { number, entry });
                self.requested = number + 1;
            }
        }
        messages
    }
}

/// Compares the friend's summary with this side's ledger.
fn agrees_with(me: &mut Replica, terms: Option<Terms>, have: usize, digest: Token) -> bool {
    if let Some(terms) = terms {
        me.begin_ledger(terms);
    }
    let Some(ledger) = &me.ledger else { return false };
    let may_be_behind = me.seat == Seat::Guest || !me.is_caught_up;
    terms.is_none_or(|terms| terms == ledger.terms())
        && ledger.digest(have).map_or(may_be_behind, |own| own == digest)
}
