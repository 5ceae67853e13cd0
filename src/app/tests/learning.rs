use std::fs;

use bevy::input::touch::TouchPhase;

use super::harness::Harness;
use crate::app::art::Art;
use crate::app::rules::Rules;
use crate::learn::Exercise;
use crate::store::Language;

fn exercise(game: &Harness) -> Option<Exercise> {
    game.get::<Rules>().as_attempt().map(|attempt| attempt.exercise())
}

fn solve(game: &mut Harness) {
    while !game.shows("Well done!") {
        game.until(|game| game.can_press("Hint"));
        match exercise(game).unwrap().hint(game.game()).unwrap() {
            pass if pass.is_pass() => game.press("Pass"),
            mv => game.play(&mv.to_string()),
        }
    }
}

#[test]
fn the_tutorial_is_played_on_the_board_and_ends_in_a_game_against_level_1() {
    let mut game = Harness::new();
    game.press_all(&["Learn", "Tutorial"]);
    game.play("e2f2");
    game.expect("Not that move.");
    assert_eq!(game.moves(), "");
    game.press("Hint");
    game.expect("Cho general e2 to f3, takes Han horse");
    while exercise(&game).is_some() {
        solve(&mut game);
        game.press(if game.can_press("Next") { "Next" } else { "Play level 1" });
    }
    game.press("Start");
    game.expect("Computer, level 1");
}

#[test]
fn puzzles_are_defended_and_progress_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("progress.json"),
        include_str!("../../../tests/fixtures/progress-v1.json"),
    )
    .unwrap();
    let mut game = Harness::launch(folder.path(), Language::English);
    game.press_all(&["Learn", "Mate in 2"]);
    solve(&mut game);
    assert_eq!(game.game().moves().len(), 3);
    let mut game = Harness::launch(folder.path(), Language::English);
    game.press("Learn");
    game.expect("Tutorial\n2 of 16 done");
    game.expect("Mate in 2\n1 of ");
    game.press("Mate in 2");
    game.expect("Mate in 2 · 2 / ");
}

#[test]
fn a_refusal_is_shown_on_the_board_until_the_next_try() {
    let mut game = Harness::started();
    game.play("c1a4 c1e4 b3b6");
    assert_eq!(game.drawn(|art| art == Art::Gap), "b4 b5");
    game.play("b1d2");
    assert_eq!(game.drawn(|art| matches!(art, Art::Cross | Art::Gap)), "c1");
    game.play("a4a5");
    assert_eq!(game.drawn(|art| art == Art::Cross), "");

    let mut pinned = Harness::at("3k5/9/9/4r4/9/9/9/4A4/4K4/9 w");
    pinned.play("e3f3");
    assert_eq!(pinned.drawn(|art| art == Art::Glow), "e7");
}

#[test]
fn hovering_or_a_long_press_names_a_piece() {
    let mut game = Harness::started();
    game.mouse_to(game.spot("b10"));
    game.frames(5);
    assert!(!game.shows("Han · Horse"));
    game.frames(45);
    game.expect("Han · Horse · 5 points\nGoes one point straight");
    game.finger(1, TouchPhase::Started, "h8");
    game.frames(45);
    game.expect("Han · Cannon · 7 points");
    game.finger(1, TouchPhase::Ended, "h8");
    assert!(!game.shows("Cannon") && game.sounds().is_empty());
}

#[test]
fn piece_sets_are_offered_until_one_is_chosen_and_each_looks_different() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Harness::launch(folder.path(), Language::English);
    let mut looks = std::collections::HashSet::new();
    for name in ["Traditional", "Plain hanja", "Hangul", "Pictures"] {
        game.press(name);
        let pieces = game.game().position().pieces();
        looks.extend(pieces.map(|(_, piece)| Art::Piece(piece).paint(0.5, *game.get()).rgba));
    }
    assert_eq!(looks.len(), 4 * 14);
    let mut game = Harness::launch(folder.path(), Language::English);
    assert!(!game.can_press("Hangul"));
    game.press("Settings");
    game.expect("Pieces: Pictures");
}

#[test]
fn a_hint_names_points_as_the_board_does() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Harness::launch(folder.path(), Language::Korean);
    game.press_all(&["배우기", "장기 입문", "훈수"]);
    game.expect("95에서 86");
}
