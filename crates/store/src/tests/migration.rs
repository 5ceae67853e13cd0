use std::io::ErrorKind;

use super::library::catalog;
use super::rooms::code;
use super::*;
use janggi_activity::Player;
use janggi_activity::learn::Course;
use janggi_library::fingerprint;
use janggi_openings::Formation;

const NAME: &str = "game-01798188000-0000002a.json";
const GAME: &str = fixture!("game-v1.json");
/// The browser's local storage, and the desktop's folder.
const FOLDERS: [&str; 2] = ["local/", ""];

/// All that either release stored, but for the volumes, which stay where they are.
fn released(folder: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for (name, text) in [
        (NAME, GAME),
        ("game-2.json", fixture!("game-v1-optional.json")),
        ("game-3.json", fixture!("game-v1-step.json")),
        ("game-4.json", &GAME.replace("a4b4 i7h7", "a4a5 a7a6").replace("8060", "8061")),
        ("notes-game-4.json", fixture!("study-v1.json")),
        (&study_name(fingerprint(&noted("As it was opened"))), fixture!("study-v1.json")),
        ("latest.json", fixture!("latest-v1.json")),
        ("settings.json", fixture!("settings-v1.json")),
        ("progress.json", fixture!("progress-v1.json")),
        ("editor.json", fixture!("editor-v1.json")),
        ("room-12345678-guest.json", fixture!("room-v1-optional.json")),
        ("review-12345678-guest.json", fixture!("shared-study-v1.json")),
    ] {
        storage.put(&format!("{folder}{name}"), text);
    }
    storage
}

fn old_keys(storage: &MemoryStorage) -> usize {
    let contents = storage.contents();
    contents.values.keys().filter(|key| crate::migration::leftover_kind(key).is_some()).count()
}

#[track_caller]
fn assert_whole(store: &Store) {
    let state = |name| read(store, game::id_from(name)).play.unwrap();
    let computer =
        |level: &str, side| Players::against(Player::Computer(level.parse().unwrap()), side);
    assert_eq!(state(NAME).players, computer("3", Side::Cho));
    let full = state("game-2.json");
    assert_eq!((full.table.proposer(), full.bottom), (Some(Side::Cho), Side::Han));
    assert_eq!(full.table.handicap().counts, [1, 0, 0, 0]);
    let practising = computer("3++", Side::Han).practising(Some(Formation::Wonangma));
    assert_eq!(state("game-3.json").players, practising);
    let annotated = read(store, store.game_to_continue().unwrap()).record();
    assert_eq!(
        (annotated.moves().len(), annotated.comments()),
        (2, vec![(1, "귀마로 간다".into())])
    );
    let id = fingerprint(&noted("As it was opened"));
    assert_eq!(read(store, id).record(), noted("귀마로 간다"));
    assert_eq!(store.study_of(fingerprint(&noted("귀마로 간다"))).get(), Some(&id));
    assert_eq!(store.settings().language, Some(Language::Japanese));
    let tutorial = Course::Tutorial.lessons();
    assert_eq!(tutorial[store.progress().place_in(&tutorial)].id(), "soldier-1");
    assert!(store.editor().is_some() && store.own_seat(code()).unwrap().is_some());
    assert!(store.get("review-12345678-guest.json").is_some());
    assert_eq!((catalog(&Library::new(store.clone())).saved.len(), told(store)), (5, vec![]));
}

#[test]
fn what_a_release_stored_is_migrated_whole_wherever_that_is_interrupted() {
    for (folder, commits) in FOLDERS.into_iter().flat_map(|it| (0..5).map(move |count| (it, count)))
    {
        let storage = released(folder);
        storage.contents().commits_left = Some(commits);
        window(&storage);
        storage.crash();
        assert_whole(&window(&storage));
        assert_eq!((old_keys(&storage), storage.games().len()), (0, 5));
        let migrated = storage.contents().commits;
        assert_whole(&window(&storage));
        assert_eq!(storage.contents().commits, migrated);
    }
}

#[test]
fn while_nothing_can_be_written_the_old_copy_stays_and_is_used() {
    for folder in FOLDERS {
        let storage = released(folder);
        let count = old_keys(&storage);
        storage.contents().write_error = Some(ErrorKind::StorageFull);
        let store = window(&storage);
        assert_whole(&store);
        assert!(store.is_failing() && old_keys(&storage) == count);
        storage.contents().write_error = None;
        store.retry();
        assert_eq!((old_keys(&storage), store.is_failing()), (0, false));
        assert_whole(&window(&storage));
    }
}

#[test]
fn what_an_old_window_writes_later_is_merged() {
    for folder in FOLDERS {
        let storage = MemoryStorage::default();
        let store = window(&storage);
        let old_window_plays = |moves: &str, saved: &str| {
            storage.put(
                &format!("{folder}{NAME}"),
                GAME.replace("a4b4 i7h7", moves).replace("8060", saved),
            );
            store.refresh();
        };
        old_window_plays("a4a5 a7a6", "8001");
        old_window_plays("a4a5", "8002");
        assert_eq!(summary(&storage), ["a4a5"]);
        // Local storage can come back as it was before, after a crash.
        old_window_plays("a4a5 a7a6", "8001");
        store.save_notes(&mut read(&store, game::id_from(NAME)), &noted("Edge"));
        old_window_plays("a4a5 i7i6", "8003");
        assert_eq!(summary(&storage), ["a4a5 i7i6 | Edge"]);

        let mut game = read(&store, game::id_from(NAME));
        let players = game.play.as_ref().unwrap().players;
        store.save_play(&mut game, &GameState { players, ..state("a4a5 i7i6 c4c5") });
        old_window_plays("a4a5 i7i6 g4g5", "8004");
        assert_eq!(summary(&storage), ["a4a5 i7i6 c4c5 | Edge", "a4a5 i7i6 g4g5"]);
        assert_eq!(old_keys(&storage), 0);
    }
}

#[test]
fn an_old_tab_changes_only_the_setting_that_the_player_changed_there() {
    let (store, storage) = opened(&[("local/settings.json", r#"{"version":1,"sound":false}"#)]);
    let mut louder = store.settings();
    louder.sound = true;
    store.change_settings(&store.settings(), &louder);
    storage.put("local/settings.json", r#"{"version":1,"sound":false,"language":"ko"}"#);
    let settings = window(&storage).settings();
    assert_eq!((settings.sound, settings.language), (true, Some(Language::Korean)));
}

#[test]
fn an_old_text_that_is_damaged_or_newer_is_set_aside_and_costs_no_other() {
    let study = fixture!("study-v1.json");
    for folder in FOLDERS {
        for (name, text, left) in [
            (NAME, &GAME[..40], "귀마로 간다"),
            (NAME, &GAME.replace(":1,", ":2,"), "귀마로 간다"),
            (NAME, &GAME.replace("i7h7", "i7i1"), "귀마로 간다"),
            (
                &format!("notes-{NAME}"),
                &study.replace("\"record\":\"AQ", "\"record\":\""),
                "a4b4 i7h7",
            ),
        ] {
            let storage = MemoryStorage::default();
            for (name, text) in [(NAME, GAME), (&format!("notes-{NAME}"), study), (name, text)] {
                storage.put(&format!("{folder}{name}"), text);
            }
            assert!(matches!(told(&window(&storage))[..], [Notice::SetAside(Kind::Game(_))]));
            assert_eq!(storage.text(&format!("{name}.unreadable-1")).unwrap(), text);
            assert_eq!(summary(&storage), [left]);
        }
    }
}

#[test]
fn a_rooms_game_keeps_its_place_in_my_games() {
    let (store, _) = opened(&[("room-12345678-host.json", fixture!("room-v1.json"))]);
    let seat = store.own_seat(code()).unwrap().unwrap();
    let unique = u32::from_str_radix(&seat.membership.seat_key()[..8], 16).unwrap();
    assert_eq!(seat.game_id(1), game::id_from(&format!("game-01798188001-{unique:08x}.json")));
}
