use std::collections::HashSet;

use super::*;

/// Follows the hints, and returns how many moves the player made.
fn solve(exercise: Exercise) -> usize {
    let mut game = exercise.game();
    while !exercise.is_solved(&game) {
        if !game.moves().is_empty() {
            game.play(exercise.reply(&game).unwrap()).unwrap();
        }
        let hint = exercise.hint(&game).unwrap_or_else(|| panic!("stuck in {}", exercise.id()));
        assert!(exercise.accepts(&game, hint));
        game.play(hint).unwrap();
    }
    game.moves().len().div_ceil(2)
}

#[test]
fn every_lesson_plays_through_the_rules_by_every_move_that_it_lists() {
    assert!(LESSONS.len() >= 12);
    for (index, lesson) in LESSONS.iter().enumerate() {
        assert_eq!(solve(Exercise::Lesson(index)), lesson.turns.len(), "{}", lesson.id);
        for mv in lesson.turns[0].split(' ') {
            assert_eq!(Exercise::Lesson(index).game().play(mv.parse().unwrap()), Ok(()), "{mv}");
        }
    }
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
        let lesson = Course::Tutorial.exercises().into_iter().find(|it| it.id() == id).unwrap();
        for &mv in lesson.game().legal_moves() {
            let mut after = lesson.game();
            after.play(mv).unwrap();
            assert_eq!(lesson.accepts(&lesson.game(), mv), is_done(&after), "{id} {mv}");
        }
    }
}

#[test]
fn every_puzzle_is_a_mate_in_exactly_its_length() {
    assert_eq!(PUZZLES.len(), include_str!("../../../../assets/puzzles.txt").lines().count());
    assert!(PUZZLES.iter().map(|puzzle| puzzle.fen).collect::<HashSet<_>>().len() >= 200);
    for length in 1..=LONGEST_MATE {
        let puzzles = Course::MateIn(length).exercises();
        assert!(puzzles.len() >= 30);
        for puzzle in puzzles {
            assert_eq!(mate::distance(puzzle.game().position(), length), Some(length));
            assert_eq!(solve(puzzle), length as usize, "{}", puzzle.id());
        }
    }
}

/// The same proof by the referee's own `Game`, with none of the prover's code.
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
        for puzzle in Course::MateIn(length).exercises() {
            let mut game = puzzle.game();
            for mv in game.legal_moves().to_vec() {
                assert_eq!(
                    puzzle.accepts(&game, mv),
                    forces(&mut game, mv, length),
                    "{mv} {}",
                    puzzle.id()
                );
            }
        }
    }
}

#[test]
fn a_lesson_names_only_pieces_and_first_the_one_that_is_to_move() {
    for (index, lesson) in LESSONS.iter().enumerate() {
        let (exercise, game) = (Exercise::Lesson(index), Exercise::Lesson(index).game());
        let named = exercise.named(&game);
        assert_eq!(named.len(), lesson.named.split_whitespace().count(), "{}", lesson.id);
        assert!(named.iter().all(|&it| game.position().piece_at(it).is_some()), "{}", lesson.id);
        let solves = |mv: &Move| mv.is_pass() || Some(&mv.from) == named.first();
        let mut accepted = game.legal_moves().iter().filter(|&&mv| exercise.accepts(&game, mv));
        assert!(accepted.any(solves), "{}", lesson.id);
    }
}
