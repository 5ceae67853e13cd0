//! Storing one seat for its `Room`, and putting the room's games into My games.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use super::{Notice, Store};
use crate::json;
use crate::room::{self, StoredRoom};
use crate::storage::{Bytes, Lock};
use janggi_activity::{GameState, Player, Players};
use janggi_online::{Persist, Room, Series, Token};

#[derive(Debug, PartialEq, Eq)]
pub enum EntryError {
    OpenElsewhere,
    Unreadable,
}

/// Why this window may write the seat.
enum Right {
    /// The player is in the room.
    Locked(Box<dyn Lock>),
    /// For as long as nobody else has written it since it held these bytes.
    Unchanged(Option<Bytes>),
    /// Writes are dropped.
    Removed,
    None,
}

struct State {
    stored: StoredRoom,
    right: Right,
    /// Until its games are in My games.
    unfiled: Option<Series>,
}

#[derive(Clone)]
pub struct OpenSeat {
    store: Store,
    state: Arc<Mutex<State>>,
}

impl Store {
    /// Takes the seat from any other window. The seed must be random.
    pub fn enter(&self, seat: &StoredRoom, seed: Token) -> Result<(Room, OpenSeat), EntryError> {
        let lock = self.storage.lock(&seat.key()).ok_or(EntryError::OpenElsewhere)?;
        let study =
            self.get(&room::study_key(&seat.key())).and_then(|it| room::decode_study(&it).ok());
        let room = Room::enter(seat.code, &seat.membership, study, seed);
        let (room, mut stored) = (room.or(Err(EntryError::Unreadable))?, seat.clone());
        stored.left = false;
        self.save_room(&mut stored);
        Ok((room, self.open_seat(stored, Right::Locked(lock))))
    }

    /// For a room that only looks in its mailbox. It gives way to any window that enters.
    pub fn check(&self, seat: &StoredRoom, seed: Token) -> Option<(Room, OpenSeat)> {
        let bytes = self.get(&seat.key()).filter(|_| !self.is_open_elsewhere(seat))?;
        let stored = StoredRoom::decode(&bytes).ok()?;
        let room = Room::check(stored.code, &stored.membership, seed).ok()?;
        Some((room, self.open_seat(stored, Right::Unchanged(Some(bytes)))))
    }

    fn open_seat(&self, mut stored: StoredRoom, right: Right) -> OpenSeat {
        stored.upgrade();
        OpenSeat {
            store: self.clone(),
            state: Arc::new(State { stored, right, unfiled: None }.into()),
        }
    }
}

impl OpenSeat {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// False once another window, or another visit of this one, speaks for the seat.
    pub fn is_ours(&self) -> bool {
        self.may_write(&self.state())
    }

    fn may_write(&self, State { stored, right, .. }: &State) -> bool {
        match right {
            Right::Locked(lock) => lock.is_held(),
            Right::Unchanged(bytes) => {
                self.store.get(&stored.key()) == *bytes && !self.store.is_open_elsewhere(stored)
            }
            Right::Removed => true,
            Right::None => false,
        }
    }

    /// Whether the window that took the seat has left it again.
    pub fn is_vacant(&self) -> bool {
        matches!(&self.state().right, Right::Locked(lock) if lock.is_vacant())
    }

    /// What one of the room's games is stored under.
    pub fn game_id(&self, game: usize) -> u64 {
        self.state().stored.game_id(game)
    }

    /// Begins to store it. `poll_stored` tells how that ends.
    pub fn persist(&self, persist: Persist) {
        let state = &mut *self.state();
        if !self.may_write(state) || matches!(state.right, Right::Removed) {
            return;
        }
        let key = state.stored.key();
        match persist {
            Persist::Study(study) => {
                self.store
                    .write([(room::study_key(&key), study.as_deref().map(room::encode_study))]);
            }
            Persist::Seat(membership, series) => {
                (state.stored.membership, state.unfiled) = (*membership, series.map(|it| *it));
                if state.stored.key() != key {
                    // The other player has granted this device another seat than it came for.
                    state.right = self
                        .store
                        .storage
                        .lock(&state.stored.key())
                        .map_or(Right::None, Right::Locked);
                    self.store.remove_room(&key);
                }
                self.file_games(state);
                self.write(state);
            }
        }
        if self.store.is_failing() {
            self.store.retry();
        }
    }

    fn write(&self, State { stored, right, .. }: &mut State) {
        match right {
            Right::Locked(_) => self.store.save_room(stored),
            // It keeps its time, so that any write by a player in the room counts as the later.
            Right::Unchanged(bytes) => {
                self.store.put(&stored.key(), json::encode(stored));
                *bytes = self.store.get(&stored.key());
                self.store.tell(Notice::Changed);
            }
            Right::Removed | Right::None => {}
        }
    }

    /// A finished game is filed once, so that one which the player deletes stays deleted. The board
    /// saves the game that it shows by itself.
    fn file_games(&self, state: &mut State) {
        let Some(series) = state.unfiled.take() else { return };
        let stored = &mut state.stored;
        for (number, table) in series.tables().enumerate().skip(stored.filed.unwrap_or_default()) {
            let (id, is_over) = (stored.game_id(number), table.game().outcome().is_some());
            let is_on_board = !is_over && matches!(state.right, Right::Locked(_));
            if is_on_board || table.arranging().is_some() || series.awaits_join {
                return;
            }
            let Poll::Ready(found) = self.store.game(id) else {
                return state.unfiled = Some(series.clone());
            };
            let Ok(found) = found else { return };
            let (mut game, side) = (
                found.unwrap_or(self.store.new_game(Some(id))),
                stored.membership.seat.side(number),
            );
            let bottom = game.play.as_ref().map_or(side, |play| play.bottom);
            let play = GameState {
                players: Players::against(Player::Remote, side),
                table: table.clone(),
                bottom,
            };
            // A seat that was restored from an old backup has yet to hear of the later moves.
            if !game.is_ahead_of(&play) {
                self.store.save_play(&mut game, &play);
            }
            stored.filed = Some(number + usize::from(is_over));
        }
    }

    /// Whether all that was given is stored, or has failed. The task is woken when that may change.
    pub fn poll_stored(&self, waker: &Waker) -> Poll<bool> {
        let state = &mut *self.state();
        self.store.state().wait(waker);
        if state.unfiled.is_some() && self.may_write(state) {
            self.file_games(state);
            if state.unfiled.is_some() {
                return Poll::Pending;
            }
            self.write(state);
        }
        let key = state.stored.key();
        if self.store.is_never_stored(&key) {
            // Nothing that is sent can be unsaid by a seat that would not come back at all.
            return Poll::Ready(true);
        }
        let (keys, all) = ([room::study_key(&key), key], self.store.state());
        match keys.iter().filter_map(|key| all.unsaved.get(key)).map(|it| it.failures).max() {
            Some(0) => Poll::Pending,
            failures => Poll::Ready(failures.is_none()),
        }
    }

    /// Another window may have the seat now. Until one does, the room can finish its mail.
    pub fn leave(&self) {
        let state = &mut *self.state();
        match &state.right {
            Right::Locked(lock) if lock.is_held() => {
                state.stored.left = true;
                self.store.save_room(&mut state.stored);
                state.right = Right::Unchanged(self.store.get(&state.stored.key()));
            }
            Right::Locked(_) => state.right = Right::None,
            _ => {}
        }
    }

    /// Forgets the friend. The games stay in My games.
    pub fn remove(&self) {
        let state = &mut *self.state();
        if self.may_write(state) {
            self.store.remove_room(&state.stored.key());
            (state.right, state.unfiled) = (Right::Removed, None);
        }
    }
}
