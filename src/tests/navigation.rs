use bevy::input::ButtonState;
use bevy::input::keyboard::Key;

use super::MATE;
use super::harness::Harness;
use crate::navigation::Screen;
use crate::platform::Address;

const RECORD: &str = "1. i4i5 i7i6 *";

#[test]
fn back_closes_the_dialog_and_then_walks_the_screens_that_led_here() {
    let mut game = Harness::new();
    game.press_all(&[
        "Play the computer",
        "Next",
        "Start",
        "Resign",
        "Cho resigns",
        "Review",
        "Rules",
    ]);
    for (screen, depth) in [
        (Screen::Review, 3),
        (Screen::Game, 2),
        (Screen::Computer, 1),
        (Screen::Start, 0),
        (Screen::Start, 0),
    ] {
        game.back();
        assert_eq!((game.screen(), game.dialog()), (screen, None));
        assert_eq!(game.get::<Address>().depth, Some(depth));
        assert_eq!(game.shows("Cho resigned."), depth >= 2);
    }
}

#[test]
fn back_undoes_a_step_of_the_set_up_and_leaves_a_games_past_before_the_game() {
    let mut game = Harness::new();
    game.press_all(&["On one device", "Next"]);
    game.back();
    game.expect("Han, choose");
    game.press_all(&["Next", "Start"]);
    game.play("a4a5");
    game.keys(&[Key::PageUp]);
    game.back();
    game.expect("Han to move");
    game.key_event(Key::Alt, ButtonState::Pressed);
    game.keys(&[Key::ArrowLeft]);
    game.press("Continue");
    assert_eq!(game.moves(), "a4a5");
}

#[test]
fn the_history_stays_short_however_many_games_are_played() {
    let mut game = Harness::started();
    game.play(MATE);
    for _ in 0..3 {
        game.press_all(&["Review", "To the start", "Play from here", "Resign", "Cho resigns"]);
    }
    assert_eq!(game.get::<Address>().depth, Some(2));
}

#[test]
fn nothing_pasted_or_dropped_replaces_a_game_without_asking() {
    let two_games = include_str!("../../tests/fixtures/two-games.gib");
    for (text, agree, screen) in [
        ("2026-12-25", "Join", Screen::Lobby),
        (RECORD, "Open", Screen::Review),
        (two_games, "Open", Screen::Collection),
    ] {
        let mut game = Harness::started();
        game.play("a4a5");
        game.paste(text);
        game.press("Cancel");
        game.open(text);
        assert_eq!((game.screen(), game.moves().as_str()), (Screen::Game, "a4a5"));
        game.press(agree);
        assert_eq!(game.screen(), screen);
        while game.screen() != Screen::Start {
            game.back();
        }
        game.press("Continue");
        assert_eq!(game.moves(), "a4a5");
    }
}

#[test]
fn with_no_game_in_progress_a_paste_opens_at_once() {
    let mut game = Harness::started();
    game.play(MATE);
    game.paste(RECORD);
    assert_eq!((game.screen(), game.dialog()), (Screen::Review, None));
}

#[test]
fn a_problem_waits_its_turn_and_gives_the_dialog_under_it_back() {
    let mut game = Harness::new();
    game.press_all(&["Play online", "This network"]);
    game.fill("Server address", "http://a b");
    game.press("Save");
    game.open("Dear diary");
    game.expect("That is not a server’s address.");
    game.press("Close");
    game.expect("That holds no .gib");
    game.press("Close");
    assert_eq!(
        game.control("Server address").role,
        crate::platform::NodeRole::Field("http://a b".into())
    );
}
