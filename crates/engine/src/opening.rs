//! The computer's first moves: the book's, and then those of its formation for as long as they are
//! safe.

use super::score::Score;
use super::{Engine, Level, Line, SearchOptions};
use janggi_openings::repertoire::{Plan, book_move};
use janggi_openings::{Book, Formation};
use janggi_rules::{Game, Move, Role};

/// How far a planned move may score below the best: before the formation stands, and afterwards.
const TOLERANCES: [Score; 2] = [130, 50];
const MOST_PAID: Score = 350;
/// For testing one. Even a weak level must see that it would lose a piece.
const LEAST_NODES: u64 = 1500;
const MOST_NODES: u64 = 40_000;

/// `None` leaves the move to the level's own search.
pub(super) fn choose(
    game: &Game,
    level: Level,
    wanted: Option<Formation>,
    seed: u64,
    time_is_up: &dyn Fn() -> bool,
) -> Option<Line> {
    if !level.knows_openings() && wanted.is_none() {
        return None;
    }
    let plan = Plan::of(game, wanted)?;
    let suits = |mv: Move| match wanted {
        // The collection's games were played under all kinds of rules.
        _ if mv.is_pass() && game.rules().ends_at_two_passes() => false,
        _ if plan.is_named => wanted.is_none(),
        _ if plan.is_urgent => plan.moves.first() == Some(&mv),
        Some(_) => plan.moves.first() == Some(&mv) || opens_chariots_file(game, mv),
        None => true,
    };
    if let Some(mv) = book_move(Book::built_in(), game, suits, seed) {
        return Some(Line { moves: vec![mv], score: 0, depth: 0, nodes: 0 });
    }
    if plan.moves.is_empty() {
        return None;
    }
    let nodes = (level.options(0, seed).nodes / 4).clamp(LEAST_NODES, MOST_NODES);
    let mut engine = Engine::new(1 << 19);
    let mut search = |among, depth, nodes| {
        let options = SearchOptions { among, depth, nodes, ..SearchOptions::default() };
        engine.think(game, &options, time_is_up, &mut |_| true)
    };
    let best = search(Vec::new(), u32::MAX, nodes)?;
    let tolerance = TOLERANCES[usize::from(plan.is_named)];
    // A formation that was asked for is worth a worse position, but no piece.
    let is_promised = wanted.is_some() && !plan.is_named;
    let kept = points_after(game, &[]).min(points_after(game, &best.moves));
    let is_sound = |line: &Line| {
        let costs_nothing = || points_after(game, &line.moves) >= kept;
        line.score >= best.score - tolerance
            || is_promised && line.score >= best.score - MOST_PAID && costs_nothing()
    };
    let mut tested = plan.moves.iter().filter_map(|&mv| search(vec![mv], best.depth, nodes));
    tested.find(is_sound)
}

/// The mover's lead on points once a line's first exchanges are over.
fn points_after(game: &Game, line: &[Move]) -> f32 {
    let side = game.position().turn();
    let end = line.iter().take(4).fold(*game.position(), |position, &mv| position.after(mv));
    end.points(side) - end.points(side.opponent())
}

/// An edge soldier's step aside, which suits every formation.
fn opens_chariots_file(game: &Game, mv: Move) -> bool {
    let is_soldier = game.position().role_at(mv.from) == Some(Role::Soldier);
    is_soldier && mv.from.file() % 8 == 0 && mv.from.rank() == mv.to.rank()
}
