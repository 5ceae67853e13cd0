//! The shared study: the player's edits and steps, and what the friend's tunnels bring of it.

use std::sync::Arc;

use super::Session;
use crate::link::Link;
use crate::message::{Message, Standing};
use crate::review::{
    Amendment, Heading, Heard, MAX_PENDING, Mishap, Report, Review, Shelving, additions,
};
use crate::{Deed, Seat, Series, Token, Violation};
use janggi_records::{Edit, Record};
use janggi_rules::Move;

/// The shared study as the player sees it now.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub id: Token,
    pub record: Arc<Record>,
    /// The moves to the position that both look at. The record may have lost the last of them.
    pub place: Vec<Move>,
    /// Whether this player is looking at it; absent until the player first has.
    pub is_open: Option<bool>,
    pub is_friend_here: bool,
    /// False while too many edits wait for the friend.
    pub may_edit: bool,
    pub shelving: Option<Shelving>,
}

impl ReviewView {
    /// Whether it has every line, note and shape of that record.
    pub fn includes(&self, record: &Record) -> bool {
        self.record.start() == record.start() && additions(&self.record, record).is_empty()
    }
}

#[derive(Default)]
pub struct Together {
    pub review: Option<Review>,
    /// Grows with every change to it.
    pub serial: u64,
    /// The same, but not for a step.
    pub revision: u64,
    /// The run and the serial of the host's report that was last followed.
    followed: Option<(Token, u64)>,
}

impl Together {
    fn change(&mut self) -> Option<&mut Review> {
        self.revision += 1;
        self.step()
    }

    fn step(&mut self) -> Option<&mut Review> {
        self.serial += 1;
        self.review.as_mut()
    }

    fn replace(&mut self, review: Option<Review>) -> Option<Review> {
        self.change();
        std::mem::replace(&mut self.review, review)
    }
}

impl Session {
    /// As it was stored.
    pub fn restore_review(&mut self, mut review: Review) {
        review.replay_pending();
        self.together.review = Some(review);
    }

    /// The review, unless it is of an earlier game or the game is still live.
    pub(crate) fn present_review(&self, series: Option<&Series>) -> Option<&Review> {
        let is_due = |review: &&Review| {
            let is_over = |it: &Series| it.table.game().outcome().is_some();
            self.replica.ties.is_for_study
                || series.is_some_and(|it| it.game == review.heading.game && is_over(it))
        };
        self.together.review.as_ref().filter(is_due)
    }

    pub fn review(&self, series: Option<&Series>) -> Option<ReviewView> {
        let review = self.present_review(series)?;
        Some(ReviewView {
            id: review.heading.id,
            record: review.record().clone(),
            place: review.cursor.line.0.clone(),
            is_open: review.is_open,
            is_friend_here: self.is_friend_reviewing(),
            may_edit: review.pending_count() < MAX_PENDING && !self.replica.ties.has_moved(),
            shelving: review.shelving.clone(),
        })
    }

    pub(crate) fn is_friend_reviewing(&self) -> bool {
        let study = self.together.review.as_ref().map(|review| review.heading);
        self.last_report().is_some_and(|heard| heard.is_open && heard.study == study)
    }

    /// Shares a study. If it starts as the one that is shared already, it is added to that.
    pub fn start_review(&mut self, record: &Record, place: &[Move]) {
        let series = self.series();
        let present = self.present_review(series.as_ref()).map(Review::record);
        if let Some(present) = present.filter(|present| present.start() == record.start()) {
            self.amend(additions(present, record));
        } else {
            let round = self.together.review.as_ref().map_or(0, |review| review.heading.round);
            let heading = Heading {
                game: series.map_or(0, |series| series.game),
                round: round.saturating_add(1),
                id: self.random().derive("study"),
            };
            let record = Record { opens_at: Vec::new(), warnings: Vec::new(), ..record.clone() };
            let mut review = Review::new(heading, Arc::new(record));
            review.look(place);
            self.together.replace(Some(review));
        }
        self.share();
    }

    pub fn open_review(&mut self, is_open: bool) {
        if let Some(review) = self.together.change() {
            review.is_open = Some(is_open);
        }
        self.share();
    }

    pub fn shelve_review(&mut self, shelving: Shelving) {
        if let Some(review) = self.together.change() {
            review.shelving = Some(shelving);
        }
    }

    /// `shown` is the record that the player made these edits in. They are made in it here too.
    pub fn edit_review(&mut self, edits: &[Edit], shown: &mut Record) {
        let amend = |edit: &Edit| {
            let amendment = Amendment::new(edit, shown);
            shown.edit(std::slice::from_ref(edit)).ok().map(|_| amendment)
        };
        self.amend(edits.iter().filter_map(amend).collect());
        self.share();
    }

    fn amend(&mut self, amendments: Vec<Amendment>) {
        self.take_seat_in_study();
        if let Some(review) = self.together.change() {
            review.amend(self.replica.seat, self.run, amendments);
        }
    }

    pub fn look_in_review(&mut self, place: &[Move]) {
        self.take_seat_in_study();
        if let Some(review) = self.together.step() {
            review.look(place);
        }
        self.share();
    }

    /// A room that was opened for a study has no arrangement to bind the guest's seat.
    fn take_seat_in_study(&mut self) {
        let me = &mut self.replica;
        if me.seat == Seat::Guest && me.count() == 0 && me.last_seal().is_none() {
            self.acted = me.act(Deed::Join).ok().map(|()| self.now);
        }
    }

    /// What has become of this player's edits since the last call.
    pub fn take_mishaps(&mut self) -> Vec<Mishap> {
        self.together.review.as_mut().map(|it| std::mem::take(&mut it.mishaps)).unwrap_or_default()
    }

    /// Two roads may bring reports out of order, and the newest link leads to the newest run.
    fn last_report(&self) -> Option<&Heard> {
        let friends = || self.live_links().filter(|link| link.secret() == self.replica.secret);
        let reports = || friends().filter_map(|link| link.channel()?.exchange.heard.as_ref());
        let run = reports().last()?.run;
        reports().filter(|heard| heard.run == run).max_by_key(|heard| heard.serial)
    }

    pub(super) fn hear_report(&mut self, index: usize, report: Report) -> Result<(), Violation> {
        let link = &mut self.links[index];
        let is_friend = link.secret() == self.replica.secret;
        let Some(channel) = link.channel_mut() else { return Ok(()) };
        let edits = channel.exchange.read(report, self.now)?;
        let study = channel.exchange.heard.as_ref().and_then(|heard| heard.study);
        let me = &self.replica;
        let is_due = is_friend && me.seat == Seat::Host && me.standing() == Standing::Seated;
        let is_same = self.together.review.as_ref().map(|review| review.heading) == study;
        if is_due
            && is_same
            && !edits.is_empty()
            && let Some(review) = self.together.change()
        {
            review.take_edits(&edits)?;
        }
        Ok(())
    }

    /// Takes in the friend's last report, and sends whatever each tunnel lacks.
    pub(super) fn share_review(&mut self) {
        let me = &self.replica;
        if me.secret.is_none() && me.ledger.is_none() && self.together.review.is_some() {
            // The seat has gone to another device.
            self.together.replace(None);
        }
        if let Some(heard) = self.last_report().cloned() {
            self.follow_study(&heard);
            let review = self.together.review.as_ref();
            if review.is_some_and(|it| Some(it.heading) == heard.study && heard.cursor > it.cursor)
                && let Some(review) = self.together.step()
            {
                review.cursor = heard.cursor;
            }
        }
        let me = &self.replica;
        let (role, state) = ((me.seat, me.count() > 0), (self.run, self.together.serial));
        let is_due = |link: &Link| link.is_live(me, self.now) && self.is_best_to_its_device(link);
        let due: Vec<bool> = self.links.iter().map(is_due).collect();
        let links = self.links.iter_mut().zip(due).filter(|(_, is_due)| *is_due);
        for channel in links.filter_map(|(link, _)| link.channel_mut()) {
            let review = self.together.review.as_ref();
            if let Some(report) = channel.exchange.write(review, role, state, self.now) {
                channel.send(&Message::Review(Box::new(report)));
            }
        }
    }

    fn follow_study(&mut self, heard: &Heard) {
        let (Some(theirs), Some(record)) = (heard.study, &heard.record) else { return };
        let own = self.together.review.as_ref().map(|review| review.heading);
        let is_guest = self.replica.seat == Seat::Guest;
        if own == Some(theirs) {
            let is_stale = |(run, serial)| run == heard.run && serial >= heard.serial;
            if !is_guest || self.together.followed.is_some_and(is_stale) {
                return;
            }
        } else {
            let ranks = (Some(theirs.rank()), own.map(Heading::rank));
            // A guest who has not acted is anyone with the code.
            let has_a_say = self.replica.standing() != Standing::Open || own.is_none();
            let stands = if is_guest { ranks.0 >= ranks.1 } else { ranks.0 > ranks.1 && has_a_say };
            if !stands || self.series().is_none_or(|series| theirs.game > series.game) {
                return;
            }
            let mut review = Review::new(theirs, record.clone());
            review.agree(record, &heard.tallies, self.run);
            // Both began one at the same time.
            if let Some(rival) = self.together.review.take().filter(|_| ranks.0 == ranks.1) {
                review.is_open = rival.is_open;
                if rival.record().start() == record.start() {
                    review.amend(Seat::Guest, self.run, additions(record, rival.record()));
                    review.shelving = rival.shelving;
                }
            }
            self.together.replace(Some(review));
        }
        self.together.followed = Some((heard.run, heard.serial));
        let is_agreed = |review: &Review| review.has_agreed(record, &heard.tallies);
        if !self.together.review.as_ref().is_some_and(is_agreed)
            && let Some(review) = self.together.change()
        {
            review.agree(record, &heard.tallies, self.run);
        }
    }
}
