//! What the two ends of one tunnel have told each other about the shared study.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::feed::MAX_EDITS;
use super::{
    AuthorTally, Feed, MAX_TALLIES, Numbered, RecordUpdate, SharedCursor, SharedStudy, StudyVersion,
};
use crate::RateLimit;
use crate::clock::Clock;
use crate::json::to_text;
use crate::{Seat, Token, Violation};
use janggi_records::Record;

/// Both in `StudyReport::cost`. The reader's allows for all that can pile up while a phone sleeps.
const SENDING: RateLimit = RateLimit::new(60, 15);
const READING: RateLimit = RateLimit::new(600, 30);
/// A report takes no more edits once they come to this many bytes.
const BATCH: usize = 256 * 1024;

/// One side's state, with the record only as far as this tunnel has not carried it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudyReport {
    /// Names one run of the program, in which `serial` only grows.
    run: Token,
    serial: u64,
    study: Option<StudyVersion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<RecordUpdate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tallies: Vec<AuthorTally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Numbered>,
    cursor: SharedCursor,
    open: bool,
}

impl StudyReport {
    /// A measure of the work that it gives its reader.
    fn cost(&self) -> usize {
        let content = match &self.content {
            None => 0,
            Some(RecordUpdate::Whole(_)) => MAX_EDITS,
            Some(RecordUpdate::Edits(edits)) => edits.len(),
        };
        1 + (content + self.edits.len()) / 10
    }
}

/// The other side's state, as of its last report.
#[derive(Clone)]
pub struct PeerStudy {
    pub run: Token,
    pub serial: u64,
    pub study: Option<StudyVersion>,
    /// A guest sends it only to a host that lacks the study.
    pub record: Option<Arc<Record>>,
    pub tallies: Vec<AuthorTally>,
    pub cursor: SharedCursor,
    pub is_open: bool,
}

pub struct Exchange {
    pub heard: Option<PeerStudy>,
    incoming: Feed,
    outgoing: Feed,
    /// The serial of the last report, and the study that `outgoing` is of.
    sent: Option<(u64, Option<StudyVersion>)>,
    last_edit: Option<(Token, u32)>,
    /// After a report that could not be taken in, those that build on it cannot be either.
    is_deaf: bool,
    sending: RateLimit,
    reading: RateLimit,
}

impl Default for Exchange {
    fn default() -> Exchange {
        Exchange {
            heard: None,
            incoming: Feed::default(),
            outgoing: Feed::default(),
            sent: None,
            last_edit: None,
            is_deaf: false,
            sending: SENDING,
            reading: READING,
        }
    }
}

impl Exchange {
    /// The next report, unless the last one said it all or the reader has had enough for now.
    /// `is_seated` is whether the host has bound the guest's seat, and so will take its edits.
    pub fn write(
        &mut self,
        shared_study: Option<&SharedStudy>,
        (seat, is_seated): (Seat, bool),
        (run, serial): (Token, u64),
        clock: &Clock,
    ) -> Option<StudyReport> {
        let is_of_interest = shared_study.is_some() || self.heard.is_some();
        if !is_of_interest || !clock.has_reached(self.sending.ready_at()) {
            return None;
        }
        let study = shared_study.map(|shared_study| shared_study.version);
        let earlier = self.sent.replace((serial, study));
        if earlier.is_none_or(|(_, earlier)| earlier != study) {
            (self.outgoing, self.last_edit) = (Feed::default(), None);
        }
        let mut report = StudyReport { run, serial, study, ..StudyReport::default() };
        if let Some(shared_study) = shared_study {
            let theirs = self.heard.as_ref().map(|heard| heard.study);
            let is_wanted =
                theirs.is_some_and(|it| it.map(StudyVersion::rank) < study.map(StudyVersion::rank));
            if seat == Seat::Host || is_wanted {
                report.content = self.outgoing.write(&shared_study.agreed.0);
                report.tallies = shared_study.tallies.clone();
            } else if is_seated && theirs == Some(study) {
                report.edits = self.unsent_edits(&shared_study.pending);
            }
            (report.cursor, report.open) =
                (shared_study.cursor.clone(), shared_study.is_open == Some(true));
        }
        let is_news = earlier != self.sent || report.content.is_some() || !report.edits.is_empty();
        is_news.then(|| {
            self.sending.spend(report.cost(), clock.now);
            report
        })
    }

    fn unsent_edits(&mut self, pending: &[Numbered]) -> Vec<Numbered> {
        let name = |edit: &Numbered| (edit.author, edit.number);
        let last_sent = pending.iter().rposition(|edit| Some(name(edit)) == self.last_edit);
        let mut bytes = 0;
        let fits = |edit: &&Numbered| {
            let is_below = bytes < BATCH;
            bytes += to_text(edit).len();
            is_below
        };
        let unsent = pending[last_sent.map_or(0, |index| index + 1)..].iter();
        let batch: Vec<Numbered> = unsent.take(MAX_EDITS).take_while(fits).cloned().collect();
        self.last_edit = batch.last().map(name).or(self.last_edit);
        batch
    }

    /// Gives the report's edits. After a violation this tunnel's reports are ignored.
    pub fn read(&mut self, report: StudyReport, now: Duration) -> Result<Vec<Numbered>, Violation> {
        if std::mem::replace(&mut self.is_deaf, true) {
            return Ok(Vec::new());
        } else if !self.reading.allows(now) {
            return Err(Violation::TooFast);
        } else if report.edits.len() > MAX_EDITS || report.tallies.len() > MAX_TALLIES {
            return Err(Violation::Oversized);
        }
        self.reading.spend(report.cost(), now);
        let StudyReport { run, serial, study, content, tallies, edits, cursor, open } = report;
        if self.heard.as_ref().is_some_and(|heard| heard.study != study) {
            self.incoming = Feed::default();
        }
        if let Some(content) = content {
            self.incoming.read(content)?;
        }
        let record = self.incoming.record().cloned();
        self.heard = Some(PeerStudy { run, serial, study, record, tallies, cursor, is_open: open });
        self.is_deaf = false;
        Ok(edits)
    }
}
