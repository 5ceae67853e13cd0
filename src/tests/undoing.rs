//! What was changed or removed is said truly, and can be put back.

use super::MATE;
use super::harness::Harness;
use super::my_games::{EDGE, GWIMA, SEARCH, my_games};
use crate::dialog_queue::Dialog;
use crate::rules::Rules;
use janggi_records::tag;
use janggi_store::memory::MemoryStorage;

fn with_file() -> Harness {
    let mut game = Harness::new().without_sprites();
    game.choose_files(&[("Spring club.pgn", &[GWIMA, EDGE].concat())]);
    game
}

#[test]
fn remove_file_counts_what_goes_and_what_stays_and_is_undone() {
    let mut game = with_file();
    game.press("1. Kim – Lee");
    game.note("Mine");
    game.back();
    game.press("Remove file");
    game.expect("with any notes that they came with: 1\nGames that stay, as changed here or in another file: 1");
    game.press("Delete");
    game.expect("Removed: Spring club.pgn");
    assert_eq!(game.listed(), ["Kim – Lee"]);
    game.press("Undo");
    assert!(game.can_press("Spring club.pgn") && !game.can_press("Undo"));
    assert_eq!(my_games(&game.storage).listed().len(), 2);
}

#[test]
fn a_files_game_that_was_changed_says_so_by_every_way_in_and_is_restored() {
    let ways: [fn(&MemoryStorage) -> Harness; 2] = [
        |storage| {
            let mut game = my_games(storage);
            game.expect("Changed · Moves: 0");
            game.press("Park – Kim");
            game
        },
        |storage| {
            let mut game = Harness::on(storage).without_sprites();
            game.choose_files(&[("again.pgn", EDGE)]);
            game
        },
    ];
    for reopen in ways {
        let mut game = with_file();
        game.press("2. Park – Kim");
        assert!(!game.shows("Changed"));
        game.press_all(&["Next move", "Annotate", "Delete from here"]);
        assert!(!game.shows("Han wins"));
        let mut game = reopen(&game.storage);
        game.expect("Move 0 of 0 · Changed");
        game.choose("Restore original");
        game.expect("Han wins");
        assert!(game.moves() == "a4b4 a7b7 b1c3" && !game.shows("Changed"));
        assert!(!my_games(&game.storage).shows("Changed"));
    }
}

#[test]
fn delete_from_here_lasts_in_an_own_game_and_is_undone_even_after_leaving_it() {
    let mut game = Harness::started();
    game.play(MATE);
    game.press_all(&["Review", "Annotate", "Delete from here"]);
    game.back();
    assert_eq!(game.moves(), MATE);
    game.press("Review");
    assert!(game.game().moves().len() == 4 && !game.shows("Cho wins"));
    let mut later = my_games(&game.storage);
    later.press("Cho wins · Moves: 5");
    later.expect("Move 4 of 4 · Changed");
    game.choose("Undo");
    assert_eq!(game.moves(), MATE);
}

#[test]
fn one_undo_takes_back_one_sitting_at_a_note() {
    let mut game = with_file();
    game.press("1. Kim – Lee");
    for text in ["One.", "One. Two."] {
        game.press("Note");
        game.fill("Note", text);
        game.press("Done");
    }
    game.choose("Undo");
    assert_eq!(game.notes(), ["One."]);
}

#[test]
fn a_value_that_is_too_long_is_named_until_it_is_shortened_or_knowingly_discarded() {
    for is_shortened in [false, true] {
        let mut game = with_file();
        game.press_all(&["1. Kim – Lee", "Annotate", "Edit details"]);
        game.fill("Event", &"x".repeat(201));
        game.fill("Cho", "Ko");
        game.expect("at most 200 characters");
        game.press("Done");
        game.expect("at most 200 characters");
        if is_shortened {
            game.press("Shorten it");
            assert_eq!(game.dialog(), Some(&Dialog::EditDetails));
            game.expect("at most 200 characters");
            game.fill("Event", "x");
        }
        game.press(if is_shortened { "Done" } else { "Discard" });
        let record = game.get::<Rules>().record();
        let event = if is_shortened { "x" } else { "Spring cup" };
        assert_eq!(
            (record.tag(tag::EVENT), record.tag(tag::CHO), game.dialog()),
            (Some(event), Some("Ko"), None)
        );
    }
}

#[test]
fn a_score_a_title_and_part_of_a_files_name_find_what_they_say() {
    let mut game = with_file();
    game.choose_files(&[("one.pgn", "[White \"Yi\"]\n[Date \"2021.01.05\"]\n1. a4a5 0-1")]);
    let mut game = my_games(&game.storage);
    for (typed, found) in [
        ("1-0", &["Kim – Lee"][..]),
        ("10", &[]),
        ("Park – Kim", &["Park – Kim"]),
        ("ring clu", &["Kim – Lee", "Park – Kim"]),
    ] {
        game.fill(SEARCH, typed);
        assert_eq!(game.listed(), found, "{typed}");
    }
}
