use std::fs;
use std::path::Path;

use bevy::input::keyboard::Key;

use super::MATE;
use super::harness::Harness;
use crate::platform::{InstallPlace, NodeRole, Outline, Quirks, StorageChanged};
use crate::rules::Rules;
use janggi_store::Language;

const GAME_V1: &str = include_str!("../../tests/fixtures/game-v1.json");
const GIB: &str = include_str!("../../tests/fixtures/two-games.gib");

fn launch(folder: &Path) -> Harness {
    Harness::launch(folder, Language::English)
}

fn played(folder: &Path, moves: &str) -> Harness {
    let mut game = launch(folder);
    game.press_all(&["On one device", "Next", "Start"]);
    game.play(moves);
    game
}

fn shown(game: &Harness) -> usize {
    game.get::<Rules>().shown().moves().len()
}

#[test]
fn a_game_is_continued_after_a_restart_and_a_finished_one_is_kept_until_deleted() {
    let folder = tempfile::tempdir().unwrap();
    drop(played(folder.path(), "a1a2 f10f9 a2d2"));
    let mut game = launch(folder.path());
    game.press("Continue");
    game.play("e9f10 d2d10");
    assert_eq!(game.moves(), MATE);
    drop(game);

    let mut game = launch(folder.path());
    assert!(!game.can_press("Continue"));
    game.press_all(&["My games", "Cho wins · Moves: 5"]);
    assert_eq!(game.moves(), MATE);
    game.press_all(&["More", "Delete", "Delete"]);
    game.expect("Every game that you play is kept here.");
    game.press("Undo");
    game.press("Cho wins · Moves: 5");
}

#[test]
fn a_window_catches_up_with_another_when_the_player_returns_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = played(folder.path(), "a4a5");
    let mut second = launch(folder.path());
    second.press("Continue");
    second.play("a7a6");
    first.app.world_mut().write_message(StorageChanged);
    first.frames(2);
    first.play("i4i5");
    let mut third = launch(folder.path());
    third.press("My games");
    assert_eq!(third.texts().iter().filter(|it| it.contains("Moves: ")).count(), 1);
    third.press("Unfinished · Moves: 3");
}

#[test]
fn version_1_games_open() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game-01798188000-0000002a.json"), GAME_V1).unwrap();
    fs::write(
        folder.path().join("latest.json"),
        include_str!("../../tests/fixtures/latest-v1.json"),
    )
    .unwrap();
    let mut game = launch(folder.path());
    game.press("Continue");
    assert_eq!(game.moves(), "a4b4 i7h7");
    game.expect("Computer, level 3");
}

#[test]
fn a_version_1_room_is_returned_to_by_its_code() {
    let folder = tempfile::tempdir().unwrap();
    // A room is forgotten after 90 days.
    let room = include_str!("../../tests/fixtures/room-v1.json")
        .replace("1798188060", &crate::platform::unix_time().to_string());
    fs::write(folder.path().join("room-12345678-host.json"), room).unwrap();
    let mut game = launch(folder.path());
    game.open("1234 5678");
    assert_eq!(game.moves(), "a4a5");
    assert!(!game.can_press("Take back") && !game.can_press("Hint"));
}

#[test]
fn damaged_newer_and_impossible_games_are_reported_and_set_aside() {
    for text in [&GAME_V1[..40], &GAME_V1.replace(":1,", ":2,"), &GAME_V1.replace("i7h7", "i7i1")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game-1.json"), text).unwrap();
        let game = launch(folder.path());
        game.expect("A saved game is damaged");
        assert_eq!(
            fs::read_to_string(folder.path().join("game-1.json.unreadable-1")).unwrap(),
            text
        );
    }
}

#[test]
fn looking_back_in_a_live_game_is_marked_and_changes_nothing() {
    let mut game = Harness::started();
    game.play("c1c2 b1c3 b10c8");
    assert!(game.shows("c3") && game.reads("1. Hc3"));
    game.keys(&[Key::PageUp]);
    game.expect("Looking back");
    assert_eq!(shown(&game), 1);
    game.play("a7a6");
    assert_eq!((game.moves().as_str(), shown(&game)), ("b1c3 b10c8", 2));
    game.press_all(&["More", "Settings", "Notation: algebraic", "Close"]);
    game.expect("02馬83");
}

#[test]
fn a_review_tries_other_moves_returns_and_plays_on() {
    let mut game = Harness::new();
    game.open("1. a4a5 {Edge first.} a7a6 2. i4i5 *");
    game.press("Next move");
    game.expect("Edge first.");
    game.play("i7i6 a5a6");
    game.expect("Trying other moves");
    game.press("To the record");
    assert_eq!((game.moves().as_str(), shown(&game)), ("a4a5 a7a6 i4i5", 1));
    game.press("Play from here");
    game.play("c7c6");
    assert_eq!(game.moves(), "a4a5 c7c6");
}

#[test]
fn a_file_of_games_is_listed_and_a_broken_one_is_explained() {
    let mut game = Harness::new();
    game.open(format!("{GIB}\n[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n1. 82포62\n"));
    game.expect("Search this file (3)");
    game.press("3. This game cannot be read");
    game.expect("Move 1 (");
    game.press("Close");
    game.open("Dear diary");
    game.expect("That holds no .gib or PGN record");
}

#[test]
fn an_export_opens_as_the_same_game() {
    for format in ["Save as .gib", "Save as PGN"] {
        let mut game = Harness::new();
        game.press_all(&["On one device", "Handicap", "Chariots: 0", "First move: Cho", "Done"]);
        game.expect("Han gives up, as if captured: chariot");
        game.press_all(&["Next", "Start"]);
        game.play("a7a6 a4a5");
        game.press_all(&["More", "Export"]);
        let export = game.saved_by(format).bytes;
        let mut other = Harness::new();
        other.open(&export);
        assert_eq!(other.game(), game.game());
    }
}

/// In My games, with one finished game and two that are not.
fn with_three_games(folder: &Path, quirks: Quirks) -> Harness {
    fs::write(folder.join("game-01700000000-0.json"), GAME_V1).unwrap();
    fs::write(
        folder.join("game-01700000001-0.json"),
        GAME_V1.replace("a4b4 i7h7", "").replace("8060", "8061"),
    )
    .unwrap();
    drop(played(folder, MATE));
    let mut game = launch(folder);
    game.app.insert_resource(quirks);
    game.press("My games");
    game
}

fn copied_by(game: &mut Harness, label: &str) -> String {
    game.app.world_mut().resource_mut::<Outline>().is_wanted = true;
    game.frames(2);
    let button = game.get::<Outline>().nodes.iter().find(|node| node.label == label).unwrap();
    let NodeRole::Copy(text) = &button.role else { panic!("{label} copies nothing") };
    text.clone()
}

fn expect_three_games(export: impl AsRef<[u8]>) {
    let mut other = Harness::new();
    other.open(export);
    other.expect("Search this file (3)");
    for (number, moves) in [("1. ", MATE), ("2. ", ""), ("3. ", "a4b4 i7h7")] {
        let label = other.texts().into_iter().find(|text| text.starts_with(number)).unwrap();
        let label = label.to_owned();
        other.press(&label);
        assert_eq!(other.moves(), moves);
        other.back();
    }
}

#[test]
fn all_games_are_exported_as_one_file_past_a_damaged_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_three_games(folder.path(), Quirks::default());
    assert!(!game.shows("7 days"));
    fs::write(folder.path().join("games/0000000000000002.game"), "damaged").unwrap();
    game.app.world_mut().write_message(StorageChanged);
    game.frames(3);
    game.expect("A saved game is damaged");
    game.press("Close");
    expect_three_games(game.saved_by("Export all").bytes);
}

#[test]
fn a_browser_that_erases_games_is_named_with_both_ways_to_keep_them() {
    for (place, how) in [(InstallPlace::HomeScreen, "Home Screen"), (InstallPlace::Dock, "Dock")] {
        let folder = tempfile::tempdir().unwrap();
        let quirks = Quirks { erases_unless_in: Some(place), ..Quirks::default() };
        let mut game = with_three_games(folder.path(), quirks);
        game.press("Erased after 7 days away");
        game.expect(how);
        assert!(janggi_store::is_backup(&game.saved_by("Back up").bytes));
    }
}

#[test]
fn the_row_about_keeping_games_hides_none() {
    for erases_unless_in in [None, Some(InstallPlace::Dock)] {
        let folder = tempfile::tempdir().unwrap();
        let mut game =
            with_three_games(folder.path(), Quirks { erases_unless_in, ..Quirks::default() });
        game.resize(568, 320, 1.0);
        for label in ["Cho wins · Moves: 5", "Unfinished · Moves: 0", "Unfinished · Moves: 2"] {
            game.reveal(game.control(label).key);
            game.expect(label);
        }
        assert_eq!(game.can_press("Erased after 7 days away"), erases_unless_in.is_some());
    }
}

#[test]
fn without_downloads_a_game_and_all_games_are_copied() {
    let folder = tempfile::tempdir().unwrap();
    let mut game =
        with_three_games(folder.path(), Quirks { is_web_view: true, ..Quirks::default() });
    game.press("Export all");
    expect_three_games(copied_by(&mut game, "Copy as PGN"));
    game.press_all(&["Close", "Unfinished · Moves: 2", "Export"]);
    assert!(!game.can_press("Save as PGN") && !game.can_press("Save as .gib"));
    let mut other = Harness::new();
    other.open(copied_by(&mut game, "Copy as PGN"));
    assert_eq!(other.moves(), "a4b4 i7h7");
}

#[test]
fn dropping_a_file_is_offered_only_where_it_works() {
    for lacks_file_drop in [false, true] {
        let mut game = Harness::new();
        game.app.insert_resource(Quirks { lacks_file_drop, ..Quirks::default() });
        game.press_all(&["My games", "Open a record"]);
        game.expect("A .gib or PGN record");
        assert_eq!(game.shows("drop a file"), !lacks_file_drop);
    }
}
