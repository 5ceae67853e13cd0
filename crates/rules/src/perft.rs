//! Counting move sequences, to check and time the generator.

use super::bitboard::{EVERYWHERE, points};
use super::with_best_instructions;
use super::{Move, Position};

/// The number of move sequences of length `depth`.
///
/// Passes count, repetition and bikjang are ignored, and no move follows two passes in a row,
/// as in Fairy-Stockfish's `janggicasual`.
pub fn perft(position: &Position, depth: u8) -> u64 {
    count(position, depth, false)
}

/// Each first move, with its share of `perft`.
#[cfg(not(target_arch = "wasm32"))]
pub fn perft_by_move(position: &Position, depth: u8) -> impl Iterator<Item = (Move, u64)> {
    let moves = if depth == 0 { Vec::new() } else { position.legal_moves() };
    moves.into_iter().map(move |mv| (mv, count(&position.after(mv), depth - 1, mv.is_pass())))
}

fn count(position: &Position, depth: u8, just_passed: bool) -> u64 {
    if depth <= 1 {
        return if depth == 0 { 1 } else { count_moves(position) };
    }
    let mut total = 0;
    let may_pass = position.generate(EVERYWHERE, |role, from, targets| {
        for to in points(targets) {
            total += count(&position.after_moving(role, Move { from, to }), depth - 1, false);
        }
    });
    if may_pass && !just_passed {
        total += count(&position.after(position.pass()), depth - 1, true);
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
