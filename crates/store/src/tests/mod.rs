mod studies;
mod walk;

use super::memory::MemoryStorage;
use super::*;
use janggi_activity::learn::Course;
use janggi_activity::{GameState, Player, Players};
use janggi_engine::Level;
use janggi_online::{RoomCode, Summary, Token, Turn};
use janggi_openings::Formation;
use janggi_rules::{Game, Position, RuleSet, Side};
use janggi_table::{Action, Table};

const GAME: &str = include_str!("../../../../tests/fixtures/game-v1.json");
const NAME: &str = "game-01798188000-0000002a.json";
const SAVED: u64 = 1_798_188_060;

fn store(texts: &[(&str, &str)]) -> (Store, MemoryStorage) {
    let storage = MemoryStorage::with(texts);
    (Store::new(storage.clone(), || SAVED), storage)
}

fn state(moves: &str) -> GameState {
    let mut game = Game::new(RuleSet::Federation, Position::default());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    GameState { players: Players::ONE_DEVICE, table: Table::playing(game), bottom: Side::Cho }
}

/// Saves a new game, and returns its name.
fn save_new(store: &Store, state: &GameState, unique: u32) -> String {
    let mut autosave = Autosave::default();
    autosave.save(store, None, state, unique).unwrap();
    autosave.file().unwrap().to_owned()
}

fn to_continue(store: &Store) -> Option<String> {
    store.latest_unfinished().0.map(|game| game.name)
}

#[test]
fn the_frozen_games_are_read_whole_and_written_back_the_same() {
    let optional = include_str!("../../../../tests/fixtures/game-v1-optional.json");
    let (store, storage) = store(&[("game-a.json", GAME), ("game-b.json", optional)]);
    let [plain, full] =
        ["game-a.json", "game-b.json"].map(|name| store.game(name).unwrap().unwrap());
    let computer = Player::Computer(Level::try_from(3).unwrap());
    assert_eq!(plain.state.players, Players::against(computer, Side::Cho));
    let table = &full.state.table;
    assert_eq!((table.proposer(), full.state.bottom), (Some(Side::Cho), Side::Han));
    assert_eq!(table.handicap().counts, [1, 0, 0, 0]);
    for (game, text) in [(plain, GAME), (full, optional)] {
        store.save_game(&game.name, &game.state).unwrap();
        assert_eq!(storage.contents().texts[&game.name], text.trim());
    }
}

#[test]
fn a_step_and_a_formation_are_kept() {
    let text = include_str!("../../../../tests/fixtures/game-v1-step.json");
    let settings = include_str!("../../../../tests/fixtures/settings-v1-step.json");
    let (store, storage) = store(&[(NAME, text), ("settings.json", settings)]);
    let game = store.game(NAME).unwrap().unwrap();
    let players = Players::against(Player::Computer("3++".parse().unwrap()), Side::Han);
    assert_eq!(game.state.players, players.practising(Some(Formation::Wonangma)));
    store.save_game(NAME, &game.state).unwrap();
    assert_eq!(storage.contents().texts[NAME], text.trim());

    let settings = store.settings().unwrap();
    assert_eq!(
        (settings.level.to_string(), settings.formation),
        ("8+".into(), Some(Formation::Myeonsang))
    );
    store.save_settings(&settings).unwrap();
    assert_eq!(store.settings().unwrap(), settings);
}

#[test]
fn three_alike_results_at_one_level_suggest_the_next_step() {
    // The oldest first. `?` is unfinished, and a game with no level is between people.
    let suggestion = |games: &str| {
        let (store, _) = store(&[]);
        for (unique, game) in (0..).zip(games.split(' ')) {
            let (result, level) = game.split_at(1);
            let mut state = state("a4a5");
            if let Ok(level) = level.parse() {
                state.players = Players::against(Player::Computer(level), Side::Cho);
            }
            if let Some(index) = "LW".find(result) {
                state.table.act(Side::ALL[index], Action::Resign).unwrap();
            }
            save_new(&store, &state, unique);
        }
        store.streak().map(|streak| streak.suggested.to_string()).unwrap_or_default()
    };
    assert_eq!(suggestion("L3 W3 W3 W3"), "3+");
    assert_eq!(suggestion("L3 ?3 L3 W L3 ?5"), "2++");
    for games in ["W3 W3", "W3 W3 W3 L3", "W3 W3 W3 W3+", "L1 L1 L1", "W8++ W8++ W8++", "W W W"] {
        assert_eq!(suggestion(games), "", "{games}");
    }
}

#[test]
fn both_frozen_indexes_lead_to_the_unfinished_game() {
    for index in [
        include_str!("../../../../tests/fixtures/latest-v1.json"),
        include_str!("../../../../tests/fixtures/latest-v1-optional.json"),
    ] {
        let (store, _) = store(&[("latest.json", index), (NAME, GAME)]);
        assert_eq!(to_continue(&store).as_deref(), Some(NAME));
    }
}

#[test]
fn an_index_without_its_list_is_made_once_from_the_games_by_when_they_were_played() {
    let finished = GAME.replace("null", "\"agreed\"");
    let played_later = GAME.replace("1798188060", "1798188999");
    for index in [r#"{"version":1,"game":"game-3.json"}"#, "{", r#"{"version":1,"game":"../x"}"#] {
        let (store, storage) = store(&[
            ("latest.json", index),
            ("game-1.json", &played_later),
            ("game-2.json", GAME),
            ("game-3.json", &finished),
        ]);
        assert_eq!(to_continue(&store).as_deref(), Some("game-1.json"));
        storage.contents().reads.clear();
        to_continue(&store);
        assert!(!storage.contents().reads.contains(&"game-2.json".to_owned()));
    }
}

#[test]
fn continue_falls_back_past_deleted_finished_and_damaged_games() {
    let (store, storage) = store(&[]);
    let names: Vec<String> =
        (0..4).map(|unique| save_new(&store, &state("a4a5"), unique)).collect();
    assert_eq!(to_continue(&store).as_ref(), Some(&names[3]));
    store.delete_game(&names[3]);
    assert_eq!(to_continue(&store).as_ref(), Some(&names[2]));

    let (mut autosave, mut game) = (Autosave::default(), state("a4a5"));
    autosave.save(&store, Some(&names[2]), &game, 9).unwrap();
    game.table.act(Side::Cho, Action::Resign).unwrap();
    autosave.save(&store, Some(&names[2]), &game, 9).unwrap();
    assert_eq!(to_continue(&store).as_ref(), Some(&names[1]));

    storage.write(&names[1], "{").unwrap();
    assert_eq!([(); 2].map(|()| store.latest_unfinished().1), [true, false]);
    assert_eq!(to_continue(&store).as_ref(), Some(&names[0]));
}

#[test]
fn a_game_that_another_window_played_on_goes_on_as_a_copy() {
    for was_closed in [false, true] {
        let (store, storage) = store(&[]);
        storage.contents().yields_claims = true;
        let (mut first, mut second) = (Autosave::default(), Autosave::default());
        first.save(&store, None, &state("a4a5"), 1).unwrap();
        let name = first.file().unwrap().to_owned();
        if was_closed {
            first.close();
        }
        for moves in ["a4a5", "a4a5 a7a6"] {
            second.save(&store, Some(&name), &state(moves), 2).unwrap();
        }
        first.save(&store, Some(&name), &state("a4a5 i7i6"), 3).unwrap();
        let kept = |name: &str| store.game(name).unwrap().unwrap().state;
        assert_eq!(kept(&name), state("a4a5 a7a6"));
        assert_eq!(kept(first.file().unwrap()), state("a4a5 i7i6"));
    }
}

#[test]
fn any_setting_may_be_missing_or_null() {
    let mut chosen = Settings::default();
    (chosen.sound, chosen.side) = (false, Side::Han);
    let serde_json::Value::Object(whole) = serde_json::to_value(&chosen).unwrap() else { panic!() };
    for name in whole.keys() {
        let (mut missing, mut null) = (whole.clone(), whole.clone());
        missing.remove(name);
        null[name] = serde_json::Value::Null;
        for file in [missing, null] {
            let (store, _) = store(&[("settings.json", &serde_json::to_string(&file).unwrap())]);
            let settings = store.settings().unwrap();
            assert_eq!(settings.sound, name == "sound");
            assert_eq!(settings.side == Side::Cho, name == "side");
        }
    }
}

#[test]
fn every_notation_is_read_and_stored() {
    let fixture = include_str!("../../../../tests/fixtures/settings-v1-optional.json");
    let (store, storage) = store(&[("settings.json", fixture)]);
    let mut settings = store.settings().unwrap();
    assert_eq!((settings.notation, settings.piece_tips), (Some(Notation::Hangul), false));
    for (notation, stored) in Notation::ALL.into_iter().zip(["korean", "hangul", "algebraic"]) {
        settings.notation = Some(notation);
        store.save_settings(&settings).unwrap();
        let text = storage.contents().texts["settings.json"].clone();
        assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap()["notation"], stored);
        assert_eq!(store.settings().unwrap(), settings);
    }
}

#[test]
fn the_frozen_settings_of_version_2_open_and_are_written_the_same() {
    let fixture = include_str!("../../../../tests/fixtures/settings-v2.json");
    let (store, storage) = store(&[("settings.json", fixture)]);
    let settings = store.settings().unwrap();
    assert_eq!(
        (settings.level.to_string(), settings.notation),
        ("3++".into(), Some(Notation::Hangul))
    );
    store.save_settings(&settings).unwrap();
    assert_eq!(storage.contents().texts["settings.json"], fixture.trim());
}

#[test]
fn an_impossible_server_in_version_1_costs_no_other_setting() {
    let text = r#"{"version":1,"sound":false,"server":"http://999.1.1.1/"}"#;
    let settings = store(&[("settings.json", text)]).0.settings().unwrap();
    assert_eq!((settings.sound, settings.server), (false, None));
}

#[test]
fn settings_that_are_damaged_or_newer_are_set_aside() {
    for text in ["{\"vers", "[]", r#"{"version":3}"#, r#"{"version":1,"level":99}"#] {
        let (store, storage) = store(&[("settings.json", text)]);
        assert_eq!(store.settings(), Err(Unreadable));
        assert_eq!(storage.contents().texts["settings.json.unreadable-1"], text);
    }
}

#[test]
fn a_room_with_the_optional_fields_opens_and_is_listed_until_it_is_forgotten() {
    let fixture = include_str!("../../../../tests/fixtures/room-v1-optional.json");
    let storage = MemoryStorage::with(&[("room-12345678-guest.json", fixture)]);
    let rooms = Store::new(storage.clone(), || 1_798_188_060 + 89 * 86_400).recent_rooms().unwrap();
    // The friend's version of the protocol is no longer kept.
    let kept = fixture.trim().replace(r#""friend":{"version":2,"#, r#""friend":{"#);
    assert_eq!(serde_json::to_string(&rooms[0]).unwrap(), kept);
    let summary = Summary::of(&rooms[0].membership).unwrap();
    assert_eq!((summary.friend.text(), summary.turn), (Some("Kim"), Turn::Over));
    let later = Store::new(storage.clone(), || 1_798_188_060 + 90 * 86_400);
    assert!(later.recent_rooms().unwrap().is_empty() && storage.contents().texts.is_empty());
}

#[test]
fn the_frozen_shared_study_opens_with_the_edit_that_still_waits() {
    let (store, _) = store(&[
        (
            "room-12345678-guest.json",
            include_str!("../../../../tests/fixtures/room-v1-optional.json"),
        ),
        (
            "review-12345678-guest.json",
            include_str!("../../../../tests/fixtures/shared-study-v1.json"),
        ),
    ]);
    let seat = store.own_seat(RoomCode::parse("12345678").unwrap()).unwrap().unwrap();
    let shared_study = store.enter(&seat, Token(5)).unwrap().view().shared_study.unwrap();
    assert!(shared_study.record.tree.annotations().any(|(_, it)| it.note() == "좋은 수"));
    assert_eq!(
        (shared_study.place, shared_study.is_open),
        (vec!["a4a5".parse().unwrap()], Some(true))
    );
    assert_eq!(shared_study.saved_copy.unwrap().file, "study-01798188000-0000002a.json");
}

#[test]
fn the_frozen_settings_progress_and_room_open() {
    let (store, _) = store(&[
        ("settings.json", include_str!("../../../../tests/fixtures/settings-v1.json")),
        ("progress.json", include_str!("../../../../tests/fixtures/progress-v1.json")),
        ("room-12345678-host.json", include_str!("../../../../tests/fixtures/room-v1.json")),
    ]);
    assert_eq!(store.settings().unwrap().language, Some(Language::Japanese));
    let mut progress = Progress::default();
    progress.catch_up(&store).unwrap();
    assert_eq!(progress.place_in(Course::Tutorial).unwrap().id(), "soldier");

    assert!(store.room_to_resume().unwrap().is_none());
    let seat = store.own_seat(RoomCode::parse("12345678").unwrap()).unwrap().unwrap();
    let room = store.enter(&seat, Token(5)).unwrap();
    assert_eq!(room.view().series.unwrap().ply(), 1);
    assert_eq!(store.enter(&seat, Token(6)).err(), Some(EntryError::OpenElsewhere));
    drop(room);
    assert!(store.room_to_resume().unwrap().is_some());
}
