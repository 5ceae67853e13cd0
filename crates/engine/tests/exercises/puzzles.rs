//! What every puzzle must be, and the proof again for a sample.

use std::collections::HashSet;

use janggi_rules::{Ending, Game, RuleSet};

use crate::miner::material::{PIECE, lead, lead_at_rest, taken};
use crate::miner::proof::{PROOF_NODES, Prover};
use crate::miner::puzzle::{FEW_PIECES, Puzzle, Rated, Theme};
use crate::miner::{rating, themes};

fn puzzles() -> Vec<Rated> {
    crate::read("assets/puzzles.tsv").lines().map(|row| Rated::parse(row).expect(row)).collect()
}

fn sample(count: usize, is_wanted: impl Fn(&Rated) -> bool) -> Vec<Rated> {
    let mut all: Vec<Rated> = puzzles().into_iter().filter(is_wanted).collect();
    fastrand::Rng::with_seed(25).shuffle(&mut all);
    all[..count].to_vec()
}

#[test]
fn there_are_two_thousand_different_ones_and_a_share_of_each_theme() {
    let all = puzzles();
    let positions: HashSet<_> = all.iter().map(|rated| rated.puzzle.position).collect();
    assert!(all.len() >= 2_000 && positions.len() == all.len());
    for theme in Theme::ALL {
        let count = all.iter().filter(|rated| rated.puzzle.theme == theme).count();
        assert!(count >= 150, "{count} of {theme:?}");
    }
}

#[test]
fn the_easiest_come_first_and_the_first_hundred_are_small_and_mixed() {
    let all = puzzles();
    assert!(all.is_sorted_by_key(Rated::difficulty));
    let first = &all[..100];
    assert!(first.iter().all(|rated| rated.puzzle.pieces() <= FEW_PIECES));
    let has = |&theme: &Theme| first.iter().any(|rated| rated.puzzle.theme == theme);
    assert!(Theme::ALL.into_iter().filter(has).count() >= 4);
}

#[test]
fn the_first_releases_puzzles_keep_their_text_length_and_first_move() {
    let file = crate::read("assets/puzzles.tsv");
    let kept: HashSet<String> = (file.lines().map(|row| row.split('\t').collect::<Vec<_>>()))
        .filter(|fields| fields[0] == "mate")
        .map(|fields| {
            let plies: Vec<&str> = fields[2].split(' ').collect();
            format!("{} {} {}", plies.len().div_ceil(2), plies[0], fields[3])
        })
        .collect();
    let first = include_str!("first_puzzles.txt");
    assert_eq!(first.lines().filter(|&row| kept.contains(row)).count(), 210);
}

#[test]
fn each_line_is_legal_and_ends_as_its_theme_says() {
    for rated in puzzles() {
        let Puzzle { theme, solution, position } = &rated.puzzle;
        let mut game = Game::new(RuleSet::Federation, *position);
        assert!(solution.iter().all(|&mv| game.play(mv).is_ok()), "{rated}");
        assert!(solution.len() % 2 == 1 && solution.len() <= 7, "{rated}");
        let (side, end) = (position.turn(), game.position());
        let gain = lead(end, side).min(lead_at_rest(end, side)) - lead(position, side);
        let is_true = match theme {
            Theme::Mate => game.outcome().is_some_and(|it| it.reason == Ending::Checkmate),
            Theme::Defend => !position.in_check() && taken(position, solution[0]) < PIECE,
            _ => gain >= PIECE && themes::of_win(position, solution) == *theme,
        };
        assert!(is_true, "{rated}");
    }
}

#[test]
fn a_sample_of_each_theme_still_has_one_clear_solution() {
    for theme in Theme::ALL {
        for rated in sample(4, |rated| rated.puzzle.theme == theme) {
            let mut prover = Prover::new(RuleSet::Federation, PROOF_NODES);
            assert!(prover.confirms(&rated.puzzle), "{rated}");
            assert!(theme != Theme::Defend || prover.is_threatened(&rated.puzzle.position));
        }
    }
}

/// A small change to the search moves a few ratings. If it moves many, mine the puzzles again.
#[test]
fn the_levels_still_solve_a_sample_as_rated() {
    let sample = sample(100, |rated| rated.level.number() <= 4 && rated.puzzle.solution.len() < 7);
    let is_same = |rated: &&Rated| rating::rate(rated.puzzle.clone()).level == rated.level;
    assert!(sample.iter().filter(is_same).count() >= 80);
}
