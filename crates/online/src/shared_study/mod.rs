//! The study that two friends share. The host's copy is the agreed one: it takes the guest's edits
//! in the order they come. The guest sees that copy with its own unconfirmed edits on top.

mod compare;
mod exchange;
mod feed;
mod forms;
mod merge;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Seat, Token, Violation};
pub use exchange::{Exchange, PeerStudy, StudyReport};
pub use feed::{Feed, RecordUpdate};
pub use forms::{MovePath, Packed};
use janggi_records::{Cause, Record};
use janggi_rules::Move;
pub use merge::{Amendment, ApplyError, additions};

/// Of a guest's edits that wait for the host.
pub const MAX_PENDING: usize = 2000;
/// Of authors whose edits are counted. The one who edited longest ago is forgotten first.
const MAX_TALLIES: usize = 64;
/// So many of the latest authors are sure not to have been forgotten.
const RECENT_TALLIES: usize = 16;

/// Tells one shared study from another. That of the later game, and then the later round, stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyVersion {
    /// The room's game that it follows.
    pub game: usize,
    pub round: u32,
    pub id: Token,
}

impl StudyVersion {
    pub fn rank(self) -> (usize, u32) {
        (self.game, self.round)
    }
}

/// The place that both look at. The greater stands, so whoever stepped last leads.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SharedCursor {
    pub clock: u32,
    pub line: MovePath,
}

/// An author is one run of the program, so that a lost save cannot give two edits one number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbered {
    author: Token,
    number: u32,
    amendment: Amendment,
}

/// The numbers of an author's last edit that the host took, and of the last that came to nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AuthorTally {
    author: Token,
    taken: u32,
    refused: u32,
    kept: u32,
}

fn tally_of(tallies: &[AuthorTally], author: Token) -> AuthorTally {
    let known = tallies.iter().find(|tally| tally.author == author);
    known.copied().unwrap_or(AuthorTally { author, ..AuthorTally::default() })
}

/// The entry among this device's own games that holds the study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedCopy {
    pub file: String,
    /// Of the record that was last put there.
    pub digest: Token,
}

/// What became of one of this player's edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditConflict {
    /// With the friend's edits, it would have gone past a limit.
    Refused,
    LineKept,
}

/// All of it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedStudy {
    #[serde(rename = "heading")]
    pub(super) version: StudyVersion,
    agreed: Packed,
    /// The latest author last.
    tallies: Vec<AuthorTally>,
    pending: Vec<Numbered>,
    pub(super) cursor: SharedCursor,
    /// Whether this player is looking at it; absent until the player first has.
    pub(super) is_open: Option<bool>,
    #[serde(rename = "shelving")]
    pub(super) saved_copy: Option<SavedCopy>,
    /// The agreed record with the pending edits, while there are any.
    #[serde(skip)]
    view: Option<Arc<Record>>,
    /// Of this run's last edit. The host's tally of it can go back, after a crash.
    #[serde(skip)]
    last_number: u32,
    /// Until the player is told.
    #[serde(skip)]
    pub(super) conflicts: Vec<EditConflict>,
}

impl SharedStudy {
    pub(super) fn new(version: StudyVersion, record: Arc<Record>) -> SharedStudy {
        SharedStudy {
            version,
            agreed: Packed(record),
            tallies: Vec::new(),
            pending: Vec::new(),
            cursor: SharedCursor::default(),
            is_open: None,
            saved_copy: None,
            view: None,
            last_number: 0,
            conflicts: Vec::new(),
        }
    }

    /// As the player sees it.
    pub(super) fn record(&self) -> &Arc<Record> {
        self.view.as_ref().unwrap_or(&self.agreed.0)
    }

    pub(super) fn pending_count(&self) -> usize {
        self.pending.len()
    }

    /// Grows with each edit and step that this copy holds.
    pub(super) fn progress(&self) -> u64 {
        let taken: u64 = self.tallies.iter().map(|tally| u64::from(tally.taken)).sum();
        taken + self.pending.len() as u64 + u64::from(self.cursor.clock)
    }

    pub(super) fn look(&mut self, place: &[Move]) {
        let clock = self.cursor.clock.saturating_add(1);
        self.cursor = SharedCursor { clock, line: MovePath(place.to_vec()) };
    }

    /// This player's own.
    pub(super) fn amend(&mut self, seat: Seat, author: Token, amendments: Vec<Amendment>) {
        let mut record = Record::clone(self.record());
        let last_pending = self.pending.iter().rfind(|edit| edit.author == author);
        let known = last_pending.map_or(tally_of(&self.tallies, author).taken, |it| it.number);
        let mut number = known.max(self.last_number);
        for amendment in amendments {
            match amendment.apply(&mut record) {
                Err(ApplyError::LineKept) => self.conflicts.push(EditConflict::LineKept),
                Err(ApplyError::Refused(_)) => self.conflicts.push(EditConflict::Refused),
                Ok(()) => {
                    number = number.saturating_add(1);
                    if seat == Seat::Host {
                        self.count(AuthorTally { author, taken: number, ..AuthorTally::default() });
                    } else {
                        self.pending.push(Numbered { author, number, amendment });
                    }
                }
            }
        }
        self.last_number = number;
        if seat == Seat::Host {
            self.agreed = Packed(Arc::new(record));
        } else {
            self.view = Some(Arc::new(record));
        }
    }

    fn count(&mut self, tally: AuthorTally) {
        self.tallies.retain(|other| other.author != tally.author);
        self.tallies.push(tally);
        self.tallies.drain(..self.tallies.len().saturating_sub(MAX_TALLIES));
    }

    /// For the host: the guest's edits, each only once. One that fails changes nothing.
    pub(super) fn take_edits(&mut self, edits: &[Numbered]) -> Result<(), Violation> {
        let (mut record, mut result) = (Record::clone(&self.agreed.0), Ok(()));
        for Numbered { author, number, amendment } in edits {
            let mut tally = tally_of(&self.tallies, *author);
            if *number <= std::mem::replace(&mut tally.taken, *number) {
                continue;
            }
            match amendment.apply(&mut record) {
                Ok(()) => {}
                Err(ApplyError::LineKept) => tally.kept = *number,
                Err(ApplyError::Refused(cause)) => {
                    tally.refused = *number;
                    if matches!(cause, Cause::Refused(_) | Cause::Unreadable) {
                        result = Err(Violation::Illegal);
                    }
                }
            }
            self.count(tally);
        }
        self.agreed = Packed(Arc::new(record));
        result
    }

    pub(super) fn has_agreed(&self, record: &Arc<Record>, tallies: &[AuthorTally]) -> bool {
        self.tallies == tallies && self.agreed.0 == *record
    }

    /// Takes the other side's copy of this study as the agreed one. `author` is this run.
    pub(super) fn agree(&mut self, record: &Arc<Record>, tallies: &[AuthorTally], author: Token) {
        let is_lost = |own: &AuthorTally| tally_of(tallies, own.author).taken < own.taken;
        let has_lost_edits = self.tallies.iter().rev().take(RECENT_TALLIES).any(is_lost);
        for edit in &self.pending {
            let tally = tally_of(tallies, edit.author);
            self.conflicts.extend((tally.refused == edit.number).then_some(EditConflict::Refused));
            self.conflicts.extend((tally.kept == edit.number).then_some(EditConflict::LineKept));
        }
        self.pending.retain(|edit| edit.number > tally_of(tallies, edit.author).taken);
        self.tallies = tallies.to_vec();
        let earlier = std::mem::replace(&mut self.agreed, Packed(record.clone()));
        self.replay_pending();
        // A host that crashed, or changed device, gets back what it had confirmed.
        if has_lost_edits && earlier.0.start() == record.start() {
            self.amend(Seat::Guest, author, additions(record, &earlier.0));
        }
    }

    /// Call it after loading.
    pub(super) fn replay_pending(&mut self) {
        self.view = (!self.pending.is_empty()).then(|| {
            let mut record = Record::clone(&self.agreed.0);
            for edit in &self.pending {
                // The host has the last word on one that fails here.
                edit.amendment.apply(&mut record).ok();
            }
            Arc::new(record)
        });
    }
}
