mod backups;
mod faults;
mod folder;
mod games;
mod library;
mod migration;
mod progress;
mod rooms;
mod sets;
mod settings;
mod walk;

use std::task::Poll;

use super::memory::MemoryStorage;
use super::*;
use janggi_activity::{GameState, Players};
use janggi_records::{Reader, Record};
use janggi_rules::{Game, Position, RuleSet, Side};
use janggi_table::Table;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/fixtures/", $name))
    };
}
use fixture;

const NOW: u64 = 1_798_188_060;

fn window(storage: &MemoryStorage) -> Store {
    storage.window(|| NOW)
}

fn opened(texts: &[(&str, &str)]) -> (Store, MemoryStorage) {
    let storage = MemoryStorage::with(texts);
    (window(&storage), storage)
}

/// What the player would be told.
fn told(store: &Store) -> Vec<Notice> {
    store.take_notices().into_iter().filter(|&notice| notice != Notice::Changed).collect()
}

fn state(moves: &str) -> GameState {
    let mut game = Game::new(RuleSet::Federation, Position::default());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    GameState { players: Players::ONE_DEVICE, table: Table::playing(game), bottom: Side::Cho }
}

fn noted(note: &str) -> Record {
    Reader::new(format!("1. a4a5 {{{note}}} *").into_bytes()).next().unwrap().unwrap()
}

fn save_new(store: &Store, state: &GameState) -> StoredGame {
    let mut game = store.new_game(None);
    store.save_play(&mut game, state);
    game
}

#[track_caller]
fn read(store: &Store, id: u64) -> StoredGame {
    let Poll::Ready(Ok(Some(game))) = store.game(id) else { panic!("no such game") };
    game
}

/// Each stored game's moves and notes, sorted.
fn summary(storage: &MemoryStorage) -> Vec<String> {
    let describe = |game: StoredGame| {
        let moves = game.play.as_ref().map(|it| play::moves_to_text(it.table.game().moves()));
        let notes = game.record().tree.annotations().map(|(_, it)| it.note()).collect::<Vec<_>>();
        moves.into_iter().chain(notes).collect::<Vec<_>>().join(" | ")
    };
    let mut all: Vec<String> = storage.games().into_iter().map(describe).collect();
    all.sort();
    all
}
