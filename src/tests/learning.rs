use std::fs;
use std::sync::Arc;

use bevy::input::touch::TouchPhase;

use super::harness::Harness;
use crate::art::Art;
use crate::navigation::Go;
use crate::rules::{Board, Rules};
use crate::ui::{Controls, Layout};
use janggi_activity::learn::{Course, Exercise, Puzzles};
use janggi_activity::{Activity, Command, Mark};
use janggi_store::Language;

pub fn puzzles(course: Course) -> Arc<[Exercise]> {
    Puzzles::parse(include_bytes!("../../assets/puzzles.tsv")).unwrap().of(course)
}

/// One exercise by itself, from its text.
pub fn attempt(text: &str) -> Go {
    let exercise = Exercise::parse(text).unwrap();
    Go::board(Activity::attempt(exercise.course(), [exercise].into(), 0).unwrap())
}

pub fn exercise(game: &Harness) -> Option<Exercise> {
    game.get::<Rules>().as_attempt().map(|attempt| attempt.exercise().clone())
}

pub fn solve(game: &mut Harness) {
    while !game.shows("Well done!") {
        game.until(|game| game.can_press("Hint"));
        match exercise(game).unwrap().hint(game.game()).unwrap() {
            pass if pass.is_pass() => game.choose("Pass"),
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
    assert_eq!(game.moves(), "e2f2");
    game.until(|game| game.moves().is_empty());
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
        include_str!("../../tests/fixtures/progress-v1.json"),
    )
    .unwrap();
    let mut game = Harness::launch(folder.path(), Language::English);
    game.press_all(&["Learn", "Mate in 2"]);
    solve(&mut game);
    assert_eq!(game.game().moves().len(), 3);
    let mut game = Harness::launch(folder.path(), Language::English);
    game.press("Learn");
    game.expect("Tutorial\n2 of 16 done");
    assert!(game.control("Mate in 2").label.starts_with("Mate in 2\n1 of "));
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
fn a_move_takes_the_card_about_a_piece_away_from_its_news() {
    let mut game = Harness::started();
    game.mouse_to(game.spot("b10"));
    game.frames(50);
    game.expect("Han · Horse");
    game.run(Command::Type("a4a5".to_owned()));
    game.frames(50);
    assert!(!game.shows("Han · Horse"));
}

#[test]
fn piece_sets_are_offered_until_one_is_chosen_and_each_looks_different() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Harness::launch(folder.path(), Language::English);
    let mut looks = std::collections::HashSet::new();
    for name in ["Traditional", "Plain hanja", "Hangul", "Pictures"] {
        game.press(name);
        let pieces = game.game().position().pieces();
        looks.extend(
            pieces.map(|(_, piece)| {
                Art::Piece(piece).paint(0.5, *game.get::<crate::art::Style>()).rgba
            }),
        );
    }
    assert_eq!(looks.len(), 4 * 14);
    let mut game = Harness::launch(folder.path(), Language::English);
    assert!(!game.can_press("Hangul"));
    game.press("Settings");
    game.expect("Pieces Pictures");
}

#[test]
fn a_hint_names_points_as_the_board_does() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Harness::launch(folder.path(), Language::Korean);
    game.press_all(&["배우기", "장기 입문", "훈수"]);
    game.expect("95→86");
}

#[test]
fn any_lesson_or_puzzle_is_picked_from_a_list_that_shows_what_is_solved() {
    let mut game = Harness::new();
    game.resize(320, 568, 1.0);
    game.press_all(&["Learn", "All lessons and puzzles", "5. The cannon"]);
    assert_eq!(exercise(&game).unwrap().id(), "cannon-1");
    for _ in 0..exercise(&game).unwrap().lesson().unwrap().steps {
        solve(&mut game);
        game.press("Next");
    }
    game.back();
    assert_eq!(game.control("5. The cannon").label, "5. The cannon\nSolved");
    assert_eq!(game.control("4. The chariot").label, "4. The chariot");

    game.press("Mixed puzzles");
    let all = puzzles(Course::Mixed);
    for (page, number) in [("1–100", 1), ("1–100", 100), ("101–200", 101), ("1901–2000", 2000)]
    {
        game.press_all(&[page, &format!("Puzzle {number}")]);
        assert_eq!(exercise(&game).as_ref(), Some(&all[number - 1]));
        game.back();
    }
}

#[test]
fn a_lesson_points_at_the_piece_that_it_names_until_it_is_solved() {
    let marks = |game: &Harness| game.get::<Board>().marks.clone();
    let named = |text| [Mark::Named(super::harness::point(text))];
    let mut game = Harness::new();
    game.press_all(&["Learn", "All lessons and puzzles", "4. The chariot"]);
    assert_eq!(marks(&game), named("a1"));
    game.play("a1a7");
    game.until(|game| game.can_press("Hint"));
    assert_eq!(marks(&game), named("a7"));
    solve(&mut game);
    assert_eq!(marks(&game), []);
}

#[test]
fn the_card_about_a_piece_hides_none_of_the_board_and_can_be_turned_off() {
    let mut game = Harness::started().without_sprites();
    for _ in 0..2 {
        for (width, height) in [(320, 568), (568, 320), (390, 844), (1100, 780)] {
            game.resize(width, height, 1.0);
            for point in ["b8", "h3"] {
                game.mouse_to(game.spot(point));
                game.frames(1);
                game.wait(700);
                let drawn = &game.get::<Controls>().drawn;
                let card = drawn.iter().find(|it| it.text.contains("Cannon · 7")).unwrap();
                assert!(game.get::<Controls>().misfits.is_empty());
                assert!(
                    !card.rect.intersect(card.clip).intersects(game.get::<Layout>().board),
                    "{width}"
                );
            }
        }
        game.use_large_text();
    }
    game.choose("Settings");
    game.press_all(&["Piece tips: on", "Close"]);
    game.mouse_to(game.spot("b8"));
    game.frames(1);
    game.wait(700);
    assert!(!game.shows("Cannon · 7"));
}
