use bevy::prelude::*;

use super::NEAR_BIKJANG;
use super::harness::Harness;
use crate::art::Art;
use janggi_rules::{Game, Position, RuleSet};
use janggi_table::Table;

#[test]
fn each_arrangement_shows_on_the_board_at_once() {
    let mut game = Harness::new();
    game.press("On one device");
    game.expect("Han, choose");
    game.press("Left elephants");
    assert!(game.game().position().to_string().starts_with("rnba1anbr"));
    game.expect_pieces_in_place();
    game.play("a4a5");
    game.press_all(&["Next", "Outer elephants"]);
    game.expect("Han chose Left elephants.");
    game.press_all(&["Back", "Right elephants", "Next", "Start"]);
    assert_eq!(
        game.game().position().to_string(),
        "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR w"
    );
    game.expect_pieces_in_place();
}

#[test]
fn a_pass_is_marked_and_two_suggest_points() {
    let mut game = Harness::started();
    assert!(!game.can_press("Take back"));
    game.press("Pass");
    game.expect("Cho passed.");
    assert_eq!(game.drawn(|art| art == Art::Passed), "e2");
    game.press("Pass");
    game.expect("You can decide on points.");
}

#[test]
fn two_passes_draw_under_the_traditional_rules() {
    let mut game = Harness::new();
    game.press_all(&[
        "On one device",
        "Rule set: Federation",
        "Traditional",
        "Next",
        "Start",
        "Pass",
        "Pass",
    ]);
    game.expect("Draw\nBoth sides passed.");
}

#[test]
fn a_proposal_is_declined_lapses_or_is_accepted() {
    let mut game = Harness::started();
    game.press("Decide on points");
    game.expect("Cho proposes to decide on points. If it is accepted, Han wins on points.");
    game.press("Decline");
    game.expect("declined");
    game.press("Decide on points");
    game.play("a4a5 a7a6");
    assert!(!game.can_press("Accept"));
    game.play("a5a6");
    game.press_all(&["Decide on points", "Accept"]);
    game.expect("Cho wins\nBoth sides agreed. Cho 72, Han 71.5 points.");
}

#[test]
fn new_game_asks_only_during_a_game() {
    let mut game = Harness::started();
    game.play("a4a5");
    game.press("New game");
    game.expect("This game is not finished.");
    // The board under a dialog only closes it.
    game.tap("a7");
    game.tap("a6");
    assert_eq!(game.moves(), "a4a5");
    game.press_all(&["New game", "New game"]);
    game.expect("Han, choose");
    game.expect_pieces_in_place();
    game.press_all(&["Next", "Start", "Resign", "Cho resigns", "New game"]);
    game.expect("Han, choose");
}

#[test]
fn flipping_turns_the_board_and_taps_follow() {
    let mut game = Harness::started();
    let corner = game.spot("a1");
    game.press("Flip board");
    assert_eq!(game.spot("i10"), corner);
    game.play("a4a5");
    assert_eq!(game.moves(), "a4a5");
}

#[test]
fn bikjang_warns_and_asks_before_a_move_or_pass_ends_the_game() {
    let mut game = Harness::at(NEAR_BIKJANG);
    game.play("d1e1");
    game.expect(
        "Bikjang! The generals face each other. Unless this move breaks it, Han wins on points.",
    );
    assert_eq!(game.drawn(|art| art == Art::Standoff(9)), "between");
    game.play("a7a6");
    game.expect("End the game by bikjang?");
    game.press_all(&["Cancel", "Pass"]);
    assert_eq!(game.moves(), "d1e1");
    game.press("End the game");
    game.expect("Han wins\nBikjang was left unbroken. Cho 0, Han 5.5 points.");
    game.press("Take back");
    game.play("e10d10");
    assert_eq!(game.moves(), "d1e1 e10d10");
}

#[test]
fn move_400_ends_the_game_on_points() {
    let mut long = Game::new(RuleSet::Federation, Position::default());
    for _ in 0..399 {
        long.play(long.position().pass()).unwrap();
    }
    let mut game = Harness::new();
    game.sit_at(Table::playing(long));
    game.expect("399 / 400");
    game.press("Pass");
    game.expect("Han wins\n400 moves were played.");
}

#[test]
fn a_modern_game_counts_to_200_and_says_what_a_pass_risks_and_why_a_move_is_refused() {
    let mut game = Harness::new();
    game.sit_at(Table::playing(Game::new(RuleSet::Modern, Position::default())));
    for mv in "a1a2 a7b7 a2a1 i7h7 a1a2 b10c8 a2a1 h10g8 a1a2".split(' ') {
        game.run(janggi_activity::Command::Move(mv.parse().unwrap()));
    }
    game.expect("8 / 200");
    game.expect("A piece may not go to and fro a third time.");
    game.press_all(&["Pass", "Pass anyway"]);
    game.expect("Two passes in a row end the game, and then Han wins on points.");
    game.press("Pass");
    game.expect("Han wins\nBoth sides passed.");
}

#[test]
fn a_small_screen_folds_the_lesser_buttons_into_a_menu() {
    let mut game = Harness::started();
    game.resize(320, 568, 2.0);
    game.use_large_text();
    assert!(!game.can_press("Resign"));
    game.play("a4a5");
    game.press_all(&["More", "Resign", "Han resigns"]);
    game.expect("Cho wins");
}

#[test]
fn sliding_off_a_button_does_not_press_it() {
    let mut game = Harness::started();
    game.mouse_to(game.centre_of("Pass"));
    game.mouse(bevy::input::ButtonState::Pressed);
    game.mouse_to(Vec2::new(800.0, 300.0));
    game.mouse(bevy::input::ButtonState::Released);
    game.frames(2);
    assert_eq!(game.moves(), "");
    game.click(game.centre_of("Pass"));
    assert_eq!(game.moves(), "e2e2");
}
