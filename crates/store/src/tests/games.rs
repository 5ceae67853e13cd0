use super::*;
use crate::recent::Recent;
use janggi_activity::Player;
use janggi_engine::Level;
use janggi_table::Action;

fn against_computer(own: Side, moves: &str) -> GameState {
    GameState { players: Players::against(Player::Computer(Level::default()), own), ..state(moves) }
}

#[test]
fn the_frozen_game_and_index_open() {
    let storage = MemoryStorage::with(&[("recent.json", fixture!("recent-v1.json"))]);
    let bytes = include_bytes!("../../../../tests/fixtures/stored-game-v1.game");
    storage.put(&game::key(42), bytes);
    let store = window(&storage);
    assert_eq!(store.game_to_continue(), Some(42));
    assert_eq!((summary(&storage), read(&store, 42).saved), (vec!["a4a5 a7a6 | 귀마".into()], NOW));
    assert_eq!(read(&store, 42).encode(store.clock.date)[..], bytes[..]);
}

#[test]
fn three_alike_results_at_one_level_suggest_the_next_step() {
    // The oldest first. `?` is unfinished, `R` a retry that was lost, and a game with no level is between people.
    let suggestion = |games: &str| {
        let (store, _) = opened(&[]);
        for game in games.split(' ') {
            let (result, level) = game.split_at(1);
            let mut state = state("a4a5");
            if let Ok(level) = level.parse() {
                state.players =
                    Players::against(Player::Computer(level), Side::Cho).retrying(result == "R");
            }
            if let Some(index) = "LWR".find(result) {
                state.table.act(Side::ALL[index % 2], Action::Resign).unwrap();
            }
            save_new(&store, &state);
        }
        store.streak().map(|streak| streak.suggested.to_string()).unwrap_or_default()
    };
    assert_eq!(suggestion("L3 W3 W3 W3"), "3+");
    assert_eq!(suggestion("L3 ?3 L3 W L3 ?5"), "2++");
    assert_eq!((suggestion("W3 W3 R3 W3"), suggestion("L3 R3 R3")), ("3+".into(), "".into()));
    for games in ["W3 W3", "W3 W3 W3 L3", "W3 W3 W3 W3+", "L1 L1 L1", "W8++ W8++ W8++", "W W W"] {
        assert_eq!(suggestion(games), "", "{games}");
    }
}

#[test]
fn continue_passes_over_games_that_are_deleted_finished_damaged_or_not_begun() {
    let (store, storage) = opened(&[]);
    let mut games: Vec<StoredGame> = (0..4).map(|_| save_new(&store, &state("a4a5"))).collect();
    let unbegun = [state(""), against_computer(Side::Han, "a4a5")].map(|it| save_new(&store, &it));
    let to_continue = || window(&storage).game_to_continue();
    assert_eq!([store.game_to_continue(), to_continue()], [Some(games[3].id); 2]);
    store.write([(game::key(games[3].id), None)]);
    assert_eq!(to_continue(), Some(games[2].id));
    let mut over = state("a4a5");
    over.table.act(Side::Cho, Action::Resign).unwrap();
    store.save_play(&mut games[2], &over);
    assert_eq!(to_continue(), Some(games[1].id));
    storage.put(&game::key(games[1].id), "{");
    assert_eq!(to_continue(), Some(games[0].id));
    store.write([(game::key(games[0].id), None)]);
    assert_eq!(to_continue(), Some(unbegun[1].id));
}

#[test]
fn a_start_reads_as_much_with_a_thousand_games_as_with_a_hundred() {
    let reads = [100, 1000].map(|count| {
        let (store, storage) = opened(&[]);
        let real = save_new(&store, &state("a4a5")).id;
        (0..count).for_each(|_| drop(save_new(&store, &state(""))));
        storage.contents().reads.clear();
        assert_eq!(window(&storage).game_to_continue(), Some(real));
        assert!(!storage.contents().reads.contains(&"games/".to_owned()));
        storage.contents().reads.len()
    });
    assert_eq!(reads[0], reads[1]);
}

#[test]
fn an_index_that_is_lost_or_damaged_is_made_again_by_when_the_games_were_played() {
    for index in [None, Some("{")] {
        let storage = MemoryStorage::default();
        let latest = save_new(&storage.window(|| NOW - 5), &state("a4a5")).id;
        save_new(&storage.window(|| NOW - 9), &state("i4i5"));
        storage.contents().values.remove("recent.json");
        index.into_iter().for_each(|text| storage.put("recent.json", text));
        assert_eq!(window(&storage).game_to_continue(), Some(latest));
        let index = Recent::decode(storage.text("recent.json").unwrap().as_bytes());
        assert_eq!(index.unwrap().ids().count(), 2);
    }
}

#[test]
fn a_clock_that_was_ahead_does_not_keep_its_game_in_front() {
    let storage = MemoryStorage::default();
    save_new(&storage.window(|| NOW + 9999), &state("a4a5"));
    let later = save_new(&window(&storage), &state("i4i5")).id;
    assert_eq!(window(&storage).game_to_continue(), Some(later));
}

/// Two windows that have read one game, and will not hear of each other.
fn two_windows(start: &GameState) -> (MemoryStorage, [(Store, StoredGame); 2]) {
    let (store, storage) = opened(&[]);
    let id = save_new(&store, start).id;
    let windows = [store, window(&storage)].map(|store| (store.clone(), read(&store, id)));
    (storage, windows)
}

#[test]
fn two_windows_that_play_apart_keep_both_games_and_the_second_is_told() {
    let (storage, [(first, mut one), (second, mut other)]) = two_windows(&state("a4a5"));
    first.save_play(&mut one, &state("a4a5 a7a6"));
    for moves in ["a4a5 i7i6", "a4a5 i7i6 i4i5"] {
        second.save_play(&mut other, &state(moves));
    }
    assert_eq!(summary(&storage), ["a4a5 a7a6", "a4a5 i7i6 i4i5"]);
    let [Notice::Copied { from, to }] = told(&second)[..] else { panic!("it was not told") };
    assert!(from == one.id && read(&second, to).stands_at(&state("a4a5 i7i6 i4i5")));
    assert_eq!(told(&first), []);
}

#[test]
fn changes_that_fit_together_make_no_copy() {
    let (storage, [(first, mut one), (second, mut other)]) = two_windows(&state("a4a5"));
    first.save_play(&mut one, &state("a4a5 a7a6"));
    second.save_notes(&mut other, &noted("Edge"));
    assert_eq!(summary(&storage), ["a4a5 a7a6 | Edge"]);
    assert_eq!(read(&second, one.id).record().moves().len(), 2);

    let (storage, [(first, mut one), (second, mut other)]) =
        two_windows(&against_computer(Side::Cho, "a4a5"));
    first.save_play(&mut one, &against_computer(Side::Cho, "a4a5 a7a6"));
    second.save_play(&mut other, &against_computer(Side::Cho, "a4a5 i7i6"));
    assert_eq!((summary(&storage), told(&second)), (vec!["a4a5 a7a6".to_owned()], vec![]));
}

#[test]
fn a_move_that_is_taken_back_stays_taken_back_and_its_note_is_kept() {
    let (store, storage) = opened(&[]);
    let mut game = save_new(&store, &state("a4a5 a7a6"));
    let mut notes = game.record();
    notes.push_comment("Edge").unwrap();
    store.save_notes(&mut game, &notes);
    store.save_play(&mut game, &state("a4a5"));
    assert_eq!(summary(&storage), ["a4a5 | Edge"]);
    assert_eq!(read(&window(&storage), game.id).record().moves().len(), 1);
}

#[test]
fn two_windows_that_change_one_study_each_keep_their_notes() {
    let storage = MemoryStorage::default();
    for (store, note) in [window(&storage), window(&storage)].iter().zip(["One", "Two"]) {
        let mut study = store.new_game(Some(1));
        for note in [note, &format!("{note} more")] {
            store.save_notes(&mut study, &noted(note));
        }
    }
    assert_eq!(summary(&storage), ["One more", "Two more"]);
}
