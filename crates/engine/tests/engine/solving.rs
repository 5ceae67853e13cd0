//! The solver, against a search that knows only `Game`, and the lines of the analysis.

use fastrand::Rng;
use janggi_engine::mate::{LONGEST, Stipulation};
use janggi_engine::{Answer, Engine, Job, SearchOptions, Task};
use janggi_rules::{Ending, Game, Move, Position, RuleSet};

use super::game;

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

fn is_checkmate(game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.reason == Ending::Checkmate)
}

fn mates_within(game: &Game, moves: u32, checks_only: bool) -> bool {
    let is_lost = |game: Game| {
        let mut replies = game.legal_moves().iter().rev();
        is_checkmate(&game)
            || game.outcome().is_none()
                && moves > 1
                && replies.all(|&mv| mates_within(&after(&game, mv), moves - 1, checks_only))
    };
    let is_useful =
        |mv: &&Move| moves > 1 && !checks_only || game.position().play(**mv).unwrap().in_check();
    game.legal_moves().iter().filter(is_useful).map(|&mv| after(game, mv)).any(is_lost)
}

/// Cho's attackers are scattered around a palace with a few defenders.
pub fn random_problem(random: &mut Rng, attackers: usize) -> Position {
    loop {
        let mut board = [['1'; 9]; 10];
        board[8][random.usize(3..6)] = 'K';
        for piece in ['a', 'a', 'k'] {
            board[random.usize(..3)][random.usize(3..6)] = piece;
        }
        let mut pieces: Vec<char> = "RRCCNNBBPPP".chars().collect();
        random.shuffle(&mut pieces);
        for piece in pieces.into_iter().take(attackers).chain(['c', 'b', 'r']) {
            board[random.usize(..7)][random.usize(..9)] = piece;
        }
        let mut fen = board.map(String::from_iter).join("/");
        for gap in (2..=9).rev() {
            fen = fen.replace(&"1".repeat(gap), &gap.to_string());
        }
        if let Ok(position) = format!("{fen} w").parse() {
            return position;
        }
    }
}

fn solve(game: &Game, moves: u32, checks_only: bool) -> Answer {
    Job::new(game, 0, Task::Solve(Stipulation { moves, checks_only })).run(&|| false)
}

/// Plays the solution out, and returns how many moves the attacker needs.
fn length_of(answer: &Answer, start: &Game, checks_only: bool) -> Option<u32> {
    let (_, line) = answer.lines().next()?;
    let end = line.iter().enumerate().fold(start.clone(), |game, (index, &mv)| {
        let next = after(&game, mv);
        assert!(!checks_only || index % 2 == 1 || next.position().in_check());
        next
    });
    assert!(is_checkmate(&end) && line.len() % 2 == 1, "{start:?}");
    Some(line.len().div_ceil(2) as u32)
}

#[test]
fn the_quickest_mate_is_the_one_that_trying_every_game_finds() {
    let (mut random, mut found) = (Rng::with_seed(1), [0; 5]);
    for round in 0..320 {
        let start =
            Game::new(RuleSet::ALL[round % RuleSet::ALL.len()], random_problem(&mut random, 8));
        for (limit, checks_only) in [(2, false), (4, true)] {
            let expected = (1..=limit).find(|&moves| mates_within(&start, moves, checks_only));
            let answer = solve(&start, limit, checks_only);
            assert_eq!(length_of(&answer, &start, checks_only), expected, "{start:?}");
            found[expected.unwrap_or(0) as usize] += 1;
        }
    }
    assert!(found.iter().all(|&count| count >= 5), "{found:?}");
}

#[test]
fn known_mates_are_solved_at_their_length() {
    for line in include_str!("../../../../tests/fixtures/mates.txt").lines() {
        let (length, fen) = line.split_once(' ').unwrap();
        let start = game(RuleSet::Federation, fen, "");
        assert_eq!(length_of(&solve(&start, LONGEST, false), &start, false), length.parse().ok());
    }
}

#[test]
fn a_mate_that_would_go_to_and_fro_a_third_time_is_none() {
    // The chariot has been to b10 twice while the soldier stood in its way.
    let fen = "2pk5/8R/9/p8/9/9/9/9/1R7/4K4 w";
    let moves = "b2b10 a7a6 b10b2 a6a5 b2b10 a5a4 b10b2 c10c9";
    let mate = |rules| {
        let game = game(rules, fen, moves);
        let task = Task::Solve(Stipulation { moves: 1, checks_only: false });
        Job::new(&game, game.moves().len(), task).run(&|| false).best()
    };
    assert_eq!([RuleSet::NoBikjang, RuleSet::Modern].map(mate), ["b2b10".parse().ok(), None]);
}

#[test]
fn endless_checks_are_no_mate_and_a_stopped_search_claims_nothing() {
    let start = game(RuleSet::NoBikjang, "9/4k4/9/9/R8/9/9/9/9/3K5 w", "");
    let answer = solve(&start, LONGEST, true);
    assert_eq!((answer.best(), answer.depth), (None, LONGEST));
    let task = Task::Solve(Stipulation { moves: LONGEST, checks_only: false });
    let stopped = Job::new(&Game::new(RuleSet::Federation, Position::default()), 0, task);
    let answer = stopped.run(&|| true);
    assert!(answer.best().is_none() && answer.depth < 4, "{answer:?}");
}

#[test]
fn several_lines_begin_differently_and_score_as_each_would_alone() {
    let mut random = Rng::with_seed(2);
    for _ in 0..20 {
        let start = Game::new(RuleSet::Federation, random_problem(&mut random, 2));
        let exact = |among| SearchOptions { depth: 2, prune: false, among, ..Default::default() };
        let lines =
            Engine::new(1 << 20).think_lines(&start, &exact(vec![]), 3, &|| false, &mut |_| true);
        assert_eq!(lines.len(), start.legal_moves().len().min(3));
        for (index, line) in lines.iter().enumerate() {
            let alone = Engine::new(1 << 20).best(&start, &exact(vec![line.moves[0]])).unwrap();
            assert_eq!(alone.score, line.score, "{start:?}");
            assert!(
                lines[..index]
                    .iter()
                    .all(|it| it.moves[0] != line.moves[0] && it.score >= line.score)
            );
        }
    }
}

#[test]
fn a_long_run_of_checks_is_solved_against_the_longest_defence() {
    let start = game(RuleSet::Federation, "3k1a3/7Cb/4a4/9/4r2Bc/2N2C3/R5N1R/9/5K3/9 w", "");
    let answer = solve(&start, LONGEST, true);
    assert_eq!((length_of(&answer, &start, true), answer.depth), (Some(11), 10));
}
