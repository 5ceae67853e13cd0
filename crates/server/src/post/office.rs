//! The post's rules: who may use a mailbox, how much is kept, and for how long.

use std::collections::HashMap;
use std::net::IpAddr;

use sha2::{Digest, Sha256};

use super::Refusal;
use super::shelf::{Label, Place, Shelf};
use janggi_online::wire::{MAX_LETTER, PostReply, PostRequest, Slot, letter_tag};

/// In seconds, from a letter's last put.
pub const LIFE: u64 = 30 * 24 * 60 * 60;
/// What a letter costs beyond its text, so that empty ones are not free.
pub const OVERHEAD: u64 = 512;

/// What is known of a letter without going to the shelf.
#[derive(Clone, Copy)]
struct Entry {
    label: Label,
    /// Whose share it counts in. Addresses are never stored, so a restart forgets it.
    payer: Option<IpAddr>,
}

impl Entry {
    fn cost(&self) -> u64 {
        self.label.length + OVERHEAD
    }

    fn is_kept(&self, now: u64) -> bool {
        now.saturating_sub(self.label.put_at) < LIFE
    }
}

pub struct Office {
    shelf: Shelf,
    entries: HashMap<Place, Entry>,
    used: u64,
    used_by: HashMap<IpAddr, u64>,
    total: u64,
    /// 0 for no limit.
    share: u64,
}

impl Office {
    pub fn new(shelf: Shelf, labels: Vec<(Place, Label)>, total: u64, share: u64) -> Office {
        let (entries, used_by) = Default::default();
        let mut office = Office { shelf, entries, used: 0, used_by, total, share };
        for (place, label) in labels {
            office.enter(place, Entry { label, payer: None });
        }
        office
    }

    pub fn exchange(
        &mut self,
        code: &str,
        request: PostRequest,
        sender: IpAddr,
        now: u64,
    ) -> Result<PostReply, Refusal> {
        let mailbox = Sha256::digest(format!("{code} {}", request.key)).into();
        let was_put = request.put.each_ref().map(Option::is_some);
        let letters =
            (0..).zip(request.put).filter_map(|(slot, put)| Some(((mailbox, slot), put?)));
        self.put(letters.collect(), sender, now)?;
        let mut reply = PostReply::default();
        for (index, slot) in reply.slots.iter_mut().enumerate() {
            let place = (mailbox, index as u8);
            let Some(entry) = self.entries.get(&place).filter(|entry| entry.is_kept(now)) else {
                continue;
            };
            let tag = entry.label.tag;
            *slot = match was_put[index] || request.known[index] == Some(tag) {
                true => Some(Slot { tag, letter: None }),
                false => self.shelf.read(place)?,
            };
        }
        Ok(reply)
    }

    /// Keeps all of the letters, or none.
    fn put(
        &mut self,
        letters: Vec<(Place, String)>,
        sender: IpAddr,
        now: u64,
    ) -> Result<(), Refusal> {
        if letters.iter().any(|(_, text)| text.len() > MAX_LETTER) {
            return Err(Refusal::TooLarge);
        }
        let share_before = self.used_by.get(&sender).copied().unwrap_or(0);
        let (mut used, mut share) = (self.used, share_before);
        let (mut entries, mut parcels) = (Vec::new(), Vec::new());
        for (place, text) in letters {
            let label = Label { tag: letter_tag(&text), length: text.len() as u64, put_at: now };
            let old = self.entries.get(&place);
            // A letter that does not grow stays in its old share. So it always fits, and two
            // addresses cannot empty one share by overfilling the other.
            let roomy = old.filter(|old| old.label.length >= label.length);
            let new = Entry { label, payer: roomy.map_or(Some(sender), |old| old.payer) };
            let own_cost =
                |entry: &Entry| if entry.payer == Some(sender) { entry.cost() } else { 0 };
            used = used + new.cost() - old.map_or(0, Entry::cost);
            share = share + own_cost(&new) - old.map_or(0, own_cost);
            entries.push((place, new));
            parcels.push((place, Some((label, text))));
        }
        if used > self.total.max(self.used) {
            return Err(Refusal::PostFull);
        }
        if self.share != 0 && share > self.share.max(share_before) {
            return Err(Refusal::ShareFull);
        }
        self.shelf.write(parcels)?;
        entries.into_iter().for_each(|(place, entry)| self.enter(place, entry));
        Ok(())
    }

    /// Throws away the letters that have expired.
    pub fn sweep(&mut self, now: u64) -> Result<(), Refusal> {
        self.shelf.recover();
        let expired = self.entries.iter().filter(|(_, entry)| !entry.is_kept(now));
        let places: Vec<Place> = expired.map(|(&place, _)| place).collect();
        self.shelf.write(places.iter().map(|&place| (place, None)).collect())?;
        places.into_iter().for_each(|place| self.forget(place));
        Ok(())
    }

    fn enter(&mut self, place: Place, entry: Entry) {
        self.forget(place);
        self.used += entry.cost();
        if let Some(payer) = entry.payer {
            *self.used_by.entry(payer).or_default() += entry.cost();
        }
        self.entries.insert(place, entry);
    }

    fn forget(&mut self, place: Place) {
        let Some(entry) = self.entries.remove(&place) else { return };
        self.used -= entry.cost();
        if let Some(payer) = entry.payer
            && let Some(share) = self.used_by.remove(&payer).filter(|&share| share > entry.cost())
        {
            self.used_by.insert(payer, share - entry.cost());
        }
    }
}
