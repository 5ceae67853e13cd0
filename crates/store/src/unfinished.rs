//! Which game Continue leads to. An index names the unfinished ones, so that starting reads no
//! others.

use std::cmp::Reverse;
use std::io;

use serde::{Deserialize, Serialize};

use super::games::is_file_name;
use super::{Store, StoredGame, Unreadable};

const FILE: &str = "latest.json";
const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct IndexFile {
    version: u32,
    /// The last game that was played on this device alone.
    game: String,
    /// The last played first. A release that does not know it leaves it out.
    unfinished: Option<Vec<String>>,
}

impl Store {
    /// The unfinished game that was played last, and whether an unreadable one was set aside on
    /// the way to it.
    pub fn latest_unfinished(&self) -> (Option<StoredGame>, bool) {
        let mut found_damage = false;
        for name in self.index().and_then(|index| index.unfinished).unwrap_or_default() {
            match self.game(&name) {
                Ok(Some(game)) if game.state.can_continue() => return (Some(game), found_damage),
                Ok(_) => {}
                Err(Unreadable) => found_damage = true,
            }
        }
        (None, found_damage)
    }

    /// Notes that a game has just been played, and whether it can go on.
    pub(super) fn note_played(&self, name: &str, is_unfinished: bool) -> io::Result<()> {
        let old = self.index();
        let mut unfinished = old.clone().and_then(|index| index.unfinished).unwrap_or_default();
        unfinished.retain(|other| other != name);
        if is_unfinished {
            unfinished.insert(0, name.to_owned());
        }
        let new =
            IndexFile { version: VERSION, game: name.to_owned(), unfinished: Some(unfinished) };
        if old.as_ref() == Some(&new) { Ok(()) } else { self.write(FILE, &new) }
    }

    /// An index that is missing, damaged or without its list is made again from the games.
    fn index(&self) -> Option<IndexFile> {
        let is_sound = |index: &IndexFile| {
            let mut names = index.unfinished.iter().flatten().chain([&index.game]);
            index.version == VERSION && names.all(|name| is_file_name(name))
        };
        match self.load(FILE, |index| Some(index).filter(is_sound)).ok().flatten() {
            Some(index) if index.unfinished.is_some() => Some(index),
            partial => self.rebuild_index(partial.map(|index| index.game)),
        }
    }

    fn rebuild_index(&self, last_played: Option<String>) -> Option<IndexFile> {
        let names = self.game_names();
        let others = names.iter().filter(|&name| Some(name) != last_played.as_ref());
        let mut found: Vec<(u64, String)> = others
            .filter_map(|name| self.peek_game(name))
            .filter(|game| game.state.can_continue())
            .map(|game| (game.saved, game.name))
            .collect();
        found.sort_by_key(|&(saved, _)| Reverse(saved));
        let unfinished = last_played.iter().cloned().chain(found.into_iter().map(|(_, name)| name));
        let unfinished: Vec<String> = unfinished.collect();
        let game = unfinished.first().or(names.first())?.clone();
        let index = IndexFile { version: VERSION, game, unfinished: Some(unfinished) };
        // Where this fails, the games are only read again the next time.
        self.write(FILE, &index).ok();
        Some(index)
    }
}
