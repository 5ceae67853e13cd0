use std::collections::HashSet;

use janggi_engine::{Job, Level, Task};
use janggi_rules::{Game, Move, Position, RuleSet};

use super::{choice, game};

#[test]
fn openings_vary() {
    let start = Game::new(RuleSet::Federation, Position::default());
    for level in ["1", "4", "6"] {
        let firsts: HashSet<Move> = (0..16).map(|seed| choice(&start, level, None, seed)).collect();
        assert!(firsts.len() >= 3, "level {level}: {firsts:?}");
    }
}

#[test]
fn level_1_misses_free_pieces_and_recaptures_that_level_5_sees() {
    let takes = |fen, level| {
        let game = game(RuleSet::NoBikjang, fen, "");
        (0..100).filter(|&seed| choice(&game, level, None, seed).to_string() == "a3a6").count()
    };
    let free = "5k3/9/9/8p/c8/9/9/R8/9/3K5 w";
    assert!((30..70).contains(&takes(free, "1")));
    assert_eq!(takes(free, "5"), 100);
    let guarded = "5k3/9/9/p8/c8/9/9/R8/9/3K5 w";
    assert!((10..50).contains(&takes(guarded, "1")));
    assert_eq!(takes(guarded, "5"), 0);
}

#[test]
fn a_search_that_is_out_of_time_still_answers() {
    let start = game(RuleSet::Federation, "3k5/9/9/r8/p8/9/9/R7P/9/5K3 b", "");
    let task = Task::Play { level: Level::all().last().unwrap(), formation: None, seed: 0 };
    let answer = Job::new(&start, 0, task).run(&|| true);
    assert!(start.legal_moves().contains(&answer.best().unwrap()) && answer.nodes < 1000);
}

#[test]
fn each_step_searches_at_least_as_carefully_as_the_last_and_is_not_the_same() {
    let levels = Vec::from_iter(Level::all());
    assert_eq!(levels[5..8].iter().map(Level::to_string).collect::<Vec<_>>(), ["2++", "3", "3+"]);
    for pair in levels.windows(2) {
        assert_eq!((pair[0].harder(), pair[1].easier()), (Some(pair[1]), Some(pair[0])));
        let [easier, harder] = [pair[0], pair[1]].map(|level| level.options(50, 0));
        assert!(harder.depth >= easier.depth && harder.oversight <= easier.oversight, "{pair:?}");
        assert_ne!(format!("{easier:?}"), format!("{harder:?}"));
    }
    assert_eq!((levels[0].easier(), levels[23].harder()), (None, None));
}
