//! Using the processor's newer instructions (AVX2, POPCNT, BMI) in a program built for any.

use std::sync::LazyLock;

use fearless_simd::Level;

pub(crate) static INSTRUCTIONS: LazyLock<Level> = LazyLock::new(Level::new);

/// Compiles a block once for each set of instructions, and runs the best that the processor has.
/// What the block calls gains only if it is inlined.
macro_rules! with_best_instructions {
    ($work:block) => {
        fearless_simd::dispatch!(*$crate::rules::cpu::INSTRUCTIONS, _simd => $work)
    };
}

pub(crate) use with_best_instructions;
