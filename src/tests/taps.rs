use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::harness::Harness;
use super::{MATE, scenes};
use crate::art::Art;
use crate::board::Hand;
use crate::navigation::History;
use crate::platform::{Device, Input, InputKind, PointerPhase};
use crate::rules::Rules;
use crate::settings::UserSettings;
use crate::ui::{Controls, Pressing};

fn on_a_phone() -> Harness {
    let mut game = Harness::started();
    game.resize(390, 844, 3.0);
    game.play("a4b4 a7b7");
    game
}

#[test]
fn resign_asks_where_it_is_and_a_second_tap_resigns_for_the_side_to_move() {
    for (width, height) in [(390, 844), (320, 568), (844, 390), (1100, 780)] {
        let mut game = on_a_phone();
        game.resize(width, height, 1.0);
        if !game.can_press("Resign") {
            game.press("More");
        }
        let (spot, place) = (game.centre_of("Resign"), game.control("Resign").rect);
        game.click(spot);
        assert_eq!((game.control("Cho resigns").rect, game.game().outcome()), (place, None));
        assert_eq!(game.announced().last().unwrap(), "Cho resigns? Tap again to confirm.");
        game.wait(4000);
        game.click(spot);
        game.expect("Han wins\nCho resigned.");
        assert_eq!(game.dialog(), None);
    }
}

#[test]
fn anything_else_disarms_resign() {
    let others: [fn(&mut Harness); 7] = [
        |game| game.wait(5100),
        |game| game.tap("e5"),
        |game| game.click(Vec2::new(2.0, 2.0)),
        |game| game.press("Sound on"),
        |game| game.keys(&[Key::Escape]),
        |game| game.keys(&[Key::Tab]),
        |game| game.press_all(&["Rules", "Close"]),
    ];
    for other in others {
        let mut game = on_a_phone();
        game.press("Resign");
        other(&mut game);
        game.press("Resign");
        assert_eq!(game.game().outcome(), None);
    }
}

#[test]
fn the_waiting_player_resigns_by_a_button_of_their_own() {
    let mut game = on_a_phone();
    game.press_all(&["More", "Resign for Han"]);
    assert_eq!(game.game().outcome(), None);
    game.press("Han resigns");
    game.expect("Cho wins\nHan resigned.");
}

#[test]
fn online_resign_names_ones_own_side_and_stays_put_when_the_friend_proposes() {
    let mut game = Harness::new();
    game.resize(390, 844, 1.0);
    let friend = game.online();
    game.play("a4a5");
    let spot = game.centre_of("Resign");
    game.click(spot);
    game.hear(&friend, "propose");
    game.click(spot);
    game.let_network_run();
    game.expect("You lost\nCho resigned.");
}

#[test]
fn neither_a_triple_tap_nor_a_key_struck_twice_resigns() {
    let mut game = on_a_phone();
    let spot = game.centre_of("Resign");
    game.double_tap(spot);
    game.wait(250);
    game.click_quickly(spot);
    assert_eq!(game.game().outcome(), None);
    game.keys(&[Key::Escape]);
    while game.focused() != Some("Resign") {
        game.keys(&[Key::Tab]);
    }
    game.keys_quickly(&[Key::Enter, Key::Enter]);
    assert_eq!(game.game().outcome(), None);
    game.wait(400);
    game.keys(&[Key::Enter]);
    game.expect("Cho resigned.");
}

#[test]
fn taps_are_told_apart_by_their_own_times_and_not_by_the_frames() {
    // The milliseconds between the taps, and between the frames that read them.
    for (apart, frame, moves) in [(200, 2000, "e2e2"), (600, 1, "e2e2 e9e9")] {
        let mut game = Harness::started();
        let spot = game.centre_of("Pass").to_array();
        for start in [100_000, 100_000 + apart] {
            for phase in [PointerPhase::Down, PointerPhase::Up] {
                let kind = InputKind::Pointer(Device::Finger(start), phase, spot);
                game.app
                    .world_mut()
                    .write_message(Input { time: Duration::from_millis(start), kind });
            }
            game.wait(frame);
        }
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn quick_taps_on_a_stepping_button_all_count_until_it_is_gone() {
    let mut game = Harness::started();
    game.play(MATE);
    game.press("Review");
    let spot = game.centre_of("Previous move");
    game.double_tap(spot);
    game.click_quickly(spot);
    game.expect("Move 2 of 5");

    let mut game = on_a_phone();
    game.keys(&[Key::Home]);
    let spot = game.centre_of("Next move");
    game.wait(400);
    for _ in 0..6 {
        game.click_quickly(spot);
    }
    assert!(game.can_press("Resign") && game.dialog().is_none());
    assert_eq!(game.get::<Rules>().game_state(), on_a_phone().get::<Rules>().game_state());
}

#[test]
fn text_size_stays_under_the_finger_as_the_text_grows() {
    for (width, height) in [(320, 568), (844, 390), (1100, 780)] {
        let mut game = Harness::new();
        game.resize(width, height, 1.0);
        game.press("Settings");
        let spot = game.centre_of("Text size: 100%");
        game.double_tap(spot);
        game.click_quickly(spot);
        game.expect("Text size 200%");
    }
}

#[test]
fn a_double_tap_on_the_board_is_one_tap_but_a_tap_and_a_drag_are_two() {
    let mut game = Harness::started();
    game.double_tap(game.spot("b1"));
    assert_eq!(game.drawn(|art| matches!(art, Art::Dot(_))), "a3 c3");
    game.double_tap(game.spot("c3"));
    game.expect("Han to move");
    game.tap("a7");
    game.mouse(ButtonState::Pressed);
    game.mouse_to(game.spot("a6"));
    game.mouse(ButtonState::Released);
    game.frames(1);
    assert_eq!(game.moves(), "b1c3 a7a6");

    game.change_settings(|settings| settings.confirm_moves = true);
    game.tap("i4");
    game.double_tap(game.spot("i5"));
    game.expect("Play this move?");
}

/// All that a press could change.
fn state(game: &Harness) -> impl PartialEq + std::fmt::Debug + use<> {
    let stored = game.storage.games();
    let pressing = game.get::<Pressing>();
    let labels: Vec<String> =
        game.get::<Controls>().list.iter().map(|it| it.label.clone()).collect();
    (
        (game.screen(), game.get::<History>().depth(), game.dialog().cloned(), labels),
        ((**game.get::<Rules>()).clone(), (**game.get::<UserSettings>()).clone(), stored),
        (game.get::<Hand>().picked, pressing.armed.map(|armed| armed.key), pressing.last_pressed),
    )
}

fn assert_every_double_tap_is_one_tap(width: u32, height: u32) {
    let mut game = Harness::new().without_sprites();
    game.resize(width, height, 1.0);
    let mut tried = 0;
    for scene in scenes::all().into_iter().filter(|scene| !scene.is_rewording) {
        for index in 0.. {
            scene.enter(&mut game);
            let controls = &game.get::<Controls>().list;
            let Some(control) = controls.get(index).cloned() else { break };
            if control.manner.repeats {
                continue;
            }
            let spot = game.reveal(control.key);
            game.click(spot);
            game.frames(2);
            let once = state(&game);
            game.wait(150);
            game.click_quickly(spot + Vec2::new(4.0, -6.0));
            game.frames(1);
            assert_eq!(state(&game), once, "{}: {}", scene.name, control.label);
            tried += 1;
        }
    }
    assert!(tried > 300, "{tried}");
}

#[test]
fn every_double_tap_is_one_tap_on_the_smallest_phone() {
    assert_every_double_tap_is_one_tap(320, 568);
}

#[test]
fn every_double_tap_is_one_tap_on_a_phone() {
    assert_every_double_tap_is_one_tap(390, 844);
}

#[test]
fn every_double_tap_is_one_tap_on_a_phone_held_sideways() {
    assert_every_double_tap_is_one_tap(844, 390);
}

#[test]
fn every_double_tap_is_one_tap_on_a_desktop() {
    assert_every_double_tap_is_one_tap(1100, 780);
}
