//! Reading the files, and judging moves. The engine's own tests prove what the files say.

use std::collections::HashSet;

use super::*;
use janggi_rules::{Ending, Game, Move};

const PUZZLES: &str = include_str!("../../../../assets/puzzles.tsv");

fn puzzles() -> Puzzles {
    Puzzles::parse(PUZZLES.as_bytes()).unwrap()
}

#[test]
fn every_row_is_in_a_course_is_solved_by_its_hints_and_is_read_back_from_its_text() {
    let lessons = Course::LESSONS.map(Course::lessons).concat();
    assert_eq!(lessons.len(), include_str!("../../../../assets/lessons.tsv").lines().count());
    let all = puzzles();
    let themed = Vec::from_iter(Course::of_puzzles().skip(1).map(|it| all.of(it))).concat();
    assert_eq!(themed.len(), PUZZLES.lines().count());
    let mut ids = HashSet::new();
    for exercise in lessons.iter().chain(&themed) {
        assert!(ids.insert(exercise.id()), "{exercise}");
        assert_eq!(Exercise::parse(&exercise.to_string()).as_ref(), Some(exercise));
        let mut game = exercise.game();
        while !exercise.is_solved(&game) {
            if !game.moves().is_empty() {
                game.play(exercise.reply(&game).unwrap()).unwrap();
            }
            game.play(exercise.hint(&game).unwrap_or_else(|| panic!("{exercise}"))).unwrap();
        }
        let is_mate = game.outcome().is_some_and(|it| it.reason == Ending::Checkmate);
        assert!(is_mate || exercise.moves_to_mate(&game).is_none(), "{exercise}");
    }
}

#[test]
fn text_that_cannot_be_played_is_no_exercise() {
    let fen = "4k4/R8/9/9/9/8R/9/9/9/3K5 w";
    assert!(Exercise::parse(&format!("mate\t\ti5i10\t{fen}")).is_some());
    let endless = "i5i6 e10e10 i6i5 e10e10 i5i4 e10e10 i4i3 e10e10 i3i10";
    for text in [
        String::new(),
        "no-such-lesson-1".to_owned(),
        format!("mate\t\ti5h10\t{fen}"),
        format!("mate\t\t\t{fen}"),
        format!("mate\t\t{endless}\t{fen}"),
        format!("riddle\t\ti5i10\t{fen}"),
        "mate\t\ti5i10\t9/9 w".to_owned(),
        format!("federation\ta1a2\ti5i6\ti5i10\t{fen}"),
    ] {
        assert_eq!(Exercise::parse(&text), None, "{text}");
    }
}

#[test]
fn the_days_puzzle_changes_at_midnight_in_korea_and_does_not_return_for_years() {
    // 2027-01-01 at 00:00 there.
    let (all, midnight) = (puzzles(), 1_798_729_200);
    assert_eq!(all.of_the_day(midnight), all.of_the_day(midnight + DAY - 1));
    assert_ne!(all.of_the_day(midnight), all.of_the_day(midnight - 1));
    let days = (0..1000).map(|day| all.of_the_day(midnight + day * DAY).unwrap().id());
    assert_eq!(HashSet::<&str>::from_iter(days).len(), 1000);
}

#[test]
fn lessons_accept_exactly_the_moves_that_do_what_they_ask() {
    let tasks: [(&str, fn(&Game) -> bool); 5] = [
        ("check", |game| game.position().in_check()),
        ("answer", |_| true),
        ("checkmate", |game| game.outcome().is_some_and(|end| end.reason == Ending::Checkmate)),
        ("bikjang", |game| !game.bikjang()),
        ("points", |game| game.position().leader() != game.position().turn()),
    ];
    for (id, is_done) in tasks {
        let lesson = Exercise::parse(&format!("{id}-1")).unwrap();
        for &mv in lesson.game().legal_moves() {
            let mut after = lesson.game();
            after.play(mv).unwrap();
            assert_eq!(lesson.accepts(&lesson.game(), mv), is_done(&after), "{id} {mv}");
        }
    }
}

/// A proof by the referee's own `Game`, with none of the prover's code.
fn forces(game: &mut Game, mv: Move, moves: u32) -> bool {
    game.play(mv).unwrap();
    let mates = match game.outcome() {
        Some(outcome) => outcome.reason == Ending::Checkmate,
        None => {
            moves > 1
                && game.legal_moves().to_vec().into_iter().all(|reply| {
                    game.play(reply).unwrap();
                    let lost = game
                        .legal_moves()
                        .to_vec()
                        .into_iter()
                        .any(|mv| forces(game, mv, moves - 1));
                    game.take_back();
                    lost
                })
        }
    };
    game.take_back();
    mates
}

#[test]
fn puzzles_accept_the_moves_that_the_referee_finds_to_mate_as_fast() {
    for length in 1..=2 {
        for puzzle in puzzles().of(Course::MateIn(length)).iter().take(60) {
            let mut game = puzzle.game();
            for mv in game.legal_moves().to_vec() {
                assert_eq!(
                    puzzle.accepts(&game, mv),
                    forces(&mut game, mv, length),
                    "{mv} {puzzle}"
                );
            }
        }
    }
}

#[test]
fn a_mate_that_leaves_its_line_is_still_defended_and_hinted() {
    let mut left = 0;
    for puzzle in puzzles().of(Course::MateIn(3)).iter().take(50) {
        let mut game = puzzle.game();
        game.play(puzzle.hint(&game).unwrap()).unwrap();
        game.play(puzzle.reply(&game).unwrap()).unwrap();
        let is_dual = |&mv: &Move| Some(mv) != puzzle.hint(&game) && puzzle.accepts(&game, mv);
        let Some(dual) = game.legal_moves().iter().copied().find(is_dual) else { continue };
        game.play(dual).unwrap();
        game.play(puzzle.reply(&game).unwrap()).unwrap();
        game.play(puzzle.hint(&game).unwrap()).unwrap();
        assert_eq!(game.outcome().unwrap().reason, Ending::Checkmate, "{puzzle}");
        left += 1;
    }
    assert!(left > 0);
}

#[test]
fn a_lesson_points_only_at_pieces() {
    let rows = include_str!("../../../../assets/lessons.tsv").lines();
    for (exercise, row) in LESSONS.iter().zip(rows) {
        let (game, listed) = (exercise.game(), row.split('\t').nth(3).unwrap());
        let named = exercise.named(&game);
        assert_eq!(named.len(), listed.split_whitespace().count(), "{row}");
        assert!(named.iter().all(|&it| game.position().piece_at(it).is_some()), "{row}");
    }
}
