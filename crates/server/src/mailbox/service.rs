//! The rules of the mailboxes: who may use one, how much is kept, and for how long.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

use sha2::{Digest, Sha256};

use super::MailboxError;
use super::store::{MailboxStore, Metadata, RowChange, RowKey};
use crate::limits::Shares;
use janggi_wire::Token;
use janggi_wire::{
    MAX_SYNC_MESSAGE, MailboxReply, MailboxRequest, Notify, PushSubscription, Slot, Subscribe,
    message_tag,
};

const DAY: u64 = 24 * 60 * 60;
/// In seconds, from a message's last put.
pub const LIFE: u64 = 30 * DAY;
/// Of a subscription, and of a closed mailbox.
pub const LONG_LIFE: u64 = 400 * DAY;
/// What a row costs beyond its text, so that empty ones are not free.
pub const OVERHEAD: u64 = 512;

/// A mailbox's rows: each slot's message, each slot's subscription as JSON, and an empty one that
/// says that it is closed.
const MESSAGES: [u8; 2] = [0, 1];
const SUBSCRIPTIONS: [u8; 2] = [2, 3];
const CLOSED: u8 = 4;

/// New texts, or `None` for a row that goes.
type Edits = BTreeMap<RowKey, Option<String>>;

/// What is known of a row without going to the store.
#[derive(Clone, Copy)]
struct Held {
    metadata: Metadata,
    /// Whose share it counts in. Addresses are never stored, so a restart forgets it.
    payer: Option<IpAddr>,
}

impl Held {
    fn cost(&self) -> u64 {
        self.metadata.length + OVERHEAD
    }
}

/// A push that a request has asked for.
pub struct Notice {
    /// The subscription's row, and its tag at the time.
    pub row: (RowKey, Token),
    pub subscription: PushSubscription,
    pub topic: Token,
}

pub struct MailboxService {
    pub store: MailboxStore,
    entries: HashMap<RowKey, Held>,
    used: u64,
    total: u64,
    shares: Shares,
}

impl MailboxService {
    /// `share` is for one address, or 0 for no limit.
    pub fn new(
        store: MailboxStore,
        held: Vec<(RowKey, Metadata)>,
        total: u64,
        share: u64,
    ) -> MailboxService {
        let (entries, shares) = (HashMap::with_capacity(held.len()), Shares::new(share));
        let mut service = MailboxService { store, entries, used: 0, total, shares };
        for (key, metadata) in held {
            service.set(key, Some(Held { metadata, payer: None }));
        }
        service
    }

    pub fn exchange(
        &mut self,
        code: &str,
        request: MailboxRequest,
        sender: IpAddr,
        now: u64,
    ) -> Result<(MailboxReply, Option<Notice>), MailboxError> {
        let mailbox = Sha256::digest(format!("{code} {}", request.key)).into();
        let is_open = self.kept((mailbox, CLOSED), now).is_none();
        let notice = if is_open { self.apply(mailbox, &request, sender, now)? } else { None };
        let mut reply = MailboxReply {
            slots: [None, None],
            closed: self.kept((mailbox, CLOSED), now).is_some(),
            subscribed: SUBSCRIPTIONS.map(|row| self.kept((mailbox, row), now).is_some()),
        };
        for (slot, row) in MESSAGES.into_iter().enumerate() {
            let Some(Metadata { tag, .. }) = self.kept((mailbox, row), now) else { continue };
            let is_known =
                is_open && request.put[slot].is_some() || request.known[slot] == Some(tag);
            let tag_only = Some(Slot { tag, text: None });
            reply.slots[slot] =
                if is_known { tag_only } else { self.store.read((mailbox, row))? };
        }
        Ok((reply, notice))
    }

    /// Does to an open mailbox what the request asks.
    fn apply(
        &mut self,
        mailbox: [u8; 32],
        request: &MailboxRequest,
        sender: IpAddr,
        now: u64,
    ) -> Result<Option<Notice>, MailboxError> {
        let subscription_of =
            |slot: usize| Ok((mailbox, *SUBSCRIPTIONS.get(slot).ok_or(MailboxError::Garbled)?));
        let mut edits = Edits::new();
        for (row, put) in MESSAGES.into_iter().zip(&request.put) {
            // Closing must not bring back a message that only waits for the sweep.
            if put.is_some() || request.close && self.kept((mailbox, row), now).is_none() {
                edits.insert((mailbox, row), put.clone());
            }
        }
        let mut subscribing = None;
        if let Some(Subscribe { slot, subscription }) = &request.subscribe {
            let json = subscription.as_ref().and_then(|given| serde_json::to_string(given).ok());
            edits.insert(*subscribing.insert(subscription_of(*slot)?), json);
        }
        let mut notice = None;
        if let Some(Notify { slot, topic }) = request.notify {
            let key = subscription_of(slot)?;
            let json = match edits.get(&key) {
                Some(json) => json.clone(),
                None if self.kept(key, now).is_some() => {
                    self.store.read(key)?.and_then(|row| row.text)
                }
                None => None,
            };
            notice = json.and_then(|json| {
                let subscription = serde_json::from_str(&json).ok()?;
                Some(Notice { row: (key, message_tag(&json)), subscription, topic })
            });
        }
        if request.close {
            edits.extend(SUBSCRIPTIONS.map(|row| ((mailbox, row), None)));
            edits.insert((mailbox, CLOSED), Some(String::new()));
        }
        match (self.write(&edits, sender, now), subscribing) {
            // A move matters more than a subscription.
            (Err(MailboxError::MailboxFull | MailboxError::ShareFull), Some(key)) => {
                edits.insert(key, None);
                self.write(&edits, sender, now)?;
            }
            (written, _) => written?,
        }
        Ok(notice)
    }

    /// Makes all of the edits, or none.
    fn write(&mut self, edits: &Edits, sender: IpAddr, now: u64) -> Result<(), MailboxError> {
        if edits.values().flatten().any(|text| text.len() > MAX_SYNC_MESSAGE) {
            return Err(MailboxError::TooLarge);
        }
        // The server may have been started with less space than it had filled.
        let total = self.total.max(self.used);
        let (mut changes, mut undo) = (Vec::<RowChange>::new(), Vec::new());
        for (&key, text) in edits {
            let old = self.entries.get(&key).copied();
            let new = text.as_ref().map(|text| {
                let length = text.len() as u64;
                // A row that does not grow stays in its old share. So it always fits, and two
                // addresses cannot empty one share by overfilling the other.
                let roomy = old.filter(|old| old.metadata.length >= length);
                let metadata = Metadata { tag: message_tag(text), length, put_at: now };
                Held { metadata, payer: roomy.map_or(Some(sender), |old| old.payer) }
            });
            if old.or(new).is_some() {
                self.set(key, new);
                undo.push((key, old));
                changes.push((key, new.map(|new| new.metadata).zip(text.clone())));
            }
        }
        let written = if self.used > total {
            Err(MailboxError::MailboxFull)
        } else if self.shares.is_exceeded(sender) {
            Err(MailboxError::ShareFull)
        } else {
            self.store.write(&changes)
        };
        written.inspect_err(|_| undo.into_iter().for_each(|(key, old)| self.set(key, old)))
    }

    /// Ends a subscription that its push service no longer knows, unless another has replaced it.
    pub fn unsubscribe(&mut self, (key, tag): (RowKey, Token)) -> Result<(), MailboxError> {
        let is_same = self.entries.get(&key).is_some_and(|entry| entry.metadata.tag == tag);
        self.remove(is_same.then_some(key).into_iter().collect())
    }

    /// Throws away what has expired.
    pub fn sweep(&mut self, now: u64) -> Result<(), MailboxError> {
        self.store.ensure_writable()?;
        let expired = self.entries.iter().filter(|&(&key, entry)| !self.lasts(key, entry, now));
        self.remove(expired.map(|(&key, _)| key).collect())
    }

    fn remove(&mut self, keys: Vec<RowKey>) -> Result<(), MailboxError> {
        self.store.write(&keys.iter().map(|&key| (key, None)).collect::<Vec<_>>())?;
        keys.into_iter().for_each(|key| self.set(key, None));
        Ok(())
    }

    fn kept(&self, key: RowKey, now: u64) -> Option<Metadata> {
        let entry = self.entries.get(&key)?;
        self.lasts(key, entry, now).then_some(entry.metadata)
    }

    fn lasts(&self, (mailbox, row): RowKey, entry: &Held, now: u64) -> bool {
        let age = now.saturating_sub(entry.metadata.put_at);
        match MESSAGES.contains(&row) {
            true => age < LIFE || self.kept((mailbox, CLOSED), now).is_some(),
            false => age < LONG_LIFE,
        }
    }

    fn set(&mut self, key: RowKey, entry: Option<Held>) {
        if let Some(old) = self.entries.remove(&key) {
            self.used -= old.cost();
            old.payer.inspect(|&payer| self.shares.remove(payer, old.cost()));
        }
        if let Some(new) = entry {
            self.used += new.cost();
            new.payer.inspect(|&payer| self.shares.add(payer, new.cost()));
            self.entries.insert(key, new);
        }
    }
}
