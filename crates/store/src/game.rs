//! An own game or a study, as it is stored, and merging two copies of one.

use serde::{Deserialize, Serialize};

use crate::json;
use crate::play::StoredPlay;
use crate::storage::{Bytes, GAMES};
use crate::version::Version;
use janggi_activity::{Activity, GameState, OwnGame};
use janggi_library::encoding::{self, decode_game, encode_game};
use janggi_library::{
    Facet, Facets, LibraryEntry, SavedEntry, SharedStarts, Unreadable, fingerprint,
};
use janggi_online::Token;
use janggi_records::{Record, tag};

/// Gives the local date of a time, as a record's tag has it.
pub type DateOf = fn(u64) -> String;

#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub id: u64,
    /// When an own game was last played, or a study last changed, in seconds since 1970.
    pub saved: u64,
    /// Absent for a study.
    pub play: Option<GameState>,
    /// A study's record. An own game has one once it has been annotated.
    pub notes: Option<Record>,
    pub(crate) version: Version,
}

/// Whether Continue can lead to a game. It prefers the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Resumable {
    No,
    /// The player has made no move in it.
    Unbegun,
    Begun,
}

/// What is stored in front of the game's `LibraryEntry`.
#[derive(Serialize, Deserialize)]
pub struct Header<'a> {
    pub version: Version,
    pub saved: u64,
    pub resumable: Resumable,
    pub fingerprint: u64,
    has_notes: bool,
    /// Whether the record's first tag is a date that was put there for searching and exporting.
    is_dated: bool,
    /// A `StoredPlay`.
    pub play: Option<&'a str>,
}

/// What comes of writing to a key that holds something.
pub enum Merged {
    Value(Bytes),
    /// Neither copy of a game has all of the other, so the incoming one goes to this key.
    Apart(String),
}

pub fn key(id: u64) -> String {
    format!("{GAMES}{id:016x}.game")
}

pub fn id_of(key: &str) -> Option<u64> {
    let id = u64::from_str_radix(key.strip_prefix(GAMES)?.strip_suffix(".game")?, 16).ok();
    id.filter(|&id| self::key(id) == key)
}

/// The same on every device.
pub fn id_from(text: &str) -> u64 {
    Token::of_bytes(text.as_bytes()).0 as u64
}

/// How a shared study names its copy in My games.
pub fn study_name(id: u64) -> String {
    format!("study-{id:016x}.json")
}

pub fn study_id(name: &str) -> Option<u64> {
    u64::from_str_radix(name.strip_prefix("study-")?.strip_suffix(".json")?, 16).ok()
}

pub fn header(bytes: &[u8]) -> Result<Header<'_>, Unreadable> {
    encoding::decode(bytes)
}

/// For the catalog. It replays no move.
pub fn listed(id: u64, bytes: Bytes, starts: &mut SharedStarts) -> Result<SavedEntry, Unreadable> {
    let (Header { saved, fingerprint, play, .. }, mut entry) = decode_game(&bytes, starts)?;
    entry.id = id;
    Ok(SavedEntry { entry: entry.into(), saved, fingerprint, is_played: play.is_some(), bytes })
}

impl StoredGame {
    pub(crate) fn new(id: u64) -> StoredGame {
        StoredGame { id, saved: 0, play: None, notes: None, version: Version::default() }
    }

    pub fn decode(id: u64, bytes: &[u8]) -> Result<StoredGame, Unreadable> {
        let (header, entry): (Header, _) = decode_game(bytes, &mut SharedStarts::default())?;
        let state = |play| serde_json::from_str(play).ok().and_then(StoredPlay::into_state);
        let play = header.play.map(|play| state(play).ok_or(Unreadable::Damaged)).transpose()?;
        let mut record = entry.record()?;
        record.tags.drain(..record.tags.len().min(header.is_dated.into()));
        let notes = (header.has_notes || play.is_none()).then_some(record);
        Ok(StoredGame { id, saved: header.saved, play, notes, version: header.version })
    }

    pub(crate) fn encode(&self, date: DateOf) -> Bytes {
        let mut record = self.record();
        let is_dated = self.play.is_some() && record.tag(tag::DATE).is_none();
        record.tags.splice(..0, is_dated.then(|| (tag::DATE.to_owned(), date(self.saved))));
        let mut entry = LibraryEntry::new(self.id, &record, &mut SharedStarts::default());
        entry.facets = entry.facets | self.play.iter().flat_map(facet).collect::<Facets>();
        let play = self.play.as_ref().map(|state| json::text(&StoredPlay::new(state)));
        let header = Header {
            version: self.version.clone(),
            saved: self.saved,
            resumable: self.resumable(),
            fingerprint: fingerprint(&record),
            has_notes: self.notes.is_some(),
            is_dated,
            play: play.as_deref(),
        };
        encode_game(&header, &entry).into()
    }

    pub fn record(&self) -> Record {
        let played = || self.play.as_ref().map(GameState::record);
        self.notes.clone().or_else(played).unwrap_or_else(|| Record::new(Default::default()))
    }

    pub(crate) fn resumable(&self) -> Resumable {
        match self.play.as_ref().filter(|state| state.can_continue()) {
            None => Resumable::No,
            Some(state) if state.moves_by_people().is_empty() => Resumable::Unbegun,
            Some(_) => Resumable::Begun,
        }
    }

    /// Whether it is stored with exactly this state.
    pub fn stands_at(&self, state: &GameState) -> bool {
        self.play.as_ref().map(StoredPlay::new) == Some(StoredPlay::new(state))
    }

    /// Whether it has those moves and more.
    pub fn is_ahead_of(&self, state: &GameState) -> bool {
        let own = self.play.as_ref().map_or(&[][..], |own| own.table.game().moves());
        own.strip_prefix(state.table.game().moves()).is_some_and(|more| !more.is_empty())
    }

    pub fn is_same_version(&self, other: &StoredGame) -> bool {
        self.version == other.version
    }

    /// `None` for a study, and for a game that is played in a room.
    pub fn resume(&self) -> Option<Activity> {
        let state = self.play.clone().filter(|state| state.players.are_on_this_device())?;
        Some(Activity::resume(self.id, state))
    }

    pub fn review(&self) -> Activity {
        let (saved, notes) = (Some(self.saved), self.notes.clone());
        let own = self.play.clone().map(|state| OwnGame { state, saved, notes });
        own.map_or_else(|| Activity::study(&self.record()), Activity::review).kept_as(self.id)
    }

    /// The notes stay, with the game as their main line.
    pub(crate) fn set_play(&mut self, state: &GameState) {
        let has_gone_on = self.play.as_ref().is_none_or(|it| it.table.game() != state.table.game());
        if let Some(notes) = self.notes.as_mut().filter(|_| has_gone_on) {
            state.update_notes(notes);
        }
        self.play = Some(state.clone());
    }

    /// Whether the other's game is this one at the same or an earlier point.
    fn has_play_of(&self, other: &StoredGame) -> bool {
        let (Some(own), Some(other)) = (&self.play, &other.play) else {
            return other.play.is_none();
        };
        let (game, earlier) = (own.table.game(), other.table.game());
        let is_same_game = game.positions()[0] == earlier.positions()[0];
        match earlier.outcome() {
            Some(_) => game == earlier,
            None => is_same_game && game.moves().starts_with(other.moves_by_people()),
        }
    }

    /// `None` if either would lose a move or a note.
    fn combine(self, other: StoredGame) -> Option<StoredGame> {
        let version = self.version.clone().join(&other.version);
        let is_behind = self.play.as_ref().is_some_and(|state| other.is_ahead_of(state));
        let (played, rest) = match (self.has_play_of(&other), other.has_play_of(&self)) {
            (true, true) if is_behind => (other, self),
            (true, _) => (self, other),
            (false, true) => (other, self),
            (false, false) => return None,
        };
        match (&played.notes, &rest.notes, &played.play) {
            (None, Some(_), Some(state)) => {
                let mut noted = StoredGame { saved: played.saved, version, ..rest };
                noted.set_play(state);
                Some(noted)
            }
            (Some(own), Some(other), _) if own != other => None,
            _ => Some(StoredGame { version, ..played }),
        }
    }
}

/// What an own game's record does not say.
fn facet(state: &GameState) -> Option<Facet> {
    let Some(outcome) = state.table.game().outcome() else { return Some(Facet::Unfinished) };
    let own = state.players.own_side().filter(|_| !state.players.is_retry)?;
    let has_won = outcome.winner? == own;
    Some(if has_won { Facet::PlayerWon } else { Facet::PlayerLost })
}

/// A copy that descends from the other stands. Two that were changed apart are combined if they
/// can be.
pub fn merge(
    id: u64,
    stored: &Bytes,
    incoming: &Bytes,
    date: DateOf,
) -> Result<Merged, Unreadable> {
    let (old, new) = (header(stored)?.version, header(incoming)?.version);
    if new.covers(&old) || old.covers(&new) {
        return Ok(Merged::Value(if new.covers(&old) { incoming } else { stored }.clone()));
    }
    let combined = StoredGame::decode(id, stored)?.combine(StoredGame::decode(id, incoming)?);
    // The same writer's later changes go to the same copy.
    let apart = || Merged::Apart(key(id_from(&format!("{id} {}", new.last_writer()))));
    Ok(combined.map_or_else(apart, |game| Merged::Value(game.encode(date))))
}
