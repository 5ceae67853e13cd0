use super::MATE;
use super::fakes::EngineMode;
use super::harness::Harness;
use crate::app::art::Art;
use crate::app::rules::Rules;
use crate::rules::{Ending, Side};

fn against(level: &str, side: &str) -> Harness {
    let mut game = Harness::new();
    game.press_all(&["Play the computer", level, side, "Next", "Start"]);
    game
}

fn moves_played(count: usize) -> impl Fn(&Harness) -> bool {
    move |game| game.game().moves().len() == count
}

#[test]
fn the_computer_replies_and_take_back_undoes_both_moves() {
    let mut game = against("Level 1", "Play Cho");
    game.play("a4a5");
    game.expect("The computer is thinking");
    game.play("a7a6");
    assert_eq!(game.moves(), "a4a5");
    game.until(moves_played(2));
    game.expect("Your move");
    game.press("Take back");
    assert_eq!(game.moves(), "");
}

#[test]
fn as_cho_the_computer_arranges_and_opens() {
    let mut game = against("Level 2", "Play Han");
    assert_eq!(game.get::<Rules>().bottom(), Side::Han);
    game.until(moves_played(1));
    assert!(!game.can_press("Take back"));
    game.press_all(&["Resign", "Han resigns", "New game", "Start"]);
    game.until(moves_played(1));
}

#[test]
fn take_back_new_game_and_leaving_cancel_a_search() {
    for presses in [&["Take back"][..], &["New game", "New game"], &["More", "Start screen"]] {
        let mut game = against("Level 8", "Play Cho");
        game.play("a4a5");
        let search = game.engine.last_run();
        game.press_all(presses);
        let &(_, was_cancelled) = search.result.wait();
        assert!(was_cancelled, "{presses:?}");
        game.wait(1000);
        assert_eq!(game.moves(), "");
    }
}

#[test]
fn a_hint_is_drawn_until_the_position_changes() {
    let mut game = against("Level 1", "Play Cho");
    game.press("Hint");
    game.until(|game| game.shows("Hint\nCho "));
    assert_eq!(game.moves(), "");
    assert_ne!(game.drawn(|art| matches!(art, Art::Arrow(_))), "");
    game.play("a4a5");
    assert_eq!(game.drawn(|art| matches!(art, Art::Arrow(_))), "");
}

#[test]
fn an_engine_that_cannot_be_loaded_traps_nobody_and_is_tried_again() {
    let mut game = Harness::new();
    game.engine.set(EngineMode::Broken);
    game.press_all(&["Play the computer", "Play Han", "Next", "Start"]);
    game.until(|game| game.shows("Check your connection"));
    game.press("Close");
    for _ in 0..8 {
        game.wait(5000);
        assert_eq!(game.dialog(), None);
    }
    game.expect("could not be loaded. Trying again");
    game.engine.set(EngineMode::Instant);
    game.until(moves_played(1));

    game.engine.set(EngineMode::Broken);
    game.press_all(&["Resign", "Han resigns", "Review", "Close"]);
    game.expect("Analysing 0 / 2");
    game.engine.set(EngineMode::Instant);
    game.until(|game| !game.shows("Analysing"));
}

#[test]
fn the_computer_accepts_points_only_when_they_suit_it() {
    let mut game = against("Level 1", "Play Cho");
    game.press("Decide on points");
    game.until(|game| game.game().outcome().is_some());
    let outcome = game.game().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Han), Ending::Agreement));

    let mut game = against("Level 1", "Play Han");
    game.until(moves_played(1));
    game.press("Decide on points");
    game.until(|game| game.shows("declined"));
}

#[test]
fn a_review_marks_the_blunder_and_offers_another_try() {
    let mut game = Harness::started();
    game.play(MATE);
    game.press("Review");
    game.expect("Analysing");
    game.until(|game| game.get::<Rules>().need().is_none());
    game.press("Previous move");
    game.expect(" ??");
    game.expect("Better: Han ");
    assert!(!game.shows("Analysing"));
    assert_ne!(game.drawn(|art| matches!(art, Art::Arrow(_))), "");
    game.press("Try again from here");
    game.play("e9e10");
    game.until(moves_played(5));
}
