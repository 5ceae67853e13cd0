use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::harness::Harness;
use crate::app::art::{Art, Style};
use crate::app::control::{Controls, Drafts, Field};
use crate::app::layout::Layout;
use crate::app::settings::SystemReducesMotion;
use crate::rules::Side;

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
        game.app.world_mut().resource_mut::<Drafts>()[Field::Move] = typed.to_owned();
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
fn with_large_text_a_small_screen_scrolls_by_dragging_and_follows_the_focus() {
    let mut game = with_setting(&["Text size: 100%", "Text size: 125%", "Text size: 150%"]);
    game.resize(320, 568, 2.0);
    let is_in_view = |game: &Harness, label: &str| {
        let placed = game.get::<Controls>().placed.iter().find(|placed| placed.label == label);
        game.get::<Layout>().window.contains_rect(placed.unwrap().rect)
    };
    assert!(!is_in_view(&game, "Pass"));
    game.drag(Vec2::new(160.0, 560.0), Vec2::new(160.0, 100.0));
    assert!(is_in_view(&game, "Pass"));
    game.play("a4a5");
    assert_eq!(game.moves(), "a4a5");
    for _ in 0..8 {
        game.keys(&[Key::Tab]);
        game.frames(1);
        assert!(is_in_view(&game, game.focused().unwrap()), "{:?}", game.focused());
    }
}
