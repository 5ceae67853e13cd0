//! Lists, by dragging, the wheel and the keys.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::harness::Harness;
use super::my_games::many_games;
use crate::navigation::Screen;
use crate::platform::{Device, InputKind, PointerPhase, Request};
use crate::ui::Controls;

const MIDDLE: Vec2 = Vec2::new(200.0, 400.0);

fn long_list() -> Harness {
    let mut game = Harness::new().without_sprites();
    game.resize(390, 720, 1.0);
    game.open(many_games(200));
    game
}

/// The numbers of the games in view.
fn numbers(game: &Harness) -> Vec<usize> {
    let shown = game.get::<Controls>().list.iter().filter(|it| it.visible().is_positive());
    shown.filter_map(|it| it.label.split('.').next()?.parse().ok()).collect()
}

#[test]
fn a_list_scrolls_by_a_drag_that_presses_nothing_and_by_the_wheel() {
    let mut game = long_list();
    game.drag(MIDDLE + Vec2::Y * 200.0, MIDDLE - Vec2::Y * 200.0);
    assert_eq!((game.screen(), numbers(&game)[0]), (Screen::Collection, 5));
    game.input(InputKind::Wheel(1e6));
    assert_eq!(numbers(&game).last(), Some(&200));
    assert!(game.get::<Controls>().list.len() < 30);
    game.input(InputKind::Wheel(-1e6));
    assert_eq!(numbers(&game)[0], 1);
}

#[test]
fn a_list_keeps_its_place_while_a_game_of_it_is_open() {
    let mut game = long_list();
    game.input(InputKind::Wheel(5000.0));
    let before = numbers(&game);
    game.click(game.centre(game.get::<Controls>().at(MIDDLE.to_array().into()).unwrap()));
    assert_eq!(game.screen(), Screen::Review);
    game.press("Back");
    assert_eq!(numbers(&game), before);
}

#[test]
fn a_flung_list_glides_on_and_a_finger_stops_it_without_opening_a_game() {
    let mut game = long_list();
    let finger = |game: &mut Harness, phase, y: f32| {
        game.input(InputKind::Pointer(Device::Finger(1), phase, [200.0, y]))
    };
    finger(&mut game, PointerPhase::Down, 600.0);
    for y in [500.0, 400.0, 300.0] {
        finger(&mut game, PointerPhase::Move, y);
    }
    finger(&mut game, PointerPhase::Up, 300.0);
    let lifted = numbers(&game)[0];
    game.wait(360);
    assert!(numbers(&game)[0] > lifted + 2);
    finger(&mut game, PointerPhase::Down, 400.0);
    finger(&mut game, PointerPhase::Up, 400.0);
    let stopped = numbers(&game);
    game.wait(500);
    assert_eq!((game.screen(), numbers(&game)), (Screen::Collection, stopped));
}

#[test]
fn the_keys_and_a_screen_reader_reach_rows_that_are_out_of_view() {
    let mut game = long_list();
    let first = game.get::<Controls>().list.iter().find(|it| it.id == "game").unwrap().key;
    game.input(InputKind::Request(Request::Focus(first.0, true)));
    for _ in 0..30 {
        game.keys(&[Key::ArrowDown]);
        game.frames(1);
    }
    assert!(
        game.focused().unwrap().starts_with("31. ") && numbers(&game).contains(&31),
        "{:?} {:?}",
        game.focused(),
        numbers(&game)
    );
    let beyond = game.get::<Controls>().list.last().unwrap().clone();
    assert!(!beyond.visible().is_positive());
    game.input(InputKind::Request(Request::Focus(beyond.key.0, false)));
    assert!(game.get::<Controls>().get(beyond.key).is_some_and(|it| it.visible() == it.rect));
    game.keys(&[Key::End]);
    game.frames(1);
    assert_eq!(numbers(&game).last(), Some(&200));
    game.keys(&[Key::PageUp]);
    assert!(!numbers(&game).contains(&200));
}
