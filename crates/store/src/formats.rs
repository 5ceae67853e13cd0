//! What each key holds, and how a write merges into it.

use crate::game::{self, DateOf, Merged, StoredGame};
use crate::recent::{self, Recent};
use crate::storage::{Bytes, LIBRARY};
use crate::{Progress, Settings, editor, progress, room, settings};
use janggi_library::{SharedStarts, StudySet, Unreadable, Volume};

/// The settings as they were last migrated. Release 0.1.0 writes all of them at each change, and
/// only this tells which one the player has changed.
pub const OLD_SETTINGS: &str = "old-settings.json";
/// A key with this prefix exists while a window imports files.
pub const IMPORTING: &str = "importing-";
pub const SET_PREFIX: &str = "set-";
pub const SET_SUFFIX: &str = ".set";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Settings,
    Progress,
    Editor,
    Room,
    SharedStudy,
    Game(u64),
    Volume,
    Set,
    Recent,
    /// For this device alone, and no loss if it is damaged.
    Bookkeeping,
}

impl Kind {
    /// `None` for any other file that is in the folder.
    pub(crate) fn of(key: &str) -> Option<Kind> {
        let is_plain = |name: &str| name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
        let is = |prefix, suffix| {
            key.strip_prefix(prefix).and_then(|it| it.strip_suffix(suffix)).is_some_and(is_plain)
        };
        Some(match key {
            settings::KEY => Kind::Settings,
            progress::KEY => Kind::Progress,
            editor::KEY => Kind::Editor,
            recent::KEY => Kind::Recent,
            _ if is(room::PREFIX, ".json") => Kind::Room,
            _ if is(room::STUDY_PREFIX, ".json") => Kind::SharedStudy,
            _ if is(LIBRARY, ".games") => Kind::Volume,
            _ if is(SET_PREFIX, SET_SUFFIX) => Kind::Set,
            _ if is(IMPORTING, ".json") || key == OLD_SETTINGS => Kind::Bookkeeping,
            _ => Kind::Game(game::id_of(key)?),
        })
    }

    pub(crate) fn check(self, bytes: &[u8]) -> Result<(), Unreadable> {
        match self {
            Kind::Settings => Settings::decode(bytes).map(drop),
            Kind::Progress => Progress::decode(bytes).map(drop),
            Kind::Editor => editor::decode(bytes).map(drop),
            Kind::Room => room::check(bytes),
            Kind::SharedStudy => room::decode_study(bytes).map(drop),
            Kind::Game(id) => StoredGame::decode(id, bytes).map(drop),
            Kind::Volume => Volume::decode(bytes, &mut SharedStarts::default()).map(drop),
            Kind::Set => StudySet::check(bytes),
            Kind::Recent => Recent::decode(bytes).map(drop),
            Kind::Bookkeeping => Ok(()),
        }
    }
}

/// Merging the same value again changes nothing. Only what is stored can be unreadable.
pub fn merge(
    key: &str,
    stored: &Bytes,
    incoming: &Bytes,
    date: DateOf,
) -> Result<Merged, Unreadable> {
    let value = match Kind::of(key) {
        Some(Kind::Game(id)) => return game::merge(id, stored, incoming, date),
        Some(Kind::Settings) => settings::merge(stored, incoming)?,
        Some(Kind::Progress) => progress::merge(stored, incoming)?,
        Some(Kind::Room) => room::merge(stored, incoming)?,
        Some(Kind::Set) => merge_sets(stored, incoming)?,
        _ => incoming.clone(),
    };
    Ok(Merged::Value(value))
}

fn merge_sets(stored: &[u8], incoming: &[u8]) -> Result<Bytes, Unreadable> {
    let mut set = StudySet::decode(stored)?;
    set.merge(StudySet::decode(incoming)?);
    Ok(set.encode().into())
}
