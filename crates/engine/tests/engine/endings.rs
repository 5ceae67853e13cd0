use janggi_engine::mate::{self, Stipulation};
use janggi_engine::score::moves_to_win;
use janggi_engine::{Engine, Job, SearchOptions, Task};
use janggi_rules::{Ending, Game, Position, RuleSet, Side};

use super::{best, game};

#[test]
fn mates_in_one_to_five_are_found_and_played_out() {
    let mut lengths = Vec::new();
    for line in include_str!("../../../../tests/fixtures/mates.txt").lines() {
        let (length, fen) = line.split_once(' ').unwrap();
        let length: usize = length.parse().unwrap();
        let mut game = game(RuleSet::Federation, fen, "");
        let winner = game.position().turn();
        assert_eq!(moves_to_win(best(&game, 2_000_000).score), Some(length as i32), "{fen}");
        while game.outcome().is_none() {
            game.play(best(&game, 2_000_000).moves[0]).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(winner), "{fen}");
        assert!(game.moves().len() < 2 * length, "{fen}");
        lengths.push(length);
    }
    lengths.dedup();
    assert_eq!(lengths, [1, 2, 3, 4, 5]);
}

#[test]
fn a_long_mate_is_seen_soon_and_told_at_its_length() {
    for (fen, length) in [
        ("3kc4/4aa3/1R7/1pp3pp1/9/1n1P5/2r6/3A5/4A4/3KC4 b", 7),
        ("4k4/9/2N6/9/9/9/6pc1/9/C2AA4/4KC3 w", 7),
        ("3kc4/4aa3/3c1n3/9/2P6/9/9/9/4A4/3KC1r2 b", 4),
    ] {
        let mut game = game(RuleSet::Federation, fen, "");
        let (winner, line) = (game.position().turn(), best(&game, 200_000));
        assert_eq!(moves_to_win(line.score), Some(length), "{fen}");
        line.moves.iter().for_each(|&mv| game.play(mv).unwrap());
        assert_eq!(game.outcome().unwrap().winner, Some(winner), "{fen}");
    }
}

#[test]
fn no_mate_is_claimed_that_trying_every_defence_does_not_prove() {
    let (mut random, mut claims) = (fastrand::Rng::with_seed(4), 0);
    for _ in 0..300 {
        let game = Game::new(RuleSet::NoBikjang, super::solving::random_problem(&mut random, 7));
        // A search that is stopped at any moment must claim no more than a whole one.
        let options = SearchOptions { nodes: random.u64(200..6000), ..SearchOptions::default() };
        let claim =
            Engine::new(1 << 16).best(&game, &options).and_then(|line| moves_to_win(line.score));
        if let Some(moves @ 1..=3) = claim {
            let task = Task::Solve(Stipulation { moves: moves as u32, checks_only: false });
            assert!(
                Job::new(&game, 0, task).run(&|| false).best().is_some(),
                "{}",
                game.position()
            );
            claims += 1;
        }
    }
    assert!(claims > 50, "{claims}");
}

#[test]
fn a_winning_bikjang_is_taken() {
    let mut game = game(RuleSet::Federation, "4k4/9/9/p7p/9/9/9/9/9/3K5 w", "d1e1");
    game.play(best(&game, 1000).moves[0]).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Han), Ending::Bikjang));
}

#[test]
fn bikjang_is_left_unbroken_by_a_pass_unless_only_a_capture_wins() {
    for (rules, fen, chosen) in [
        (RuleSet::Federation, "3aka3/9/9/2p6/9/9/6P2/R8/4K4/3A5 w", "e2e2"),
        (RuleSet::Traditional, "r3k3r/9/9/9/9/9/9/9/4K4/9 w", "e2e2"),
        (RuleSet::Federation, "4k4/9/9/r8/9/9/9/R8/4K4/9 w", "a3a7"),
    ] {
        for level in ["1", "3", "5"] {
            assert_eq!(super::choice(&game(rules, fen, ""), level, None, 2).to_string(), chosen);
        }
    }
}

#[test]
fn under_the_modern_rules_only_the_leader_passes() {
    let start = Position::default().to_string();
    let line = best(&game(RuleSet::Modern, &start, "e2e2"), 100);
    assert_eq!((line.moves[0].is_pass(), moves_to_win(line.score)), (true, Some(1)));
    let passing = SearchOptions { depth: 3, among: super::line("e2e2"), ..Default::default() };
    let score =
        |rules| Engine::new(1 << 16).best(&game(rules, &start, ""), &passing).unwrap().score;
    assert_eq!(
        [RuleSet::Modern, RuleSet::NoBikjang].map(score).map(moves_to_win),
        [Some(-1), None]
    );
}

#[test]
fn a_losing_bikjang_is_broken_and_not_offered_even_for_a_free_piece() {
    let mut broken = game(RuleSet::Federation, "4k4/9/9/p7p/9/9/9/9/9/4K4 w", "");
    broken.play(best(&broken, 1000).moves[0]).unwrap();
    assert!(!broken.bikjang());

    // The horse that could take the cannon is all that stands between the generals.
    let bait = "4k4/9/9/pp5pp/3c5/9/4N4/9/9/4K4 w";
    assert_ne!(best(&game(RuleSet::Federation, bait, ""), 20_000).moves[0].to_string(), "e4d6");
    assert_eq!(best(&game(RuleSet::NoBikjang, bait, ""), 20_000).moves[0].to_string(), "e4d6");
}

#[test]
fn in_zugzwang_it_passes() {
    for fen in include_str!("../../../../tests/fixtures/zugzwangs.txt").lines() {
        let position: Position = fen.parse().unwrap();
        for mv in position.legal_moves() {
            let is_mated = mate::distance(&position.play(mv).unwrap(), 2).is_some();
            assert_eq!(is_mated, !mv.is_pass(), "{mv} in {fen}");
        }
        // With bikjang these positions are lost on points whatever is played.
        let line = best(&game(RuleSet::NoBikjang, fen, ""), 20_000);
        assert!(line.moves[0].is_pass(), "{fen}");
    }
}

#[test]
fn on_the_last_move_only_points_count() {
    // Cho trails by 0.5, and the only capture would lose the chariot if the game went on.
    let mut game = game(RuleSet::Federation, "3k5/9/9/r8/p8/9/9/R7P/9/5K3 b", "");
    while game.moves().len() < 399 {
        game.play(game.position().pass()).unwrap();
    }
    let line = best(&game, 1000);
    assert_eq!((line.moves[0].to_string().as_str(), moves_to_win(line.score)), ("a3a6", Some(1)));
}

#[test]
fn no_move_is_ever_refused_in_thousands_of_positions() {
    let (mut random, mut engine) = (fastrand::Rng::with_seed(6), Engine::new(1 << 16));
    let (mut searched, mut under_ban) = (0, 0);
    for &rules in RuleSet::ALL.iter().cycle().take(40) {
        let mut game = Game::new(rules, Position::default());
        let options = SearchOptions {
            nodes: 300,
            noise: 100,
            oversight: 20,
            seed: 3,
            ..SearchOptions::default()
        };
        while let Some(line) = engine.best(&game, &options) {
            let mut ahead = game.clone();
            for &mv in &line.moves[..if rules == RuleSet::Modern { line.moves.len() } else { 1 }] {
                assert_eq!(ahead.play(mv), Ok(()), "{}", game.position());
            }
            let legal = game.legal_moves();
            searched += 1;
            under_ban += usize::from(legal.len() < game.position().legal_moves().len());
            // Stepping back and forth brings the repetition ban into play.
            let earlier = game.moves().iter().rev().nth(1);
            let back = legal.iter().find(|mv| {
                earlier.is_some_and(|it| (it.to, it.from) == (mv.from, mv.to) && !mv.is_pass())
            });
            let next =
                back.filter(|_| random.u8(..4) > 0).unwrap_or(&legal[random.usize(..legal.len())]);
            game.play(*next).unwrap();
        }
        assert!(game.outcome().is_some());
    }
    assert!(searched > 5000 && under_ban > 100, "{searched} {under_ban}");
}

#[test]
fn a_search_of_so_many_nodes_is_repeatable() {
    let game = Game::new(RuleSet::Federation, Position::default());
    let line = best(&game, 50_000);
    assert_eq!(line.nodes / 100, 500);
    assert_eq!(line, best(&game, 50_000));
}
