//! Saving the game on the board at every change, without ever overwriting another window's moves.

use std::io;

use super::games::file_name;
use super::{Claim, Store};
use janggi_activity::GameState;

#[derive(Default)]
pub struct Autosave {
    open: Option<OpenFile>,
}

struct OpenFile {
    name: String,
    claim: Box<dyn Claim>,
    written: Option<GameState>,
}

impl Autosave {
    /// The name that the game is being saved under.
    pub fn file(&self) -> Option<&str> {
        self.open.as_ref().map(|open| open.name.as_str())
    }

    /// Lets other windows have the game.
    pub fn close(&mut self) {
        self.open = None;
    }

    /// Saves a game under its name, or under a new one made with `unique` if it has none. Where
    /// another window has taken it over or played on, it goes on as a copy. Returns whether there
    /// was anything to write.
    pub fn save(
        &mut self,
        store: &Store,
        file: Option<&str>,
        state: &GameState,
        unique: u32,
    ) -> io::Result<bool> {
        let is_local = state.players.are_on_this_device();
        if self.file() != file {
            self.close();
            self.open = file.and_then(|name| OpenFile::reopen(store, name, state));
            if is_local && let Some(open) = &self.open {
                store.note_played(&open.name, state.can_continue())?;
            }
        }
        if let Some(open) = self.open.as_ref().filter(|open| !open.claim.is_held()) {
            let is_unchanged = open.written.as_ref().is_some_and(|it| it.table == state.table);
            if is_unchanged || !is_local {
                return Ok(false);
            }
            self.close();
        }
        // A room's game has one name, and the window that holds the seat saves it.
        if self.open.is_none() && is_local {
            let name = file_name((store.clock)(), unique);
            let claim = store.storage.claim(&name).ok_or(io::ErrorKind::ResourceBusy)?;
            self.open = Some(OpenFile { name, claim, written: None });
        }
        let Some(open) = self.open.as_mut().filter(|open| open.written.as_ref() != Some(state))
        else {
            return Ok(false);
        };
        open.written = Some(state.clone());
        store.save_game(&open.name, state)?;
        if is_local {
            store.note_played(&open.name, state.can_continue())?;
        }
        Ok(true)
    }
}

impl OpenFile {
    fn reopen(store: &Store, name: &str, state: &GameState) -> Option<OpenFile> {
        let stored = store.game(name).ok().flatten().map(|stored| stored.state);
        let is_same = |stored: &GameState| {
            (stored.table.game(), stored.table.proposer(), stored.bottom)
                == (state.table.game(), state.table.proposer(), state.bottom)
        };
        let has_moved_on = stored.as_ref().is_some_and(|it| it.table.game() != state.table.game());
        if has_moved_on && state.players.are_on_this_device() {
            return None;
        }
        let written = stored.filter(is_same).map(|_| state.clone());
        Some(OpenFile { name: name.to_owned(), claim: store.storage.claim(name)?, written })
    }
}
