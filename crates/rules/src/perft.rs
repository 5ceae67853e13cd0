//! Counting move sequences, to check and time the generator.

use super::bitboard::{EVERYWHERE, points};
use super::with_best_instructions;
use super::{Move, Position};

/// The number of move sequences of length `depth`.
///
/// Passes count, repetition and bikjang are ignored, and no move follows two passes in a row,
/// as in Fairy-Stockfish's `janggicasual`.
pub fn perft(position: &Position, depth: u8) -> u64 {
    count(position, depth, false, &|| false)
}

/// Each first move, with its share of `perft`. Once it `should_stop`, the shares are too small.
#[cfg(not(target_arch = "wasm32"))]
pub fn perft_by_move(
    position: &Position,
    depth: u8,
    should_stop: &dyn Fn() -> bool,
) -> impl Iterator<Item = (Move, u64)> {
    let moves = if depth == 0 { Vec::new() } else { position.legal_moves() };
    let share = move |mv: Move| count(&position.after(mv), depth - 1, mv.is_pass(), should_stop);
    moves.into_iter().map(move |mv| (mv, share(mv)))
}

fn count(position: &Position, depth: u8, just_passed: bool, should_stop: &dyn Fn() -> bool) -> u64 {
    if depth <= 1 {
        return if depth == 0 { 1 } else { count_moves(position) };
    } else if depth > 2 && should_stop() {
        return 0;
    }
    let mut total = 0;
    let may_pass = position.generate(EVERYWHERE, |role, from, targets| {
        for to in points(targets) {
            let next = position.after_moving(role, Move { from, to });
            total += count(&next, depth - 1, false, should_stop);
        }
    });
    if may_pass && !just_passed {
        total += count(&position.after(position.pass()), depth - 1, true, should_stop);
    }
    total
}

fn count_moves(position: &Position) -> u64 {
    with_best_instructions!({
        let mut total = 0;
        let may_pass = position.generate(
            EVERYWHERE,
            #[inline(always)]
            |_, _, targets| total += targets.count_ones(),
        );
        u64::from(total) + u64::from(may_pass)
    })
}
