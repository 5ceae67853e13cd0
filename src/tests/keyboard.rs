use bevy::input::ButtonState;
use bevy::input::keyboard::Key::{self, *};

use super::harness::Harness;
use crate::art::Art;

fn cursor(game: &mut Harness) -> String {
    game.drawn(|art| art == Art::Cursor)
}

fn tab_to(game: &mut Harness, label: &str) {
    for _ in 0..16 {
        if game.focused() == Some(label) {
            return;
        }
        game.keys(&[Key::Tab]);
    }
    panic!("Tab never reaches {label}");
}

#[test]
fn a_game_is_set_up_and_played_by_keys_alone() {
    let mut game = Harness::new();
    game.keys(&[Enter, ArrowUp, ArrowUp, ArrowRight]);
    assert_eq!(game.focused(), Some("Right elephants"));
    game.keys(&[Space, ArrowDown, ArrowDown, Enter, Enter]);
    assert!(game.game().position().to_string().starts_with("rbna1abnr"));
    game.keys(&[ArrowUp, ArrowUp, Enter]);
    assert_eq!(cursor(&mut game), "e4");
    assert_eq!(game.drawn(|art| matches!(art, Art::Dot(_))), "d4 e5 f4");
    game.keys(&[ArrowLeft, Space]);
    assert_eq!(game.moves(), "e4d4");
}

#[test]
fn escape_and_a_second_enter_cancel_a_pick() {
    let mut game = Harness::started();
    for cancel in [Escape, Enter] {
        game.keys(&[Enter]);
        assert_ne!(game.drawn(|art| matches!(art, Art::Dot(_))), "");
        game.keys(&[cancel]);
        assert_eq!(game.drawn(|art| matches!(art, Art::Dot(_))), "");
    }
}

#[test]
fn arrows_follow_the_screen_and_stop_at_the_edge() {
    let mut game = Harness::started();
    game.keys(&[ArrowRight, ArrowDown, ArrowDown]);
    assert_eq!(cursor(&mut game), "f1");
    game.press("Flip board");
    assert_eq!(cursor(&mut game), "");
    game.keys(&[ArrowRight, ArrowDown]);
    assert_eq!(cursor(&mut game), "e2");
}

#[test]
fn tab_reaches_every_button_and_a_dialog_keeps_the_focus() {
    let mut game = Harness::started();
    game.play("a4a5");
    for label in [
        "Pass",
        "Take back",
        "Decide on points",
        "Resign",
        "Flip board",
        "Rules",
        "Sound on",
        "English",
        "New game",
    ] {
        tab_to(&mut game, label);
    }
    game.keys(&[Enter]);
    assert_eq!(game.focused(), Some("Cancel"));
    game.keys(&[Tab, Tab]);
    assert_eq!(game.focused(), Some("Cancel"));
    game.keys(&[Escape]);
    assert_eq!(game.focused(), Some("New game"));
    game.keys(&[Enter]);
    game.key_event(Shift, ButtonState::Pressed);
    game.keys(&[Tab, Enter]);
    game.expect("Han, choose");
}

#[test]
fn shortcuts_are_left_to_the_system() {
    let mut game = Harness::started();
    game.keys(&[ArrowUp]);
    game.key_event(Control, ButtonState::Pressed);
    game.keys(&[ArrowLeft]);
    assert_eq!(cursor(&mut game), "e3");
}

#[test]
fn the_rules_page_scrolls_to_its_end_by_key() {
    let mut game = Harness::new();
    tab_to(&mut game, "Rules");
    game.keys(&[Enter]);
    game.expect("The goal");
    let mut seen_elephant = false;
    for _ in 0..8 {
        game.keys(&[PageDown]);
        game.frames(2);
        seen_elephant |= game.shows("Elephant · 3 points");
    }
    assert!(seen_elephant && !game.shows("The goal"));
    game.expect("Controls");
    game.keys(&[Escape]);
    assert!(game.can_press("On one device"));
}

#[test]
fn pasting_where_there_is_no_clipboard_says_so() {
    use bevy::input::keyboard::KeyboardInput;
    let mut game = Harness::new();
    let pressed = ButtonState::Pressed;
    game.key_event(Key::Control, pressed);
    game.app.world_mut().write_message(bevy::window::WindowEvent::from(KeyboardInput {
        key_code: bevy::input::keyboard::KeyCode::KeyV,
        logical_key: Key::Character("v".into()),
        state: pressed,
        text: None,
        repeat: false,
        window: bevy::ecs::entity::Entity::PLACEHOLDER,
    }));
    game.settle();
    game.expect("keeps its clipboard from the game");
}
