//! Measuring how hard a puzzle is, by letting each level try it.

use janggi_engine::{Engine, Level, mate};
use janggi_rules::{Game, RuleSet};

use super::puzzle::{Puzzle, Rated, Theme};

/// The weak levels play partly at random, so a level must solve it in most of its tries.
const TRIES: u64 = 7;
/// Late enough for a level to add no noise for the opening's sake.
const MOVES_PLAYED: usize = 40;

pub fn rate(puzzle: Puzzle) -> Rated {
    let hardest = Level::all().next_back().expect("there are levels");
    let level = Level::all().find(|&level| mostly_solves(level, &puzzle)).unwrap_or(hardest);
    Rated { puzzle, level }
}

fn mostly_solves(level: Level, puzzle: &Puzzle) -> bool {
    // Seeds of its own for each puzzle, or a level would overlook the same moves in all of them.
    let mut random = fastrand::Rng::with_seed((puzzle.position.occupied() % 1_000_000_007) as u64);
    let [mut solved, mut failed] = [0, 0];
    while solved.max(failed) <= TRIES / 2 {
        *(if solves(level, puzzle, random.u64(..)) { &mut solved } else { &mut failed }) += 1;
    }
    solved > failed
}

fn solves(level: Level, puzzle: &Puzzle, seed: u64) -> bool {
    let options = level.options(MOVES_PLAYED, seed);
    // Where a bikjang would win sooner than the mate, the engine would rather have that.
    let rules = if puzzle.theme == Theme::Mate { RuleSet::NoBikjang } else { RuleSet::Federation };
    let mut engine = Engine::new((4 * options.nodes as usize).max(1 << 16));
    let moves_left = (1..=puzzle.solution.len().div_ceil(2) as u32).rev();
    puzzle.turns().zip(moves_left).all(|((position, key), left)| {
        let line = engine.best(&Game::new(rules, position), &options);
        let played = line.expect("a puzzle's game is not over").moves[0];
        let has_choice = puzzle.theme == Theme::Mate && position != puzzle.position;
        played == key || has_choice && mate::forces(&position, played, left)
    })
}
