//! Nothing is lost, and nothing false is said.

use super::harness::Harness;
use crate::navigation::Screen;
use crate::platform::Launch;
use crate::rules::Rules;
use janggi_records::{Format, Record};
use janggi_rules::{Game, Position, RuleSet, Side};
use janggi_store::memory::MemoryStorage;

fn started(storage: &MemoryStorage) -> Harness {
    let mut game = Harness::on(storage);
    game.press_all(&["On one device", "Next", "Start"]);
    game
}

#[test]
fn a_game_is_kept_from_its_set_up_with_its_handicap_flip_and_proposal() {
    let storage = MemoryStorage::default();
    let mut game = Harness::on(&storage);
    game.press_all(&["On one device", "Handicap", "Chariots: 0", "Done", "Next", "Start"]);
    let start = game.game().clone();
    drop(game);
    let mut game = Harness::on(&storage);
    game.press("Continue");
    assert_eq!(*game.game(), start);
    game.press_all(&["Flip board", "Decide on points"]);
    drop(game);

    let mut game = Harness::on(&storage);
    game.press("Continue");
    assert_eq!(game.get::<Rules>().bottom(), Side::Han);
    game.press_all(&["Accept", "New game"]);
    game.expect("Han gives up, as if captured: chariot");
    assert_eq!(storage.games().len(), 1);
}

#[test]
fn continue_offers_an_earlier_game_once_the_later_is_deleted_or_over() {
    for ending in [&["More", "Delete", "Delete"], &["Continue", "Resign", "Cho resigns"]] {
        let storage = MemoryStorage::default();
        started(&storage).play("a4a5");
        started(&storage).play("i4i5 i7i6");
        let mut game = Harness::on(&storage);
        game.press_all(&["My games", "Unfinished · Moves: 2"]);
        game.press_all(ending);
        drop(game);
        let mut game = Harness::on(&storage);
        game.press("Continue");
        assert_eq!(game.moves(), "a4a5");
    }
}

#[test]
fn the_storage_is_asked_to_persist_once_there_is_something_in_it() {
    let storage = MemoryStorage::default();
    drop(Harness::on(&storage));
    assert!(!storage.contents().was_asked_to_persist);
    assert_eq!(started(&storage).dialog(), None);
    assert!(storage.contents().was_asked_to_persist);
}

#[test]
fn a_game_with_no_moves_leaves_continue_to_the_real_one() {
    let storage = MemoryStorage::default();
    started(&storage).play("a4a5");
    let mut game = started(&storage);
    game.choose("Start screen");
    game.press("Continue");
    assert_eq!(game.moves(), "a4a5");
}

#[test]
fn a_long_record_in_the_field_is_opened_whole_by_its_button() {
    let mut long = Game::new(RuleSet::NoBikjang, Position::default());
    let mut random = fastrand::Rng::with_seed(1);
    while long.moves().len() < 97 {
        long.play(*random.choice(long.legal_moves()).unwrap()).unwrap();
    }
    let text = String::from_utf8(Format::Pgn.write(&Record::from(&long)).bytes).unwrap();
    assert!(text.len() > 600);
    let mut game = Harness::new();
    game.press_all(&["My games", "Open a record", "Open", "Close"]);
    game.fill("Or paste here", &text);
    game.press("Open");
    assert_eq!((game.game().moves(), game.dialog()), (long.moves(), None));
}

#[test]
fn settings_with_gaps_are_used_and_a_notice_outlasts_an_opened_record() {
    let storage =
        MemoryStorage::with(&[("settings.json", r#"{"version":1,"language":"ko","level":null}"#)]);
    let game = Harness::on(&storage);
    assert!(game.can_press("소리 켜짐"));
    assert_eq!(game.dialog(), None);

    let launch =
        Launch { opening: Some("tests/fixtures/two-games.gib".into()), ..Launch::default() };
    let game = Harness::with(&MemoryStorage::with(&[("settings.json", "{")]), launch);
    game.expect("Your settings could not be read");
    assert_eq!(game.screen(), Screen::Collection);
}

#[test]
fn a_game_that_another_window_deleted_is_not_called_damaged() {
    for route in [
        &["Continue"][..],
        &["My games", "Unfinished · Moves: 1"],
        &["My games", "Unfinished · Moves: 1", "Continue"],
    ] {
        let storage = MemoryStorage::default();
        started(&storage).play("a4a5");
        let (mut game, mut other) = (Harness::on(&storage), Harness::on(&storage));
        let (last, before) = route.split_last().unwrap();
        game.press_all(before);
        other.press_all(&["My games", "Unfinished · Moves: 1", "More", "Delete", "Delete"]);
        // It hears of that between the sight of the button and the tap.
        game.commits = None;
        let button = game.centre_of(last);
        game.wait(360);
        game.get::<crate::platform::Saves>().refresh();
        game.click_quickly(button);
        game.expect("That game was deleted in another window.");
        game.press("Close");
        assert!(game.screen() == Screen::Review || !game.can_press(last));
    }
}

#[test]
fn a_stale_window_catches_up_and_one_that_could_not_says_that_the_game_is_split() {
    let storage = MemoryStorage::default();
    let mut first = started(&storage);
    first.play("a4a5");
    let mut second = Harness::on(&storage);
    second.press("Continue");
    second.play("a7a6");
    first.frames(1);
    first.expect_pieces_in_place();
    first.play("i4i5");
    assert_eq!((first.moves().as_str(), storage.games().len()), ("a4a5 a7a6 i4i5", 1));

    second.commits = None;
    second.play("c4c5");
    second.frames(1);
    second.expect("Your changes go on in a copy");
    second.press("Close");
    second.play("c7c6");
    let kept: Vec<Game> =
        storage.games().into_iter().map(|it| it.play.unwrap().table.game().clone()).collect();
    assert!(kept.len() == 2 && kept.contains(first.game()) && kept.contains(second.game()));
}

#[test]
fn han_is_offered_the_first_move_only_with_a_handicap_and_the_set_up_says_who_has_it() {
    let mut game = Harness::new();
    game.press_all(&["On one device", "Left elephants", "Handicap", "First move: Cho"]);
    game.expect("First move Cho\nHan only with a handicap");
    game.press("Done");
    game.expect("Cho moves first.");
    game.press_all(&["Handicap", "Horses: 0", "First move: Cho", "Done", "Next"]);
    game.expect("Han chose Left elephants. Han moves first. Han gives up");
    game.press("Start");
    game.expect("Han to move");
}
