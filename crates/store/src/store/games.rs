//! Reading and saving own games and studies.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};
use std::task::Poll;

use super::{Store, Unavailable, random};
use crate::game::{self, Resumable, StoredGame};
use crate::play::StoredPlay;
use crate::recent::{self, Recent, Streak};
use crate::storage::GAMES;
use janggi_activity::GameState;
use janggi_records::Record;

impl Store {
    /// `None` if there is none. While it is being read, ask again in the next frame.
    pub fn game(&self, id: u64) -> Poll<Result<Option<StoredGame>, Unavailable>> {
        let key = game::key(id);
        if self.state().view(&key).is_none() {
            self.change(|state| state.wanted.extend([key.clone()]));
        }
        let Some(value) = self.state().view(&key) else { return Poll::Pending };
        Poll::Ready(value.map(|bytes| StoredGame::decode(id, &bytes?).ok()))
    }

    /// Waits until `game` has an answer.
    pub(crate) async fn fetch_game(&self, id: u64) {
        if self.game(id).is_pending() {
            self.until(|state| state.view(&game::key(id)).is_some()).await;
        }
    }

    /// The id of the study that was made of the record with this fingerprint, or that is that
    /// record now. Without either it is the fingerprint. The answer may come in a later frame.
    pub fn study_of(&self, fingerprint: u64) -> Arc<OnceLock<u64>> {
        let store = self.clone();
        self.answer_later(async move {
            let (keys, _) = store.list(GAMES).await;
            let keys = if keys.contains(&game::key(fingerprint)) { Vec::new() } else { keys };
            let same = store.read_many(keys).await.into_iter().find_map(|(key, value)| {
                let bytes = value.ok()??;
                let header = game::header(&bytes).ok()?;
                game::id_of(&key)
                    .filter(|_| header.play.is_none() && header.fingerprint == fingerprint)
            });
            same.unwrap_or(fingerprint)
        })
    }

    /// The own games whose mistakes have not been gathered, the latest last. The answer may come in a
    /// later frame.
    pub fn unexamined_games(&self) -> Arc<OnceLock<Vec<u64>>> {
        let store = self.clone();
        self.answer_later(async move {
            let (progress, mut games) = (store.progress(), BTreeSet::new());
            for (key, value) in store.read_many(store.list(GAMES).await.0).await {
                let unexamined = || {
                    let (id, bytes) = (game::id_of(&key)?, value.ok()??);
                    let header = game::header(&bytes).ok()?;
                    let play: StoredPlay = serde_json::from_str(header.play?).ok()?;
                    (!progress.has_examined(id, play.length())).then_some((header.saved, id))
                };
                games.extend(unexamined());
            }
            games.into_iter().map(|(_, id)| id).collect()
        })
    }

    /// Runs a search behind the frames, and asks for a frame once it has its answer.
    fn answer_later<T: 'static>(
        &self,
        search: impl Future<Output = T> + 'static,
    ) -> Arc<OnceLock<T>> {
        let (store, answer) = (self.clone(), Arc::new(OnceLock::new()));
        let found = answer.clone();
        self.storage.run(Box::pin(async move {
            found.set(search.await).ok();
            store.redraw();
        }));
        answer
    }

    /// One that is not stored until it is saved. Without an id, it gets a new one.
    pub fn new_game(&self, id: Option<u64>) -> StoredGame {
        StoredGame::new(id.unwrap_or_else(random))
    }

    /// `game` is as this window last read or saved it. Nothing is written if nothing has changed.
    pub fn save_play(&self, game: &mut StoredGame, state: &GameState) {
        if !game.stands_at(state) {
            game.set_play(state);
            game.saved = self.now();
            self.save(game);
        }
    }

    /// The same for a study, or for the notes on an own game.
    pub fn save_notes(&self, game: &mut StoredGame, record: &Record) {
        if game.notes.as_ref() != Some(record) {
            game.notes = Some(record.clone());
            game.saved = if game.play.is_some() { game.saved } else { self.now() };
            self.save(game);
        }
    }

    fn save(&self, game: &mut StoredGame) {
        let (key, mut state) = (game::key(game.id), self.state());
        game.version = game.version.clone().after(state.writer, state.serial + 1);
        state.stored.entry(key.clone()).or_insert(Ok(None));
        drop(state);
        self.persist();
        self.put(&key, game.encode(self.clock.date));
    }

    /// Some browsers ask the player, so it waits until there is something to keep.
    pub(crate) fn persist(&self) {
        if !std::mem::replace(&mut self.state().has_asked_to_persist, true) {
            self.storage.persist();
        }
    }

    pub(super) fn recent(&self) -> Recent {
        let mut recent =
            self.get(recent::KEY).and_then(|it| Recent::decode(&it).ok()).unwrap_or_default();
        let state = self.state();
        let mut unsaved: Vec<_> = state.unsaved.iter().collect();
        unsaved.sort_by_key(|(_, unsaved)| unsaved.serial);
        unsaved.into_iter().for_each(|(key, it)| recent.note(key, it.value.as_ref(), self.now()));
        recent
    }

    /// The unfinished game that was played last. One with no move in it takes no other's place.
    pub fn game_to_continue(&self) -> Option<u64> {
        let resumable = |id| Some((id, game::header(&self.get(&game::key(id))?).ok()?.resumable));
        let games: Vec<_> = self.recent().ids().filter_map(resumable).collect();
        let best = games.into_iter().rev().max_by_key(|&(_, resumable)| resumable);
        best.filter(|&(_, resumable)| resumable != Resumable::No).map(|(id, _)| id)
    }

    /// One of the latest games, which are always in memory.
    pub fn recent_game(&self, id: u64) -> Option<StoredGame> {
        StoredGame::decode(id, &self.get(&game::key(id))?).ok()
    }

    pub fn streak(&self) -> Option<Streak> {
        Streak::of(self.recent().ids().filter_map(|id| self.recent_game(id)))
    }
}
