//! Puzzles, what comes back, the coach and retries.

use super::harness::Harness;
use super::learning::{attempt, exercise, puzzles, solve};
use super::reloading::reload;
use super::teaching_scenes::{FREE_HORSE, warned_by_coach};
use crate::navigation::{Go, Screen};
use crate::rules::Rules;
use janggi_activity::learn::{Course, DAY, Exercise};

const TWO_CHARIOTS: &str = "a4b4 c7c6 a1a6 a7a6 i4h4 b10c8 i1i6 i7i6";

#[test]
fn todays_puzzle_is_on_the_start_screen_and_opens_in_review_once_solved() {
    let [mut game, mut friend] = [(); 2].map(|()| Harness::new().without_sprites());
    friend.press_all(&["Learn", "Today’s puzzle"]);
    game.press("Today’s puzzle");
    assert!(exercise(&game).is_some() && exercise(&game) == exercise(&friend));
    assert!(!game.can_press("Review"));
    solve(&mut game);
    let solution = game.moves();
    game.press("Review");
    assert_eq!((game.screen(), game.moves()), (Screen::Review, solution));
    game.back();
    game.press("Finish");
    game.expect("Today’s puzzle\nSolved");
}

#[test]
fn a_wrong_answer_is_refuted_on_the_board_and_its_puzzle_is_due_the_next_day() {
    let mut game = Harness::new().without_sprites();
    game.run(attempt(FREE_HORSE));
    game.play("e5h5");
    game.until(|game| game.moves().starts_with("e5h5 h6h5"));
    game.expect("chariot on h5");
    game.double_tap(game.centre_of("Try again"));
    assert_eq!(game.moves(), "");
    solve(&mut game);
    let (progress, now) =
        (game.get::<crate::platform::Saves>().progress(), crate::platform::unix_time());
    assert_eq!(progress.due(now), []);
    assert_eq!(progress.due(now + DAY), [Exercise::parse(FREE_HORSE).unwrap()]);
}

#[test]
fn mistakes_come_back_from_a_game_that_was_never_reviewed() {
    let mut game = Harness::started().without_sprites();
    game.play(TWO_CHARIOTS);
    game.run(Go::HOME);
    game.press("Learn");
    game.until(|game| game.shows("Positions to try again: 2"));
    game.press("Second chances");
    for onward in ["Next", "Finish"] {
        game.expect("Find a better move");
        solve(&mut game);
        game.press(onward);
    }
    game.frames(3);
    assert!(!game.can_press("Second chances") && game.shows("come back here"));
    assert_eq!(game.storage.games().len(), 1);
}

#[test]
fn a_reloaded_puzzle_keeps_its_place_in_its_course() {
    let mut game = Harness::new().without_sprites();
    game.press_all(&["Learn", "Forks", "Skip"]);
    let mut game = reload(game);
    game.frames(3);
    game.press("Skip");
    assert_eq!(exercise(&game).as_ref(), Some(&puzzles(Course::Fork)[2]));
}

#[test]
fn the_coach_is_offered_at_the_first_levels_and_its_warning_outlasts_a_second_tap() {
    let mut game = Harness::new().without_sprites();
    game.press_all(&["Play the computer", "Level 4"]);
    assert!(!game.can_press("Coach: off"));
    game.press_all(&["Level 3", "Coach: off"]);
    assert!(game.can_press("Coach: on"));

    warned_by_coach(&mut game);
    ["h5", "h5", "c3"].into_iter().for_each(|point| game.tap(point));
    game.expect("Han soldier can take Cho chariot on h5");
    assert_eq!(game.get::<Rules>().shown().moves().len(), 1);
    game.press("Take back");
    assert!(game.get::<Rules>().shown().moves().is_empty());
    game.play("e5h5");
    game.press("Move anyway");
    game.until(|game| game.get::<Rules>().line().moves().len() == 2);
}
