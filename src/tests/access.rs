use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::harness::Harness;
use crate::art::{Art, Style};
use crate::platform::{InputKind, SystemReducesMotion};
use janggi_rules::Side;

fn with_setting(presses: &[&str]) -> Harness {
    let mut game = Harness::new();
    game.press("Settings");
    game.press_all(presses);
    game.keys(&[Key::Escape]);
    game.press_all(&["On one device", "Next", "Start"]);
    game
}

#[test]
fn moves_are_typed_in_either_notation() {
    let mut game = Harness::started();
    for typed in ["b1c3", "12 33", "hg3", "pass", "b3b5", "hello"] {
        game.keys(&[Key::Character("/".into())]);
        game.fill("Move", typed);
        game.keys(&[Key::Enter]);
    }
    assert_eq!(game.moves(), "b1c3 b10c8 h1g3 e9e9");
    game.expect("That is not a move.");
}

#[test]
fn a_move_waits_for_confirmation_but_a_refused_one_does_not() {
    let mut game = with_setting(&["Confirm each move: off"]);
    game.play("b3b5");
    game.expect("A cannon needs");
    game.play("a4a5");
    game.expect("Play this move?\nCho soldier a4 to a5");
    assert_eq!(game.drawn(|art| matches!(art, Art::Arrow(_))), "between");
    game.press("Cancel");
    game.play("i4i5");
    assert_eq!(game.moves(), "");
    game.keys(&[Key::Enter]);
    assert_eq!(game.moves(), "i4i5");
}

#[test]
fn motion_follows_the_system_unless_it_is_chosen() {
    let glides = |presses: &[&str], system| {
        let mut game = with_setting(presses);
        game.app.insert_resource(SystemReducesMotion(system));
        game.play("a1a3");
        game.drawn(|art| matches!(art, Art::Piece(_))).contains("between")
    };
    assert!(glides(&[], false) && !glides(&[], true));
    assert!(!glides(&["Reduce motion: system"], false));
    assert!(glides(&["Reduce motion: system", "Reduce motion: on"], true));
}

#[test]
fn face_to_face_turns_whichever_side_is_far() {
    let mut game = with_setting(&["Face to face: off"]);
    assert_eq!(game.get::<Style>().turned, Some(Side::Han));
    game.press("Flip board");
    assert_eq!(game.get::<Style>().turned, Some(Side::Cho));
}

#[test]
fn a_page_scrolls_by_dragging_and_by_the_wheel_and_opens_at_its_top() {
    let mut game = Harness::new();
    game.resize(320, 568, 2.0);
    game.use_large_text();
    game.press("Rules");
    for _ in 0..4 {
        game.drag(Vec2::new(160.0, 540.0), Vec2::new(160.0, 100.0));
    }
    assert!(!game.shows("The goal") && game.can_press("Close"));
    game.input(InputKind::Wheel(-5000.0));
    game.expect("The goal");
    game.input(InputKind::Wheel(5000.0));
    game.press_all(&["Close", "Rules"]);
    game.expect("The goal");
}
