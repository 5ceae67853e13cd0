//! What the two ends of one tunnel have told each other about the shared study.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::feed::MAX_EDITS;
use super::{Content, Cursor, Feed, Heading, MAX_TALLIES, Numbered, Review, Tally};
use crate::RateLimit;
use crate::json::json;
use crate::{Seat, Token, Violation};
use janggi_records::Record;

/// Both in `Report::cost`. The reader's allows for all that can pile up while a phone sleeps.
const SENDING: RateLimit = RateLimit::new(60, 15);
const READING: RateLimit = RateLimit::new(600, 30);
/// A report takes no more edits once they come to this many bytes.
const BATCH: usize = 256 * 1024;

/// One side's state, with the record only as far as this tunnel has not carried it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// Names one run of the program, in which `serial` only grows.
    run: Token,
    serial: u64,
    study: Option<Heading>,
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Content>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tallies: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Numbered>,
    cursor: Cursor,
    open: bool,
}

impl Report {
    /// A measure of the work that it gives its reader.
    fn cost(&self) -> usize {
        let content = match &self.content {
            None => 0,
            Some(Content::Whole(_)) => MAX_EDITS,
            Some(Content::Edits(edits)) => edits.len(),
        };
        1 + (content + self.edits.len()) / 10
    }
}

/// The other side's state, as of its last report.
#[derive(Clone)]
pub struct Heard {
    pub run: Token,
    pub serial: u64,
    pub study: Option<Heading>,
    /// A guest sends it only to a host that lacks the study.
    pub record: Option<Arc<Record>>,
    pub tallies: Vec<Tally>,
    pub cursor: Cursor,
    pub is_open: bool,
}

pub struct Exchange {
    pub heard: Option<Heard>,
    incoming: Feed,
    outgoing: Feed,
    /// The serial of the last report, and the study that `outgoing` is of.
    sent: Option<(u64, Option<Heading>)>,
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
        review: Option<&Review>,
        (seat, is_seated): (Seat, bool),
        (run, serial): (Token, u64),
        now: Duration,
    ) -> Option<Report> {
        let is_of_interest = review.is_some() || self.heard.is_some();
        if !is_of_interest || !self.sending.allows(now) {
            return None;
        }
        let study = review.map(|review| review.heading);
        let earlier = self.sent.replace((serial, study));
        if earlier.is_none_or(|(_, earlier)| earlier != study) {
            (self.outgoing, self.last_edit) = (Feed::default(), None);
        }
        let mut report = Report { run, serial, study, ..Report::default() };
        if let Some(review) = review {
            let theirs = self.heard.as_ref().map(|heard| heard.study);
            let is_wanted =
                theirs.is_some_and(|it| it.map(Heading::rank) < study.map(Heading::rank));
            if seat == Seat::Host || is_wanted {
                report.content = self.outgoing.write(&review.agreed.0);
                report.tallies = review.tallies.clone();
            } else if is_seated && theirs == Some(study) {
                report.edits = self.unsent_edits(&review.pending);
            }
            (report.cursor, report.open) = (review.cursor.clone(), review.is_open == Some(true));
        }
        let is_news = earlier != self.sent || report.content.is_some() || !report.edits.is_empty();
        is_news.then(|| {
            self.sending.spend(report.cost(), now);
            report
        })
    }

    fn unsent_edits(&mut self, pending: &[Numbered]) -> Vec<Numbered> {
        let name = |edit: &Numbered| (edit.author, edit.number);
        let last_sent = pending.iter().rposition(|edit| Some(name(edit)) == self.last_edit);
        let mut bytes = 0;
        let fits = |edit: &&Numbered| {
            let is_below = bytes < BATCH;
            bytes += json(edit).len();
            is_below
        };
        let unsent = pending[last_sent.map_or(0, |index| index + 1)..].iter();
        let batch: Vec<Numbered> = unsent.take(MAX_EDITS).take_while(fits).cloned().collect();
        self.last_edit = batch.last().map(name).or(self.last_edit);
        batch
    }

    /// Gives the report's edits. After a violation this tunnel's reports are ignored.
    pub fn read(&mut self, report: Report, now: Duration) -> Result<Vec<Numbered>, Violation> {
        if std::mem::replace(&mut self.is_deaf, true) {
            return Ok(Vec::new());
        } else if !self.reading.allows(now) {
            return Err(Violation::TooFast);
        } else if report.edits.len() > MAX_EDITS || report.tallies.len() > MAX_TALLIES {
            return Err(Violation::Oversized);
        }
        self.reading.spend(report.cost(), now);
        let Report { run, serial, study, content, tallies, edits, cursor, open } = report;
        if self.heard.as_ref().is_some_and(|heard| heard.study != study) {
            self.incoming = Feed::default();
        }
        if let Some(content) = content {
            self.incoming.read(content)?;
        }
        let record = self.incoming.record().cloned();
        self.heard = Some(Heard { run, serial, study, record, tallies, cursor, is_open: open });
        self.is_deaf = false;
        Ok(edits)
    }
}
