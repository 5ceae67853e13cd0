//! The one list of actions that both players agree on. The host puts them in order; each side
//! checks every entry with its own rules.

use serde::{Deserialize, Serialize};

use super::{RoomAction, Seat, Series, Terms, Token};
use janggi_table::Denial;

/// About fifty games of the greatest length.
const MAX_ENTRIES: usize = 20_000;

/// Why a peer's message changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    Oversized,
    Garbled,
    /// Replayed, or not one for this stage.
    Unexpected,
    /// Against the rules, or out of turn.
    Illegal,
    /// It contradicts what was agreed, or puts words in this player's mouth.
    Rewritten,
    /// More changes to a shared study than a person could make.
    TooFast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedAction {
    pub by: Seat,
    /// How many entries its author had agreed to.
    pub seen: usize,
    pub game: usize,
    pub ply: usize,
    #[serde(rename = "deed")]
    pub action: RoomAction,
    /// Only its author can make or check it, and so can trust an own entry that a crash erased.
    #[serde(rename = "seal")]
    pub mac: Token,
}

impl LoggedAction {
    fn apply_to(&self, series: &mut Series) -> Result<(), Denial> {
        series.apply(self.by, (self.game, self.ply), self.action)
    }

    fn summary(&self) -> String {
        format!("{} {} {} {} {}", self.by.name(), self.seen, self.game, self.ply, self.action)
    }
}

#[derive(Clone, Debug)]
pub struct ActionLog {
    seat: Seat,
    token: Token,
    terms: Terms,
    /// How many entries there were when this player was given the seat. Another token made their
    /// MACs.
    inherited: usize,
    entries: Vec<LoggedAction>,
    /// Of each prefix of the entries, the empty one first.
    digests: Vec<Token>,
    /// This player's actions that the host has yet to put in order.
    pending: Vec<LoggedAction>,
    /// This player's actions that gave way to earlier ones, which this device had lost.
    undone: Vec<LoggedAction>,
    agreed: Series,
}

impl ActionLog {
    pub fn new(seat: Seat, token: Token, terms: Terms, inherited: usize) -> ActionLog {
        let (entries, pending, undone) = Default::default();
        ActionLog {
            seat,
            token,
            terms,
            inherited,
            entries,
            digests: vec![Token(0)],
            pending,
            undone,
            agreed: Series::new(terms),
        }
    }

    /// From storage, which is checked like a peer.
    pub fn restore(
        mut self,
        entries: &[LoggedAction],
        pending: &[LoggedAction],
    ) -> Result<ActionLog, Violation> {
        self.extend(entries)?;
        self.pending = pending.to_vec();
        Ok(self)
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn entries(&self) -> &[LoggedAction] {
        &self.entries
    }

    pub fn pending(&self) -> &[LoggedAction] {
        &self.pending
    }

    pub fn digest(&self, count: usize) -> Option<Token> {
        self.digests.get(count).copied()
    }

    pub fn whole_digest(&self) -> Token {
        self.digests[self.entries.len()]
    }

    /// What shows the host, on any of its devices, that it once held exactly these entries.
    pub fn log_mac(&self) -> Token {
        self.token.derive(&format!("stamp {}", self.whole_digest()))
    }

    /// This player's latest action.
    pub fn last_own(&self) -> Option<&LoggedAction> {
        self.pending.last().or_else(|| self.entries.iter().rfind(|entry| entry.by == self.seat))
    }

    /// Those of a seat's actions that are not in order here, given that they were pending when it
    /// had `have` entries. None of them, if it has since done something else in their place.
    pub fn unordered<'a>(
        &self,
        seat: Seat,
        have: usize,
        pending: &'a [LoggedAction],
    ) -> &'a [LoggedAction] {
        let since: Vec<LoggedAction> =
            self.entries[have..].iter().filter(|entry| entry.by == seat).copied().collect();
        pending.strip_prefix(&since[..]).unwrap_or_default()
    }

    pub fn count_by(&self, seat: Seat) -> usize {
        self.entries.iter().filter(|entry| entry.by == seat).count()
    }

    /// What the player sees: the agreed entries, then their own pending ones.
    pub fn view(&self) -> Series {
        let mut view = self.agreed.clone();
        for entry in &self.pending {
            // One that crossed with the host's action is void.
            entry.apply_to(&mut view).ok();
        }
        view
    }

    /// The action is pending until the host puts it in order.
    pub fn act(&mut self, action: RoomAction) -> Result<(), Denial> {
        let (mut view, seen) = (self.view(), self.entries.len());
        if seen + self.pending.len() >= MAX_ENTRIES {
            return Err(Denial::NotNow);
        }
        let mut entry = LoggedAction {
            by: self.seat,
            seen,
            game: view.game,
            ply: view.ply(),
            action,
            mac: Token(0),
        };
        entry.apply_to(&mut view)?;
        entry.mac = self.mac(&entry, self.count_by(self.seat) + self.pending.len());
        self.pending.push(entry);
        Ok(())
    }

    /// Takes over pending actions that this seat made on another device, if they bear its MACs.
    pub fn adopt(&mut self, pending: &[LoggedAction]) {
        let has_own_mac = |(number, entry): (usize, &LoggedAction)| {
            entry.seen <= self.entries.len() && entry.mac == self.mac(entry, number)
        };
        if pending.starts_with(&self.pending)
            && (self.count_by(self.seat)..).zip(pending).all(has_own_mac)
        {
            self.pending = pending.to_vec();
        }
    }

    /// For the host alone.
    pub fn order_pending(&mut self) {
        while let Some(&entry) = self.pending.first() {
            if self.push(entry).is_err() {
                self.undone.append(&mut self.pending);
            }
        }
    }

    /// The same action log with other entries after the first `kept`.
    pub fn branched(&self, kept: usize, entries: &[LoggedAction]) -> Result<ActionLog, Violation> {
        let mut branch = ActionLog::new(self.seat, self.token, self.terms, self.inherited);
        branch.extend(&[&self.entries[..kept], entries].concat())?;
        let dropped = self.entries[kept..].iter().chain(&self.pending);
        branch.undone = dropped.filter(|entry| entry.by == self.seat).copied().collect();
        Ok(branch)
    }

    /// Repeats an undone resignation, which holds in any position. Returns whether an action is
    /// lost.
    pub fn settle_undone(&mut self) -> bool {
        let mut is_lost = false;
        for undone in std::mem::take(&mut self.undone) {
            let gist = |entry: &LoggedAction| (entry.by, entry.game, entry.ply, entry.action);
            if undone.action == RoomAction::Resign && undone.game == self.view().game {
                self.act(RoomAction::Resign).ok();
            } else {
                is_lost |= self.entries.iter().all(|entry| gist(entry) != gist(&undone));
            }
        }
        is_lost
    }

    /// Adds all of the entries or none.
    pub fn extend(&mut self, entries: &[LoggedAction]) -> Result<(), Violation> {
        if entries.is_empty() {
            return Ok(());
        }
        let mut trial = self.clone();
        entries.iter().try_for_each(|&entry| trial.push(entry))?;
        *self = trial;
        Ok(())
    }

    fn push(&mut self, entry: LoggedAction) -> Result<(), Violation> {
        let count = self.entries.len();
        if count >= 2 * MAX_ENTRIES {
            return Err(Violation::Oversized);
        }
        let is_own = entry.by == self.seat;
        let is_forged = || entry.mac != self.mac(&entry, self.count_by(self.seat));
        if entry.seen > count || is_own && count >= self.inherited && is_forged() {
            return Err(Violation::Rewritten);
        }
        if entry.apply_to(&mut self.agreed).is_err() && !self.was_overtaken(&entry) {
            return Err(Violation::Illegal);
        }
        if is_own && self.pending.first() == Some(&entry) {
            self.pending.remove(0);
        } else if is_own {
            self.undone.append(&mut self.pending);
        }
        self.digests.push(self.digests[count].derive(&entry.summary()));
        self.entries.push(entry);
        Ok(())
    }

    /// Whether a guest's action was allowed on the guest's screen, before the host's came in.
    fn was_overtaken(&self, late: &LoggedAction) -> bool {
        let mut screen = Series::new(self.terms);
        for (index, entry) in self.entries.iter().enumerate() {
            if index < late.seen || entry.by == Seat::Guest {
                entry.apply_to(&mut screen).ok();
            }
        }
        late.by == Seat::Guest && late.apply_to(&mut screen).is_ok()
    }

    fn mac(&self, entry: &LoggedAction, number: usize) -> Token {
        self.token.derive(&format!(
            "seal {} {number} {}",
            self.digests[entry.seen],
            entry.summary()
        ))
    }
}
