use std::collections::HashSet;

use janggi::engine::review::{Analysis, Fault, accepts_proposal};
use janggi::engine::{Job, Level, Task};
use janggi::rules::{Game, Move, Position, RuleSet, Side};

use super::game;

fn choice(game: &Game, level: u8, seed: u32) -> Move {
    let task = Task::Play { level: Level::try_from(level).unwrap(), seed };
    Job::new(game, game.moves().len(), task).run(&|| false).best().unwrap()
}

#[test]
fn openings_vary() {
    let start = Game::new(RuleSet::Federation, Position::default());
    for level in [1, 4, 6] {
        let firsts: HashSet<Move> = (0..16).map(|seed| choice(&start, level, seed)).collect();
        assert!(firsts.len() >= 3, "level {level}: {firsts:?}");
    }
}

#[test]
fn level_1_misses_free_pieces_and_recaptures_that_level_5_sees() {
    let takes = |fen, level| {
        let game = game(RuleSet::NoBikjang, fen, "");
        (0..100).filter(|&seed| choice(&game, level, seed).to_string() == "a3a6").count()
    };
    let free = "5k3/9/9/8p/c8/9/9/R8/9/3K5 w";
    assert!((30..70).contains(&takes(free, 1)));
    assert_eq!(takes(free, 5), 100);
    let guarded = "5k3/9/9/p8/c8/9/9/R8/9/3K5 w";
    assert!((10..50).contains(&takes(guarded, 1)));
    assert_eq!(takes(guarded, 5), 0);
}

#[test]
fn a_search_that_is_out_of_time_still_answers() {
    let start = Game::new(RuleSet::Federation, Position::default());
    let task = Task::Play { level: Level::all().last().unwrap(), seed: 0 };
    let answer = Job::new(&start, 0, task).run(&|| true);
    assert!(start.legal_moves().contains(&answer.best().unwrap()) && answer.nodes < 1000);
}

#[test]
fn it_agrees_to_points_when_it_leads_or_has_no_hope() {
    let start = Game::new(RuleSet::Federation, Position::default());
    assert!(accepts_proposal(&start, Side::Han, 0));
    assert!(!accepts_proposal(&start, Side::Cho, 0));
    assert!(accepts_proposal(&start, Side::Cho, -2000));
}

#[test]
fn a_review_finds_the_move_that_allowed_mate() {
    let game =
        game(RuleSet::Federation, &Position::default().to_string(), "a1a2 f10f9 a2d2 e9f10 d2d10");
    let analysis =
        Analysis((0..=5).map(|ply| Job::new(&game, ply, Task::Judge).run(&|| false)).collect());
    let faults: Vec<_> =
        (0..5).map(|index| analysis.fault(&game, index).map(|(fault, _)| fault)).collect();
    assert_eq!((faults[0], faults[3], faults[4]), (None, Some(Fault::Blunder), None));
    assert!(analysis.cho_chance(&game, 5).unwrap() > 0.99);
}
