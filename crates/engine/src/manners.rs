//! What makes the computer good company: when it agrees to stop, proposes to, or offers to resign.

use super::score::{Score, is_proved, moves_to_win};
use janggi_rules::{Game, RuleSet, Side};

/// Behind on points, it agrees to stop only when it is this badly lost.
const BADLY_LOST: Score = -900;
const HOPELESS: Score = -1200;
/// It has also lost this many more points than it has taken, so a handicap alone is no reason.
const POINTS_DOWN: f32 = 10.0;
/// A mate this near is the player's to enjoy.
const NEAR_MATE: i32 = 2;
/// Its moves in a row that get nowhere before it proposes, and between one proposal and the next.
const IDLE_MOVES: usize = 6;
const PATIENCE: usize = 10;
/// The same for moves of both sides since the last capture.
const DEADLOCK: usize = 60;

/// Whether the computer, playing `side`, agrees to stop. `score` is for the side to move.
pub fn accepts_proposal(game: &Game, side: Side, score: Score) -> bool {
    let score = if game.position().turn() == side { score } else { -score };
    match game.rules() {
        RuleSet::Traditional => score < -100 || score < 100 && game.moves().len() >= 80,
        _ => game.position().leader() == side || score < BADLY_LOST,
    }
}

/// Whether the side that has just moved, with this score, would rather resign than play on.
pub fn is_hopeless(game: &Game, score: Score) -> bool {
    let side = game.position().turn().opponent();
    let [at_first, now] = [&game.positions()[0], game.position()]
        .map(|it| it.points(side) - it.points(side.opponent()));
    match moves_to_win(score) {
        Some(moves) => moves < -NEAR_MATE,
        None => score < HOPELESS && at_first - now >= POINTS_DOWN,
    }
}

/// Whether the side that has just moved, with this score, is getting nowhere and should propose to
/// stop. While that lasts it is true only now and then, so that a player who declines is not
/// pestered.
pub fn is_marking_time(game: &Game, score: Score) -> bool {
    let side = game.position().turn().opponent();
    let has_hope = game.rules().verdict(game.position()) != Some(side) && score > 100;
    let pieces = game.position().occupied().count_ones();
    let first = game.positions().partition_point(|it| it.occupied().count_ones() > pieces);
    let since_capture = &game.positions()[first..];
    // A check, a pass, or a return to an earlier position.
    let is_idle = |&index: &usize| {
        let (earlier, after) = (&since_capture[..index], since_capture[index]);
        after.in_check() || game.moves()[first + index - 1].is_pass() || earlier.contains(&after)
    };
    let idle = (1..since_capture.len()).rev().step_by(2).take_while(is_idle).count();
    let is_due =
        |count: usize, from: usize| count >= from && (count - from).is_multiple_of(PATIENCE);
    let is_stuck = match idle {
        IDLE_MOVES.. => is_due(idle, IDLE_MOVES),
        _ => is_due((since_capture.len() - 1) / 2, DEADLOCK / 2) && !has_hope,
    };
    let is_about_to_end = is_proved(score) && moves_to_win(score).is_some_and(|it| it.abs() <= 10);
    is_stuck && !is_about_to_end
}
