//! What is claimed of thousands of seeded mistakes, against a referee that knows only `Game`.

use std::collections::BTreeMap;

use fastrand::Rng;
use janggi_engine::explanation::{Explanation, Gain, Reason};
use janggi_engine::mate::Stipulation;
use janggi_engine::review::Comparison;
use janggi_engine::score::WIN;
use janggi_engine::{Answer, Engine, Job, SearchOptions, Task};
use janggi_rules::{Arrangement, Ending, Game, Move, Position, RuleSet, Side};

/// As a review would have it, from a far shorter search.
fn judge(engine: &mut Engine, game: &Game) -> Answer {
    let line =
        engine.think(game, &SearchOptions::default(), &|| false, &mut |line| line.nodes < 600);
    let answer = match (line, game.outcome().and_then(|outcome| outcome.winner)) {
        (Some(line), _) => {
            let moves = Vec::from_iter(line.moves.iter().map(Move::to_string));
            serde_json::json!({ "best": moves[0], "score": line.score, "lines": [[line.score, moves]] })
        }
        (None, Some(winner)) => {
            serde_json::json!({ "score": if winner == game.position().turn() { WIN } else { -WIN } })
        }
        (None, None) => serde_json::json!({}),
    };
    serde_json::from_value(answer).unwrap()
}

/// The game before each move of the line, and after the last.
fn replay(start: &Game, line: &[Move]) -> Vec<Game> {
    let mut games = vec![start.clone()];
    for &mv in line {
        let mut next = games.last().unwrap().clone();
        next.play(mv).unwrap();
        games.push(next);
    }
    games
}

fn surplus(game: &Game, side: Side) -> f32 {
    game.position().points(side) - game.position().points(side.opponent())
}

/// `line` starts where the choice was made, and `gainer` moves at `first` in it.
fn check(gain: Gain, start: &Game, line: &[Move], first: usize, gainer: Side) {
    let games = replay(start, line);
    let piece = |index: usize, point| games[index].position().piece_at(point);
    let is_ahead_after = |index: usize| {
        games[index + 1..].iter().any(|game| surplus(game, gainer) > surplus(start, gainer))
    };
    match gain {
        Gain::Win { winner, ending, moves } => {
            let outcome = games.last().unwrap().outcome().unwrap();
            assert_eq!((winner, outcome.winner, outcome.reason), (gainer, Some(gainer), ending));
            assert_eq!((first..line.len()).step_by(2).count(), moves as usize);
            if ending == Ending::Checkmate && moves <= 2 && start.rules() == RuleSet::NoBikjang {
                let task = Task::Solve(Stipulation { moves, checks_only: false });
                let from = Game::new(start.rules(), *games[first].position());
                assert!(Job::new(&from, 0, task).run(&|| false).best().is_some());
            }
        }
        Gain::Capture { by, taken, at, moves, is_trade } => {
            let index = first + 2 * (moves as usize - 1);
            assert_eq!((by.side, line[index].to), (gainer, at));
            assert_eq!((piece(index, line[index].from), piece(index, at)), (Some(by), Some(taken)));
            assert!(is_ahead_after(index));
            let gives_up =
                |index: usize| !line[index].is_pass() && piece(index, line[index].to).is_some();
            assert!(!is_trade || (1 - first..line.len()).step_by(2).any(gives_up));
        }
        Gain::Fork { by, taken, other } => {
            let (fork, capture) = (line[first], line[first + 2]);
            assert_eq!(
                (by.side, piece(first, fork.from), fork.to),
                (gainer, Some(by), capture.from)
            );
            assert_eq!(
                (piece(first + 1, capture.to), piece(first + 2, capture.to)),
                (Some(taken), Some(taken))
            );
            assert!(is_ahead_after(first + 2));
            let after = games[first + 1].position();
            if other.role == janggi_rules::Role::General {
                assert!(after.checkers().any(|checker| checker == fork.to));
            } else if let Ok(again) = after.play(after.pass()) {
                let takes = |mv: &Move| {
                    mv.from == fork.to
                        && mv.to != capture.to
                        && again.piece_at(mv.to) == Some(other)
                };
                assert!(again.legal_moves().iter().any(takes));
            }
        }
    }
}

#[test]
fn every_claim_about_a_mistake_happens_in_its_line_under_the_rules() {
    let (mut random, mut engine) = (Rng::with_seed(14), Engine::new(1 << 18));
    let mut kinds = BTreeMap::<String, usize>::new();
    for &rules in RuleSet::ALL.iter().cycle() {
        if kinds.values().sum::<usize>() >= 5000 {
            break;
        }
        let [cho, han] = [(); 2].map(|()| random.choice(Arrangement::ALL).unwrap());
        let mut game = Game::new(rules, Position::start(cho, han));
        while game.outcome().is_none() && game.moves().len() < 160 {
            let (before, mv) =
                (judge(&mut engine, &game), *random.choice(game.legal_moves()).unwrap());
            let tried = replay(&game, &[mv]).remove(1);
            let comparison =
                Comparison::of(&tried, game.moves().len(), &before, &judge(&mut engine, &tried));
            if let Some(Comparison { fault: Some(_), explanation, .. }) = &comparison {
                let Explanation { reason, refutation, better, .. } = explanation;
                let (side, played) = (game.position().turn(), [&[mv], &refutation[..]].concat());
                let verdict = std::panic::catch_unwind(|| {
                    assert!(
                        better[0] != mv
                            && replay(&game, better).len() + replay(&game, &played).len() > 2
                    );
                    match *reason {
                        Reason::Allows(gain) => check(gain, &game, &played, 1, side.opponent()),
                        Reason::Misses(gain) => check(gain, &game, better, 0, side),
                        Reason::Weakens => {}
                    }
                });
                assert!(verdict.is_ok(), "{rules:?} {} {mv} {explanation:?}", game.position());
                let name = format!("{reason:?}");
                let by = if name.contains("Bikjang") { " by bikjang" } else { "" };
                *kinds.entry(format!("{}{by}", name.split(' ').next().unwrap())).or_default() += 1;
            }
            game.play(if random.u8(..8) == 0 { mv } else { before.best().unwrap() }).unwrap();
        }
    }
    println!("{kinds:?}");
    assert!(kinds.len() == 9 && kinds.values().all(|&count| count >= 5), "{kinds:?}");
    assert!(kinds["Weakens"] < 1000, "{kinds:?}");
}
