//! Saves the game on the table at every change, and knows which game to offer to continue.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::stored::{self, Players, StoredGame};
use crate::app::Step;
use crate::app::flow::{Dialog, OpenDialog, Screen};
use crate::app::platform::{self, Claim, Storage};
use crate::app::play::{Mode, Rules};
use crate::rules::Game;

const LATEST: &str = "latest.json";
const VERSION: u32 = 1;

/// Names the last game that was played on this device alone, so that starting reads only that one.
#[derive(Serialize, Deserialize)]
struct Latest {
    version: u32,
    game: String,
}

/// What the start screen's Continue leads to.
#[derive(Resource, Default)]
pub struct Unfinished(pub Option<StoredGame>);

/// The file that the table is saved to, which no other window may write meanwhile.
#[derive(Resource, Default)]
pub struct OpenFile {
    claim: Option<(String, Claim)>,
    written: Option<Game>,
    /// A failure is reported once, until a save works again.
    failing: bool,
}

impl OpenFile {
    pub fn claim(&mut self, storage: &Storage, name: &str) -> bool {
        if self.claim.as_ref().is_none_or(|(claimed, _)| claimed != name) {
            (self.claim, self.written) =
                (storage.claim(name).map(|claim| (name.to_owned(), claim)), None);
        }
        self.claim.as_ref().is_some_and(|(_, claim)| claim.is_held())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>()
        .init_resource::<OpenFile>()
        .add_systems(Update, (save, find_unfinished).chain().in_set(Step::Arrange));
}

fn fresh_name() -> String {
    stored::file_name(platform::unix_time(), getrandom::u32().unwrap_or_default())
}

fn save(
    mut rules: ResMut<Rules>,
    storage: Res<Storage>,
    mut file: ResMut<OpenFile>,
    mut dialog: ResMut<OpenDialog>,
) -> Result {
    if !rules.is_changed() {
        return Ok(());
    }
    let rules = rules.bypass_change_detection();
    let players = match rules.mode() {
        Mode::OneDevice => Some(Players::OneDevice),
        Mode::Online(remote) => Some(Players::Online(remote.side)),
        Mode::Computer { player, level } => Some(Players::Computer { player, level }),
        Mode::Review | Mode::Exercise(_) => None,
    };
    let Some(players) = players.filter(|_| rules.table().arranging().is_none()) else {
        file.claim = None;
        return Ok(());
    };
    let (is_local, has_begun) = (rules.remote().is_none(), rules.game().can_take_back());
    if !has_begun && (rules.file.is_none() || !is_local) {
        return Ok(());
    }
    let mut name = rules.file.clone().unwrap_or_else(fresh_name);
    if !file.claim(&storage, &name) {
        if !is_local {
            return Ok(());
        }
        // Another tab has taken the game over, so this one goes on as a copy.
        name = fresh_name();
        file.claim(&storage, &name);
    }
    if file.written.as_ref() != Some(rules.game()) {
        let mut saved = StoredGame::save(&storage, &name, players, rules.game());
        if is_local {
            let latest = serde_json::to_string(&Latest { version: VERSION, game: name.clone() })?;
            if storage.read(LATEST).ok().flatten().as_ref() != Some(&latest) {
                saved = saved.and(storage.write(LATEST, &latest));
            }
        }
        if saved.is_err() && !file.failing {
            dialog.0 = Some(Dialog::Problem("problem-game-unsaved"));
        }
        (file.failing, file.written) = (saved.is_err(), Some(rules.game().clone()));
    }
    rules.file = Some(name);
    Ok(())
}

fn find_unfinished(
    screen: Res<Screen>,
    storage: Res<Storage>,
    mut unfinished: ResMut<Unfinished>,
    mut dialog: ResMut<OpenDialog>,
) {
    if !screen.is_changed() || *screen != Screen::Start {
        return;
    }
    let is_sound = |latest: &Latest| {
        latest.version == VERSION
            && latest.game.starts_with(stored::PREFIX)
            && !latest.game.contains(['/', '\\'])
    };
    let found = storage.load(LATEST, is_sound).and_then(|latest| match latest {
        Some(Latest { game, .. }) if !storage.is_open_elsewhere(&game) => {
            StoredGame::load(&storage, &game)
        }
        _ => Ok(None),
    });
    if found.is_err() {
        dialog.0 = Some(Dialog::Problem("problem-game-unreadable"));
    }
    unfinished.0 = found.ok().flatten().filter(StoredGame::can_continue);
}
