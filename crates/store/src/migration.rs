//! Reading what is stored elsewhere or in an earlier form: release 0.1.0's texts, and the journal.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;

use crate::backup::{self, Entry};
use crate::formats::{Kind, OLD_SETTINGS};
use crate::game::{self, DateOf, StoredGame, study_id};
use crate::play::StoredPlay;
use crate::storage::{Bytes, LOCAL};
use crate::{Settings, json, settings};
use janggi_library::Unreadable;
use janggi_records::Record;

pub const JOURNAL: &str = "local/journal";
const INDEX: &str = "latest.json";
/// The writers in a game's version, for its old file and for that of its notes. Their counter is
/// the time of saving, so what an old window writes later descends from what it wrote before.
const GAME_WRITER: u32 = 0;
const NOTES_WRITER: u32 = 1;

#[derive(Deserialize)]
struct Saved {
    saved: u64,
}

#[derive(Deserialize)]
struct StudyFile {
    saved: u64,
    /// Packed, in base64.
    record: String,
}

fn is_old_game(name: &str) -> bool {
    let is_named = ["game-", "notes-game-", "study-"].iter().any(|it| name.starts_with(it));
    is_named && name.ends_with(".json")
}

/// What a key holds that is to be merged into the store and then removed. `None` for any other.
pub fn leftover_kind(key: &str) -> Option<Kind> {
    let name = key.strip_prefix(LOCAL);
    match name.unwrap_or(key) {
        name if is_old_game(name) => Some(Kind::Game(0)),
        INDEX => Some(Kind::Bookkeeping),
        _ if key == JOURNAL => Some(Kind::Game(0)),
        _ => Kind::of(name?),
    }
}

fn read_study(bytes: &[u8]) -> Result<(u64, Record), Unreadable> {
    let file: StudyFile = json::decode(bytes, 1)?;
    let record = STANDARD.decode(file.record).ok().and_then(|it| janggi_records::unpack(&it).ok());
    Ok((file.saved, record.ok_or(Unreadable::Damaged)?))
}

fn study(id: u64, bytes: &[u8]) -> Result<StoredGame, Unreadable> {
    let (game, (saved, record)) = (StoredGame::new(id), read_study(bytes)?);
    let version = game.version.after(NOTES_WRITER, saved);
    Ok(StoredGame { saved, notes: Some(record), version, ..game })
}

fn own_game(name: &str, bytes: &[u8], notes: Option<&Bytes>) -> Result<StoredGame, Unreadable> {
    let (id, Saved { saved }) = (game::id_from(name), json::decode(bytes, 1)?);
    let state = json::decode::<StoredPlay>(bytes, 1)?.into_state().ok_or(Unreadable::Damaged)?;
    let mut game = notes.and_then(|notes| study(id, notes).ok()).unwrap_or(StoredGame::new(id));
    if let Some(notes) = &mut game.notes {
        // The notes were left as they were when the game went on, or ended.
        let played = state.table.game().moves();
        let is_behind = played.len() > notes.moves().len() || notes.result.is_none();
        if notes.tree.find(played).is_none() || is_behind && played.starts_with(notes.moves()) {
            state.update_notes(notes);
        }
    }
    let version = game.version.after(GAME_WRITER, saved);
    Ok(StoredGame { saved, play: Some(state), version, ..game })
}

/// The writes that one leftover stands for. A game and its notes each give both together.
pub fn upgrade(
    key: &str,
    all: &BTreeMap<String, Bytes>,
    old_settings: Option<Bytes>,
    date: DateOf,
) -> Result<Vec<Entry>, Unreadable> {
    let (bytes, name) = (&all[key], key.strip_prefix(LOCAL).unwrap_or(key));
    let beside = |other: &str| all.get(&format!("{}{other}", &key[..key.len() - name.len()]));
    let game = if key == JOURNAL {
        return backup::read(&String::from_utf8_lossy(bytes)).collect();
    } else if name == INDEX {
        return Ok(Vec::new());
    } else if name == settings::KEY {
        let before = old_settings.and_then(|it| Settings::decode(&it).ok()).unwrap_or_default();
        let changes = Settings::decode(bytes)?.changes_since(&before);
        let entries = [(name, changes), (OLD_SETTINGS, bytes.clone())];
        return Ok(entries.map(|(key, value)| (key.to_owned(), Some(value))).into());
    } else if let Some(kind) = Kind::of(name) {
        return kind.check(bytes).map(|()| vec![(name.to_owned(), Some(bytes.clone()))]);
    } else if name.starts_with("game-") {
        own_game(name, bytes, beside(&format!("notes-{name}")))?
    } else {
        let alone = study(study_id(name).unwrap_or_else(|| game::id_from(name)), bytes)?;
        let with_game = |game| own_game(game, beside(game)?, Some(bytes)).ok();
        name.strip_prefix("notes-").and_then(with_game).unwrap_or(alone)
    };
    Ok(vec![(game::key(game.id), Some(game.encode(date)))])
}
