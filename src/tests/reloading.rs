//! A page that is reloaded returns to where it was.

use super::fakes::EngineMode;
use super::harness::Harness;
use super::my_games::{EDGE, GWIMA};
use crate::navigation::{History, Screen};
use crate::platform::{Address, Launch};
use crate::rules::Rules;
use janggi_records::{Reader, link_fragment};

/// Asserts that the same is on screen afterwards, and behind it.
#[track_caller]
pub fn reload(game: Harness) -> Harness {
    let Address { place, link, .. } = game.get::<Address>();
    let launch = Launch { place: place.clone(), opening: link.clone(), ..Launch::default() };
    let mut reloaded = Harness::with(&game.storage, launch).without_sprites();
    reloaded.engine.set(EngineMode::Silent);
    reloaded.frames(1);
    let seen = |it: &Harness| {
        let (rules, screens) = (it.get::<Rules>(), it.get::<History>().visits().map(|it| it.0));
        let board = (rules.shown().clone(), rules.record(), rules.bottom(), rules.id());
        (it.screen(), screens.collect::<Vec<_>>(), board, it.get::<Address>().link.clone())
    };
    assert_eq!(seen(&reloaded), seen(&game));
    reloaded
}

pub fn quiet() -> Harness {
    let game = Harness::new().without_sprites();
    game.engine.set(EngineMode::Silent);
    game
}

#[test]
fn a_set_up_and_a_game_come_back_and_go_on_as_the_same_game() {
    let mut game = quiet();
    game.press_all(&["On one device", "Left elephants", "Next", "Outer elephants"]);
    let mut game = reload(game);
    game.press("Start");
    game.play("a4a5");
    game.press("Flip board");
    let mut game = reload(game);
    game.play("a7a6");
    assert_eq!((game.storage.games().len(), game.moves().as_str()), (1, "a4a5 a7a6"));
    game.back();
    assert_eq!(reload(game).screen(), Screen::Start);
}

#[test]
fn a_study_comes_back_at_its_move_whether_or_not_it_is_stored() {
    let link = link_fragment(&Reader::new(EDGE.into()).next().unwrap().unwrap());
    for from_file in [false, true] {
        let mut game = quiet();
        if from_file {
            game.choose_files(&[("two.pgn", &[GWIMA, EDGE].concat())]);
            game.back();
            game.press_all(&["My games", "Park – Kim"]);
        } else {
            game.open(&link);
        }
        game.press("Next move");
        let mut game = reload(game);
        assert!(game.storage.games().is_empty());
        game.play("i7i6");
        game.note("Aside");
        reload(game).choose("Restore original");
    }
}

#[test]
fn a_lesson_and_the_editor_come_back() {
    let mut game = quiet();
    game.press_all(&["Learn", "Mate in 2"]);
    let mut game = reload(game);
    game.back();
    game.back();
    game.press_all(&["My games", "Set up a position", "Clear board"]);
    assert_eq!(reload(game).get::<Rules>().board().position.pieces().count(), 2);
}

#[test]
fn a_place_that_is_damaged_or_meets_another_link_is_passed_over() {
    let game = Harness::started();
    let place = game.get::<Address>().place.clone();
    for (place, opening, screen) in [
        (place[..20].to_owned(), None, Screen::Start),
        (place, Some("#game=AQEAABoNEROs_lg".to_owned()), Screen::Review),
    ] {
        let reloaded = Harness::with(&game.storage, Launch { place, opening, ..Launch::default() });
        assert_eq!(reloaded.screen(), screen);
    }
}

#[test]
fn only_the_start_screen_with_nothing_open_or_unsaved_is_quiet() {
    let mut game = quiet();
    let is_quiet = |game: &Harness| game.get::<Address>().is_quiet;
    for press in ["Settings", "On one device", "My games"] {
        assert!(is_quiet(&game));
        game.press(press);
        assert!(!is_quiet(&game));
        game.back();
    }
    game.storage.contents().write_error = Some(std::io::ErrorKind::StorageFull);
    game.press("Sound on");
    assert!(!is_quiet(&game));
}
