//! Review knows whose game it was.

use super::harness::Harness;
use super::{MATE, scenes};
use crate::navigation::Go;
use crate::rules::Rules;
use crate::ui::Controls;
use bevy::input::keyboard::Key;
use janggi_activity::{Activity, Player, Players};
use janggi_engine::Level;
use janggi_rules::{Game, Position, RuleSet, Side};
use janggi_table::Table;

fn against_level_1(own: Side) -> Players {
    Players::against(Player::Computer(Level::WEAKEST), own)
}

/// Cho has mated; the settings' level is another than the game's.
fn played_as(own: Side) -> Harness {
    let mut mate = Game::new(RuleSet::Federation, Position::default());
    for mv in MATE.split(' ') {
        mate.play(mv.parse().unwrap()).unwrap();
    }
    let mut game = Harness::new();
    game.run(Go::board(Activity::play(Table::playing(mate), against_level_1(own))));
    game.run(Go::HOME);
    game.press("My games");
    game
}

fn players(game: &Harness) -> Players {
    game.get::<Rules>().as_play().unwrap().players()
}

#[test]
fn the_players_own_mistake_is_tried_again_at_that_games_level() {
    let mut game = played_as(Side::Han);
    game.press("You lost · Moves: 5");
    assert_eq!(game.get::<Rules>().bottom(), Side::Han);
    game.until(|game| game.get::<Rules>().engine_request().is_none());
    game.press_all(&["Previous move", "Try again from here"]);
    assert_eq!(
        (players(&game), game.game().moves().len()),
        (against_level_1(Side::Han).retrying(true), 3)
    );
}

#[test]
fn the_computers_mistake_is_not_the_players_to_try_and_playing_on_keeps_the_computer() {
    let mut game = played_as(Side::Cho);
    game.press("You won · Moves: 5");
    game.until(|game| game.get::<Rules>().engine_request().is_none());
    game.press("Previous move");
    game.expect("Blunder");
    assert!(!game.can_press("Try again from here"));
    game.press("Play from here");
    assert_eq!(players(&game), against_level_1(Side::Cho).retrying(true));
}

#[test]
fn the_result_the_verdict_and_the_move_number_show_beside_a_comment_at_every_size() {
    let mut game = Harness::new();
    let scene = scenes::all().into_iter().find(|scene| scene.name.ends_with("comment and verdict"));
    scene.unwrap().enter(&mut game);
    for _ in 0..2 {
        for (width, height) in [(320, 568), (568, 320), (390, 720), (390, 844), (1100, 780)] {
            game.resize(width, height, 1.0);
            game.keys(&[Key::Home, Key::PageDown]);
            game.expect("Cho wins · Move 1 of 2");
            assert!(game.reads("Blunder"));
            let comment = game.get::<Controls>().list.iter().find(|it| it.id == "comment");
            game.reveal(comment.unwrap().key);
            game.expect("An edge soldier");
        }
        game.use_large_text();
    }
}

#[test]
fn details_and_exports_name_the_computer_and_details_are_in_the_readers_language() {
    let mut game = played_as(Side::Han);
    game.press("You lost · Moves: 5");
    game.choose("Details");
    game.expect("Result\nCho wins · Checkmate.");
    game.expect("Cho\nComputer, level 1");
    assert!(!game.shows("완승"));
    game.press("Close");
    for format in ["Save as .gib", "Save as PGN"] {
        game.choose("Export");
        let file = game.saved_by(format).bytes;
        assert!(String::from_utf8_lossy(&file).contains("\"Computer, level 1\""));
    }
}

#[test]
fn a_phone_shows_several_rows_of_moves() {
    let mut game = Harness::new().without_sprites();
    game.open("1. a4a5 a7a6 2. i4i5 i7i6 3. c4c5 c7c6 4. g4g5 g7g6 5. e4e5 e7e6 6. a1a2 a10a9 *");
    game.resize(320, 568, 1.0);
    game.press_all(&["Analyse", "Moves"]);
    for (width, height, rows) in [(320, 568, 2), (360, 640, 3), (390, 720, 3), (390, 844, 6)] {
        game.resize(width, height, 1.0);
        let is_move = |text: &&str| text.parse::<janggi_rules::Point>().is_ok();
        let shown = game.texts().into_iter().filter(is_move).count();
        assert!(shown >= 2 * rows, "{width}x{height}: {:?}", game.texts());
    }
}
