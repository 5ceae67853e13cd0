//! The shared study: the player's edits and steps, and what the friend's tunnels bring of it.

use std::sync::Arc;

use super::Session;
use crate::link::Link;
use crate::message::Message;
use crate::shared_study::{
    Amendment, EditConflict, MAX_PENDING, PeerStudy, SavedCopy, SharedStudy, StudyReport,
    StudyVersion, additions,
};
use crate::{RoomAction, Seat, Series, Token, Violation};
use janggi_records::{Edit, Record};
use janggi_rules::Move;

/// The shared study as the player sees it now.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedStudyView {
    pub id: Token,
    pub record: Arc<Record>,
    /// The moves to the position that both look at. The record may have lost the last of them.
    pub place: Vec<Move>,
    /// Whether this player is looking at it; absent until the player first has.
    pub is_open: Option<bool>,
    pub is_friend_here: bool,
    /// False while too many edits wait for the friend.
    pub may_edit: bool,
    pub saved_copy: Option<SavedCopy>,
}

impl SharedStudyView {
    /// Whether it has every line, note and shape of that record.
    pub fn includes(&self, record: &Record) -> bool {
        self.record.start() == record.start() && additions(&self.record, record).is_empty()
    }
}

#[derive(Default)]
pub struct StudySync {
    pub shared_study: Option<SharedStudy>,
    /// Grows with every change to it.
    pub serial: u64,
    /// The same, but not for a step.
    pub revision: u64,
    /// The run and the serial of the host's report that was last followed.
    followed: Option<(Token, u64)>,
}

impl StudySync {
    fn change(&mut self) -> Option<&mut SharedStudy> {
        self.revision += 1;
        self.step()
    }

    fn step(&mut self) -> Option<&mut SharedStudy> {
        self.serial += 1;
        self.shared_study.as_mut()
    }

    fn replace(&mut self, shared_study: Option<SharedStudy>) -> Option<SharedStudy> {
        self.change();
        std::mem::replace(&mut self.shared_study, shared_study)
    }
}

impl Session {
    /// As it was stored.
    pub fn restore_study(&mut self, mut shared_study: SharedStudy) {
        shared_study.replay_pending();
        self.study_sync.shared_study = Some(shared_study);
    }

    /// The shared study, unless it is of an earlier game or the game is still live.
    pub(crate) fn present_study(&self, series: Option<&Series>) -> Option<&SharedStudy> {
        let is_due = |shared_study: &&SharedStudy| {
            let is_over = |it: &Series| it.table.game().outcome().is_some();
            self.replica.peer_state.is_for_study
                || series.is_some_and(|it| it.game == shared_study.version.game && is_over(it))
        };
        self.study_sync.shared_study.as_ref().filter(is_due)
    }

    pub fn shared_study(&self, series: Option<&Series>) -> Option<SharedStudyView> {
        let shared_study = self.present_study(series)?;
        Some(SharedStudyView {
            id: shared_study.version.id,
            record: shared_study.record().clone(),
            place: shared_study.cursor.line.0.clone(),
            is_open: shared_study.is_open,
            is_friend_here: self.is_friend_in_study(),
            may_edit: shared_study.pending_count() < MAX_PENDING
                && !self.replica.peer_state.has_moved(),
            saved_copy: shared_study.saved_copy.clone(),
        })
    }

    pub(crate) fn is_friend_in_study(&self) -> bool {
        let study = self.study_sync.shared_study.as_ref().map(|shared_study| shared_study.version);
        self.last_report().is_some_and(|heard| heard.is_open && heard.study == study)
    }

    /// Shares a study. If it starts as the one that is shared already, it is added to that.
    pub fn share_study(&mut self, record: &Record, place: &[Move]) {
        let series = self.replica.series();
        let present = self.present_study(series.as_ref()).map(SharedStudy::record);
        if let Some(present) = present.filter(|present| present.start() == record.start()) {
            self.amend(additions(present, record));
        } else {
            let round = self
                .study_sync
                .shared_study
                .as_ref()
                .map_or(0, |shared_study| shared_study.version.round);
            let version = StudyVersion {
                game: series.map_or(0, |series| series.game),
                round: round.saturating_add(1),
                id: self.random().derive("study"),
            };
            let record = Record { opens_at: Vec::new(), warnings: Vec::new(), ..record.clone() };
            let mut shared_study = SharedStudy::new(version, Arc::new(record));
            shared_study.look(place);
            self.study_sync.replace(Some(shared_study));
        }
    }

    pub fn open_study(&mut self, is_open: bool) {
        if let Some(shared_study) = self.study_sync.change() {
            shared_study.is_open = Some(is_open);
        }
    }

    pub fn set_saved_copy(&mut self, saved_copy: SavedCopy) {
        if let Some(shared_study) = self.study_sync.change() {
            shared_study.saved_copy = Some(saved_copy);
        }
    }

    /// `shown` is the record that the player made these edits in.
    pub fn edit_study(&mut self, edits: &[Edit], shown: &Record) {
        let shown = &mut shown.clone();
        let amend = |edit: &Edit| {
            let amendment = Amendment::new(edit, shown);
            shown.edit(std::slice::from_ref(edit)).ok().map(|_| amendment)
        };
        self.amend(edits.iter().filter_map(amend).collect());
    }

    fn amend(&mut self, amendments: Vec<Amendment>) {
        self.take_seat_in_study();
        if let Some(shared_study) = self.study_sync.change() {
            shared_study.amend(self.replica.seat, self.run, amendments);
        }
    }

    pub fn look_in_study(&mut self, place: &[Move]) {
        self.take_seat_in_study();
        if let Some(shared_study) = self.study_sync.step() {
            shared_study.look(place);
        }
    }

    /// A room that was opened for a study has no arrangement to bind the guest's seat.
    fn take_seat_in_study(&mut self) {
        let me = &mut self.replica;
        if me.seat == Seat::Guest && me.count() == 0 && me.last_mac().is_none() {
            self.acted = me.act(RoomAction::Join).ok().map(|()| self.clock.now);
        }
    }

    /// What has become of this player's edits since the last call.
    pub fn take_conflicts(&mut self) -> Vec<EditConflict> {
        self.study_sync
            .shared_study
            .as_mut()
            .map(|it| std::mem::take(&mut it.conflicts))
            .unwrap_or_default()
    }

    /// Two transports may bring reports out of order, and the newest link leads to the newest run.
    fn last_report(&self) -> Option<&PeerStudy> {
        let reports =
            || self.live_links().filter_map(|link| link.channel()?.exchange.heard.as_ref());
        let run = reports().last()?.run;
        reports().filter(|heard| heard.run == run).max_by_key(|heard| heard.serial)
    }

    pub(super) fn hear_report(
        &mut self,
        index: usize,
        report: StudyReport,
    ) -> Result<(), Violation> {
        let Some(channel) = self.links[index].channel_mut() else { return Ok(()) };
        let edits = channel.exchange.read(report, self.clock.now)?;
        let study = channel.exchange.heard.as_ref().and_then(|heard| heard.study);
        let me = &self.replica;
        let is_due = me.seat == Seat::Host && me.count() > 0;
        let is_same =
            self.study_sync.shared_study.as_ref().map(|shared_study| shared_study.version) == study;
        if is_due
            && is_same
            && !edits.is_empty()
            && let Some(shared_study) = self.study_sync.change()
        {
            shared_study.take_edits(&edits)?;
        }
        Ok(())
    }

    /// Takes in the friend's last report, and sends whatever each tunnel lacks.
    pub(super) fn sync_study(&mut self) {
        let me = &self.replica;
        if me.secret.is_none() && me.log.is_none() && self.study_sync.shared_study.is_some() {
            // The seat has gone to another device.
            self.study_sync.replace(None);
        }
        if let Some(heard) = self.last_report().cloned() {
            self.follow_study(&heard);
            let shared_study = self.study_sync.shared_study.as_ref();
            if shared_study
                .is_some_and(|it| Some(it.version) == heard.study && heard.cursor > it.cursor)
                && let Some(shared_study) = self.study_sync.step()
            {
                shared_study.cursor = heard.cursor;
            }
        }
        let me = &self.replica;
        let (role, state) = ((me.seat, me.count() > 0), (self.run, self.study_sync.serial));
        let is_due =
            |link: &Link| link.is_live(me, &self.clock) && self.is_best_to_its_device(link);
        let due: Vec<bool> = self.links.iter().map(is_due).collect();
        let links = self.links.iter_mut().zip(due).filter(|(_, is_due)| *is_due);
        for channel in links.filter_map(|(link, _)| link.channel_mut()) {
            let shared_study = self.study_sync.shared_study.as_ref();
            if let Some(report) = channel.exchange.write(shared_study, role, state, &self.clock) {
                channel.send(&Message::Study(Box::new(report)));
            }
        }
    }

    fn follow_study(&mut self, heard: &PeerStudy) {
        let (Some(theirs), Some(record)) = (heard.study, &heard.record) else { return };
        let own = self.study_sync.shared_study.as_ref().map(|shared_study| shared_study.version);
        let is_guest = self.replica.seat == Seat::Guest;
        if own == Some(theirs) {
            let is_stale = |(run, serial)| run == heard.run && serial >= heard.serial;
            if !is_guest || self.study_sync.followed.is_some_and(is_stale) {
                return;
            }
        } else {
            let ranks = (Some(theirs.rank()), own.map(StudyVersion::rank));
            let stands = if is_guest { ranks.0 >= ranks.1 } else { ranks.0 > ranks.1 };
            if !stands || self.replica.series().is_none_or(|series| theirs.game > series.game) {
                return;
            }
            let mut shared_study = SharedStudy::new(theirs, record.clone());
            shared_study.agree(record, &heard.tallies, self.run);
            // Both began one at the same time.
            if let Some(other) = self.study_sync.shared_study.take().filter(|_| ranks.0 == ranks.1)
            {
                shared_study.is_open = other.is_open;
                if other.record().start() == record.start() {
                    shared_study.amend(Seat::Guest, self.run, additions(record, other.record()));
                    shared_study.saved_copy = other.saved_copy;
                }
            }
            self.study_sync.replace(Some(shared_study));
        }
        self.study_sync.followed = Some((heard.run, heard.serial));
        let is_agreed =
            |shared_study: &SharedStudy| shared_study.has_agreed(record, &heard.tallies);
        if !self.study_sync.shared_study.as_ref().is_some_and(is_agreed)
            && let Some(shared_study) = self.study_sync.change()
        {
            shared_study.agree(record, &heard.tallies, self.run);
        }
    }
}
