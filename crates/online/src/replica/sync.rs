//! Writing sync messages, and merging them into the action log.
//!
//! The guest's list only grows. The host's can fork from it, if the host acts on a device that has
//! lost or not yet fetched the last entries. Then the guest's list stands, on the host's own log
//! MAC.

use super::Replica;
use crate::action_log::ActionLog;
use crate::one_time_link::{LinkState, OneTimeLink};
use crate::sync_message::SyncMessage;
use crate::wire::VERSION;
use crate::{Seat, Token, Violation};

/// How a sync message's entries stand to the action log's.
enum Fit {
    /// It starts after the action log's end.
    Ahead,
    /// They differ somewhere after this many.
    Forked(usize),
    /// One list starts with the other. The sync message's new entries begin at this index of its
    /// own.
    Continues(usize),
}

fn fit(sync: &SyncMessage, log: &ActionLog) -> Fit {
    match log.digest(sync.from) {
        None => Fit::Ahead,
        Some(digest) if digest != sync.digest => Fit::Forked(0),
        Some(_) => {
            let own = &log.entries()[sync.from..];
            let same = own.iter().zip(&sync.entries).take_while(|(a, b)| a == b).count();
            if same < own.len().min(sync.entries.len()) {
                Fit::Forked(sync.from + same)
            } else {
                Fit::Continues(same)
            }
        }
    }
}

impl Replica {
    /// The first entry that the friend may lack.
    pub fn news_start(&self) -> usize {
        self.friend_has.min(self.count())
    }

    /// With the entries after the first `from`.
    pub fn write(&self, from: usize) -> SyncMessage {
        let blank = SyncMessage {
            version: VERSION,
            device_epoch: self.peer_state.device_epoch,
            your_device_epoch: self.peer_state.friend.device_epoch,
            note: self.peer_state.note.clone(),
            diverged: self.is_diverged && self.seat == Seat::Host,
            study: self.peer_state.is_for_study,
            watchers: self.peer_state.watchers,
            invitation: self.peer_state.invitation.map(|link| link.secret),
            acted: self.peer_state.acted,
            ..SyncMessage::default()
        };
        let Some(log) = &self.log else { return blank };
        SyncMessage {
            terms: Some(log.terms()),
            from,
            digest: log.digest(from).unwrap_or_default(),
            entries: log.entries()[from..].to_vec(),
            log_mac: if self.seat == Seat::Host {
                Some(log.log_mac())
            } else {
                self.peer_state.log_mac
            },
            pending: log.pending().to_vec(),
            ..blank
        }
    }

    /// A sync message from the other seat, under that secret. A violation leaves the game as it
    /// was.
    pub fn read(&mut self, secret: Token, sync: &SyncMessage) -> Result<(), Violation> {
        let has_actions = !sync.entries.is_empty() || !sync.pending.is_empty();
        if self.secret != Some(secret)
            && !(has_actions && self.peer_state.pending_guests.contains(&secret))
        {
            return Ok(());
        }
        let mut next = self.clone();
        next.befriend(secret);
        let result = next.take_in(sync);
        if result.is_ok() {
            if next.friends_last() != self.friends_last() {
                next.peer_state.acted = sync.acted;
            }
            *self = next;
            self.settle();
        } else {
            self.is_diverged = next.is_diverged;
        }
        result
    }

    fn take_in(&mut self, sync: &SyncMessage) -> Result<(), Violation> {
        // A guest who has not acted has no say over the host's seat.
        let has_a_say = self.seat == Seat::Guest || self.count() > 0 || self.log.is_none();
        if sync.dismissed && has_a_say {
            self.lose_seat();
            return Ok(());
        }
        let friend = &mut self.peer_state.friend;
        if sync.device_epoch < friend.device_epoch {
            return Ok(());
        }
        if (sync.device_epoch, sync.note.serial) > (friend.device_epoch, friend.note.serial) {
            self.peer_state.unseen.phrase = sync.note.phrase().is_some();
            friend.note = sync.note.clone();
        }
        friend.device_epoch = sync.device_epoch;
        if has_a_say {
            self.peer_state.successor = self.peer_state.successor.max(sync.your_device_epoch);
            self.learn_settings(sync);
        }
        self.merge(sync)
    }

    /// What a room is for is learnt with its terms. A guest from a room stored by the first release
    /// has the terms already, and learns it before the game begins.
    fn learn_settings(&mut self, sync: &SyncMessage) {
        let is_unbegun = self.log.is_none() || self.seat == Seat::Guest && self.count() <= 1;
        self.peer_state.is_for_study |= sync.study && is_unbegun;
        self.peer_state.watchers = self.peer_state.watchers.max(sync.watchers);
        if self.seat == Seat::Guest || self.peer_state.invitation.is_none() {
            let known = self.peer_state.invitation.map(|link| link.secret).or(sync.invitation);
            self.peer_state.invitation =
                known.and_then(|it| OneTimeLink::new(it, LinkState::Ended));
        }
    }

    fn merge(&mut self, sync: &SyncMessage) -> Result<(), Violation> {
        if let Some(terms) = sync.terms.filter(|_| sync.from == 0) {
            self.begin_log(terms);
        }
        let Some(log) = &mut self.log else { return Ok(()) };
        if sync.terms.is_some_and(|terms| terms != log.terms()) {
            self.is_diverged = true;
            return Err(Violation::Rewritten);
        }
        let fit = fit(sync, log);
        self.is_behind = matches!(fit, Fit::Ahead);
        self.is_diverged = sync.diverged && matches!(fit, Fit::Forked(_));
        match fit {
            Fit::Ahead => {
                self.friend_has = log.entries().len();
                return Ok(());
            }
            // The reply shows the host where the lists part, or asks the guest for all of its own.
            Fit::Forked(same) if self.seat == Seat::Guest || same < sync.from => {
                self.friend_has = same;
                return Ok(());
            }
            Fit::Forked(same) => {
                let branch = log.branched(same, &sync.entries[same - sync.from..]).ok();
                let Some(branch) = branch.filter(|it| Some(it.log_mac()) == sync.log_mac) else {
                    self.is_diverged = true;
                    return Err(Violation::Rewritten);
                };
                *log = branch;
                self.peer_state.friend.confirmed = same;
            }
            Fit::Continues(same) => log.extend(&sync.entries[same..])?,
        }
        let have = sync.from + sync.entries.len();
        if self.seat == Seat::Host {
            let requests = log.unordered(Seat::Guest, have, &sync.pending);
            if requests.iter().any(|entry| entry.by != Seat::Guest) {
                return Err(Violation::Rewritten);
            }
            log.extend(requests)?;
        } else if have == log.entries().len() {
            self.peer_state.log_mac = sync.log_mac;
        }
        self.friend_has = have;
        self.confirm(have);
        Ok(())
    }

    /// A sync message that this seat wrote, on another device or before a crash. What fits is taken
    /// over.
    pub fn read_own(&mut self, sync: &SyncMessage) {
        if sync.dismissed {
            self.replace_friend();
            return;
        }
        self.peer_state.successor = self.peer_state.successor.max(sync.device_epoch);
        // Only the host's word ends an invitation.
        let invitation = self.peer_state.invitation;
        self.learn_settings(sync);
        self.peer_state.invitation = invitation.or(self.peer_state.invitation);
        self.peer_state.acted = self.peer_state.acted.max(sync.acted);
        if let Some(terms) = sync.terms.filter(|_| sync.from == 0) {
            self.begin_log(terms);
        }
        let Some(log) = &mut self.log else { return };
        let Fit::Continues(same) = fit(sync, log) else { return };
        if log.extend(&sync.entries[same..]).is_ok() {
            let have = sync.from + sync.entries.len();
            log.adopt(log.unordered(self.seat, have, &sync.pending));
            if same < sync.entries.len() {
                self.peer_state.log_mac = sync.log_mac.filter(|_| self.seat == Seat::Guest);
            }
            self.settle();
        }
    }
}
