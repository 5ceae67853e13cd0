//! The rules of the mailboxes: who may use one, how much is kept, and for how long.

use std::collections::HashMap;
use std::net::IpAddr;

use sha2::{Digest, Sha256};

use super::MailboxError;
use super::store::{MailboxStore, Metadata, SlotKey};
use janggi_online::wire::{MAX_SYNC_MESSAGE, MailboxReply, MailboxRequest, Slot, message_tag};

/// In seconds, from a message's last put.
pub const LIFE: u64 = 30 * 24 * 60 * 60;
/// What a message costs beyond its text, so that empty ones are not free.
pub const OVERHEAD: u64 = 512;

/// What is known of a message without going to the store.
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

    fn is_kept(&self, now: u64) -> bool {
        now.saturating_sub(self.metadata.put_at) < LIFE
    }
}

pub struct MailboxService {
    store: MailboxStore,
    entries: HashMap<SlotKey, Held>,
    used: u64,
    used_by: HashMap<IpAddr, u64>,
    total: u64,
    /// 0 for no limit.
    share: u64,
}

impl MailboxService {
    pub fn new(
        store: MailboxStore,
        held: Vec<(SlotKey, Metadata)>,
        total: u64,
        share: u64,
    ) -> MailboxService {
        let (entries, used_by) = Default::default();
        let mut service = MailboxService { store, entries, used: 0, used_by, total, share };
        for (key, metadata) in held {
            service.enter(key, Held { metadata, payer: None });
        }
        service
    }

    pub fn exchange(
        &mut self,
        code: &str,
        request: MailboxRequest,
        sender: IpAddr,
        now: u64,
    ) -> Result<MailboxReply, MailboxError> {
        let mailbox = Sha256::digest(format!("{code} {}", request.key)).into();
        let was_put = request.put.each_ref().map(Option::is_some);
        let messages =
            (0..).zip(request.put).filter_map(|(slot, put)| Some(((mailbox, slot), put?)));
        self.put(messages.collect(), sender, now)?;
        let mut reply = MailboxReply::default();
        for (index, slot) in reply.slots.iter_mut().enumerate() {
            let key = (mailbox, index as u8);
            let Some(entry) = self.entries.get(&key).filter(|entry| entry.is_kept(now)) else {
                continue;
            };
            let tag = entry.metadata.tag;
            *slot = match was_put[index] || request.known[index] == Some(tag) {
                true => Some(Slot { tag, text: None }),
                false => self.store.read(key)?,
            };
        }
        Ok(reply)
    }

    /// Keeps all of the messages, or none.
    fn put(
        &mut self,
        messages: Vec<(SlotKey, String)>,
        sender: IpAddr,
        now: u64,
    ) -> Result<(), MailboxError> {
        if messages.iter().any(|(_, text)| text.len() > MAX_SYNC_MESSAGE) {
            return Err(MailboxError::TooLarge);
        }
        let share_before = self.used_by.get(&sender).copied().unwrap_or(0);
        let (mut used, mut share) = (self.used, share_before);
        let (mut entries, mut changes) = (Vec::new(), Vec::new());
        for (key, text) in messages {
            let metadata =
                Metadata { tag: message_tag(&text), length: text.len() as u64, put_at: now };
            let old = self.entries.get(&key);
            // A message that does not grow stays in its old share. So it always fits, and two
            // addresses cannot empty one share by overfilling the other.
            let roomy = old.filter(|old| old.metadata.length >= metadata.length);
            let new = Held { metadata, payer: roomy.map_or(Some(sender), |old| old.payer) };
            let own_cost =
                |entry: &Held| if entry.payer == Some(sender) { entry.cost() } else { 0 };
            used = used + new.cost() - old.map_or(0, Held::cost);
            share = share + own_cost(&new) - old.map_or(0, own_cost);
            entries.push((key, new));
            changes.push((key, Some((metadata, text))));
        }
        if used > self.total.max(self.used) {
            return Err(MailboxError::MailboxFull);
        }
        if self.share != 0 && share > self.share.max(share_before) {
            return Err(MailboxError::ShareFull);
        }
        self.store.write(changes)?;
        entries.into_iter().for_each(|(key, entry)| self.enter(key, entry));
        Ok(())
    }

    /// Throws away the messages that have expired.
    pub fn sweep(&mut self, now: u64) -> Result<(), MailboxError> {
        self.store.recover();
        let expired = self.entries.iter().filter(|(_, entry)| !entry.is_kept(now));
        let keys: Vec<SlotKey> = expired.map(|(&key, _)| key).collect();
        self.store.write(keys.iter().map(|&key| (key, None)).collect())?;
        keys.into_iter().for_each(|key| self.forget(key));
        Ok(())
    }

    fn enter(&mut self, key: SlotKey, entry: Held) {
        self.forget(key);
        self.used += entry.cost();
        if let Some(payer) = entry.payer {
            *self.used_by.entry(payer).or_default() += entry.cost();
        }
        self.entries.insert(key, entry);
    }

    fn forget(&mut self, key: SlotKey) {
        let Some(entry) = self.entries.remove(&key) else { return };
        self.used -= entry.cost();
        if let Some(payer) = entry.payer
            && let Some(share) = self.used_by.remove(&payer).filter(|&share| share > entry.cost())
        {
            self.used_by.insert(payer, share - entry.cost());
        }
    }
}
