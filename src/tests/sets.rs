//! Named sets, from the teacher to the pupil.

use bevy::input::keyboard::Key;

use super::class_scenes::{LESSON, NAME, receive_set};
use super::harness::Harness;
use super::my_games::{SEARCH, my_games};
use super::reloading::{quiet, reload};
use crate::navigation::{Go, Screen};
use crate::platform::Quirks;
use crate::sets::Sets;
use janggi_activity::Activity;
use janggi_records::Record;

const MONDAY: &str = "월요일 <b>\"1\"</b> { $x }";
const FIRST: &str = "1. Which soldier opens a file for the chariot?";

/// The first lines of the set's rows.
fn items(game: &Harness) -> Vec<&str> {
    let is_row = |it: &&str| it.as_bytes()[0].is_ascii_digit() && it[1..].starts_with(". ");
    game.texts()
        .into_iter()
        .filter(|it| it.len() > 3 && it.is_char_boundary(1))
        .filter(is_row)
        .collect()
}

fn add_to_new_set(game: &mut Harness, what: &str, name: &str) {
    game.choose("Hand out");
    game.press(what);
    game.fill("Name of the set", name);
    game.press("Save");
}

#[test]
fn a_teacher_builds_a_set_and_a_pupil_gets_it_from_the_file_or_the_link() {
    let mut game = quiet();
    game.resize(390, 844, 1.0);
    game.open(LESSON);
    add_to_new_set(&mut game, "Add it as “guess the move”", MONDAY);
    game.press("Close");
    for what in ["Add the study to a set", "Add only this position"] {
        game.press("Next move");
        game.choose("Hand out");
        game.press_all(&[what, MONDAY]);
        game.expect("Added to the set");
        game.press(if what.contains("position") { "Open the set" } else { "Close" });
    }
    game.press_all(&["Move or remove", "Move down", "Move down", "Done"]);
    let order = [
        "1. Now the chariot is free.",
        "2. What is left hanging?",
        "3. Which soldier opens a file for the chariot?",
    ];
    assert_eq!(items(&game), order);
    game.press("Export");
    let (link, file) = (game.copied_by("Copy link"), game.saved_by("Save as PGN"));

    for sent in [link.into_bytes(), file.bytes] {
        let mut pupil = quiet();
        pupil.open(&sent);
        pupil.open(&sent);
        let mut pupil = my_games(&pupil.storage);
        assert_eq!(pupil.get::<Sets>().all.len(), 1);
        pupil.press(MONDAY);
        assert_eq!(items(&pupil), order);
        pupil.press(order[0]);
        assert_eq!(
            (pupil.on_board().as_str(), pupil.moves().as_str()),
            ("a4b4", "a4b4 a7b7 a1a10")
        );
        pupil.press("Next study");
        assert_eq!(pupil.moves(), "");
        let mut pupil = reload(pupil);
        pupil.press("Next study");
        pupil.expect(&format!("3/3 · {MONDAY}"));
        pupil.expect("Find the move.");
        assert!(!pupil.can_press("Next study"));
        pupil.choose("Previous study");
        pupil.back();
        assert_eq!(items(&reload(pupil)), order);
    }
}

#[test]
fn a_set_has_what_is_written_in_its_study_later_from_either_side() {
    let mut game = quiet();
    game.run(Go::board(Activity::study(&Record::new(Default::default()))));
    add_to_new_set(&mut game, "Add the study to a set", "Club");
    game.press("Close");
    game.note("Before");
    let mut game = my_games(&game.storage);
    game.press_all(&["Club", "1. Before"]);
    game.note("After");
    game.back();
    let mut pupil = quiet();
    pupil.open({
        game.press("Export");
        game.copied_by("Copy link")
    });
    assert_eq!(items(&pupil), ["1. After"]);
}

#[test]
fn a_set_is_renamed_thinned_and_deleted_and_another_window_follows() {
    let mut game = quiet();
    receive_set(&mut game);
    let mut other = my_games(&game.storage);
    other.press(NAME);
    game.press("Rename");
    for (name, refusal) in
        [(" ".to_owned(), "Give the set a name."), ("x".repeat(201), "at most 200")]
    {
        game.fill("Name of the set", &name);
        game.press("Save");
        game.expect(refusal);
        game.press("Close");
    }
    game.fill("Name of the set", "Tuesday");
    game.keys(&[Key::Enter]);
    game.press_all(&["Move or remove", "Remove from the set"]);
    assert!(game.shows(FIRST));
    game.press("Remove it");
    other.frames(4);
    other.expect("Tuesday");
    assert_eq!(items(&other), [FIRST, "2. Mate in two."]);

    game.press_all(&["Delete", "Cancel"]);
    let mut third = my_games(&game.storage);
    third.press_all(&["Tuesday", "Delete", "Delete"]);
    assert!(third.screen() == Screen::MyGames && !third.shows("Tuesday"));
    other.frames(4);
    other.expect("It has been deleted.");
}

#[test]
fn a_set_is_found_by_its_name() {
    let mut game = quiet();
    game.open(LESSON);
    receive_set(&mut game);
    game.back();
    for (typed, is_found) in [("club mondays", true), ("Kim", false)] {
        game.fill(SEARCH, typed);
        assert_eq!(game.can_press(NAME), is_found);
    }
}

#[test]
fn a_cut_link_is_refused_and_a_long_set_goes_only_as_a_file() {
    let mut game = quiet();
    let link = include_str!("../../tests/fixtures/links-v3.txt");
    game.open(&link[..link.len() - 9]);
    game.expect("The link is cut short or damaged.");
    assert!(game.get::<Sets>().all.is_empty());
    game.press("Close");

    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = || (0..15_000).map(|_| random.alphanumeric()).collect::<String>();
    game.open(
        (0..5)
            .map(|_| format!("[Set \"Long\"]\n\n1. a4b4 {{{}}} *\n\n", noise()))
            .collect::<String>(),
    );
    game.press("Export");
    game.expect("60,000 characters, and this set needs more. Send the file.");
    assert!(game.can_press("Save as PGN") && !game.can_press("Copy link"));
    game.app.insert_resource(Quirks { is_web_view: true, ..Quirks::default() });
    game.frames(1);
    assert_eq!(game.copied_by("Copy as PGN").matches("[Set \"Long\"]").count(), 5);
}
