//! Scores, from the mover's side. A soldier is worth about 100.

pub type Score = i32;

/// A win on the board. One that is `n` moves away scores `WIN - n`.
pub const WIN: Score = 30_000;
pub(super) const BEYOND: Score = WIN + 1;
/// No estimate comes near a proved result.
pub(super) const LARGEST_ESTIMATE: Score = 20_000;
/// The lead that makes a win `e` times as likely as a loss.
pub const SCALE: f32 = 300.0;

/// Whether the score stands for an ending that the search has seen.
pub fn is_proved(score: Score) -> bool {
    score.abs() > WIN - 1000
}

/// How many of its own moves the winner needs; negative when the mover loses.
pub fn moves_to_win(score: Score) -> Option<i32> {
    is_proved(score).then(|| (WIN - score.abs() + 1) / 2 * score.signum())
}

/// The mover's chance of winning, from 0 to 1.
pub fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCALE).exp())
}

/// A score as it was for the mover so many moves before. A proved one counts the moves.
pub(super) fn seen_from_earlier(score: Score, moves: usize) -> Score {
    let score = score - if is_proved(score) { score.signum() * moves as Score } else { 0 };
    if moves.is_multiple_of(2) { score } else { -score }
}
