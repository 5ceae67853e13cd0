//! Writing letters, and merging them into the ledger.
//!
//! The guest's list only grows. The host's can fork from it, if the host acts on a device that has
//! lost or not yet fetched the last entries. Then the guest's list stands, on the host's own stamp.

use super::Replica;
use crate::ledger::Ledger;
use crate::letter::Letter;
use crate::message::Standing;
use crate::wire::VERSION;
use crate::{Seat, Token, Violation};

/// How a letter's entries stand to the ledger's.
enum Fit {
    /// It starts after the ledger's end.
    Ahead,
    /// They differ somewhere after this many.
    Forked(usize),
    /// One list starts with the other. The letter's new entries begin at this index of its own.
    Continues(usize),
}

fn fit(letter: &Letter, ledger: &Ledger) -> Fit {
    match ledger.digest(letter.from) {
        None => Fit::Ahead,
        Some(digest) if digest != letter.digest => Fit::Forked(0),
        Some(_) => {
            let own = &ledger.entries()[letter.from..];
            let same = own.iter().zip(&letter.entries).take_while(|(a, b)| a == b).count();
            if same < own.len().min(letter.entries.len()) {
                Fit::Forked(letter.from + same)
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

    /// For whoever shares that secret, with the entries after the first `from`.
    pub fn write(&self, secret: Token, from: usize) -> Letter {
        let is_friend = self.secret == Some(secret);
        let blank = Letter {
            version: VERSION,
            tenure: self.ties.tenure,
            your_tenure: if is_friend { self.ties.friend.tenure } else { 0 },
            note: self.ties.note.clone(),
            diverged: self.is_diverged && self.seat == Seat::Host,
            study: self.ties.is_for_study,
            watchers: self.ties.watchers,
            ..Letter::default()
        };
        let Some(ledger) = &self.ledger else { return blank };
        Letter {
            terms: Some(ledger.terms()),
            from,
            digest: ledger.digest(from).unwrap_or_default(),
            entries: ledger.entries()[from..].to_vec(),
            stamp: if self.seat == Seat::Host { Some(ledger.stamp()) } else { self.ties.stamp },
            pending: ledger.pending().to_vec(),
            ..blank
        }
    }

    /// A letter from the other seat, under that secret. A violation leaves the game as it was.
    pub fn read(&mut self, secret: Token, letter: &Letter) -> Result<(), Violation> {
        let has_deeds = !letter.entries.is_empty() || !letter.pending.is_empty();
        if self.secret != Some(secret) && !(has_deeds && self.ties.rivals.contains(&secret)) {
            return Ok(());
        }
        let mut next = self.clone();
        next.befriend(secret);
        let result = next.take_in(letter);
        if result.is_ok() {
            *self = next;
            self.settle();
        } else {
            self.is_diverged = next.is_diverged;
        }
        result
    }

    fn take_in(&mut self, letter: &Letter) -> Result<(), Violation> {
        // A guest who has not acted is anyone with the code, and has no say over the host's seat.
        let has_a_say = self.standing() != Standing::Open;
        if letter.dismissed && has_a_say {
            self.lose_seat();
            return Ok(());
        }
        let friend = &mut self.ties.friend;
        if letter.tenure < friend.tenure {
            return Ok(());
        }
        if (letter.tenure, letter.note.serial) > (friend.tenure, friend.note.serial) {
            self.heard = letter.note.phrase();
            friend.note = letter.note.clone();
        }
        friend.tenure = letter.tenure;
        if has_a_say {
            self.ties.successor = self.ties.successor.max(letter.your_tenure);
            self.learn_settings(letter);
        }
        self.merge(letter)
    }

    /// What a room is for is learnt with its terms. A guest from a room stored by the first release
    /// has the terms already, and learns it before the game begins.
    fn learn_settings(&mut self, letter: &Letter) {
        let is_unbegun = self.ledger.is_none() || self.seat == Seat::Guest && self.count() <= 1;
        self.ties.is_for_study |= letter.study && is_unbegun;
        self.ties.watchers = self.ties.watchers.max(letter.watchers);
    }

    fn merge(&mut self, letter: &Letter) -> Result<(), Violation> {
        if let Some(terms) = letter.terms.filter(|_| letter.from == 0) {
            self.begin_ledger(terms);
        }
        let Some(ledger) = &mut self.ledger else { return Ok(()) };
        if letter.terms.is_some_and(|terms| terms != ledger.terms()) {
            self.is_diverged = true;
            return Err(Violation::Rewritten);
        }
        let fit = fit(letter, ledger);
        self.is_behind = matches!(fit, Fit::Ahead);
        self.is_diverged = letter.diverged && matches!(fit, Fit::Forked(_));
        match fit {
            Fit::Ahead => {
                self.friend_has = ledger.entries().len();
                return Ok(());
            }
            // The reply shows the host where the lists part, or asks the guest for all of its own.
            Fit::Forked(same) if self.seat == Seat::Guest || same < letter.from => {
                self.friend_has = same;
                return Ok(());
            }
            Fit::Forked(same) => {
                let branch = ledger.branched(same, &letter.entries[same - letter.from..]).ok();
                let Some(branch) = branch.filter(|it| Some(it.stamp()) == letter.stamp) else {
                    self.is_diverged = true;
                    return Err(Violation::Rewritten);
                };
                *ledger = branch;
                self.ties.friend.confirmed = same;
            }
            Fit::Continues(same) => ledger.extend(&letter.entries[same..])?,
        }
        let have = letter.from + letter.entries.len();
        if self.seat == Seat::Host {
            let requests = ledger.unordered(Seat::Guest, have, &letter.pending);
            if requests.iter().any(|entry| entry.by != Seat::Guest) {
                return Err(Violation::Rewritten);
            }
            ledger.extend(requests)?;
        } else if have == ledger.entries().len() {
            self.ties.stamp = letter.stamp;
        }
        self.friend_has = have;
        self.confirm(have);
        Ok(())
    }

    /// A letter that this seat wrote, on another device or before a crash. What fits is taken over.
    pub fn read_own(&mut self, letter: &Letter) {
        if letter.dismissed {
            self.replace_friend();
            return;
        }
        self.ties.successor = self.ties.successor.max(letter.tenure);
        self.learn_settings(letter);
        if let Some(terms) = letter.terms.filter(|_| letter.from == 0) {
            self.begin_ledger(terms);
        }
        let Some(ledger) = &mut self.ledger else { return };
        let Fit::Continues(same) = fit(letter, ledger) else { return };
        if ledger.extend(&letter.entries[same..]).is_ok() {
            let have = letter.from + letter.entries.len();
            ledger.adopt(ledger.unordered(self.seat, have, &letter.pending));
            if same < letter.entries.len() {
                self.ties.stamp = letter.stamp.filter(|_| self.seat == Seat::Guest);
            }
            self.settle();
        }
    }
}
