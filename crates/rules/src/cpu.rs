//! Using the processor's newer instructions (AVX2, POPCNT, BMI) in a program built for any.

use std::sync::LazyLock;

use fearless_simd::Level;
pub use fearless_simd::dispatch;

/// The best set of instructions that this processor has.
pub static INSTRUCTIONS: LazyLock<Level> = LazyLock::new(Level::new);

/// Compiles a block once for each set of instructions, and runs the best that the processor has.
/// What the block calls gains only if it is inlined.
#[macro_export]
macro_rules! with_best_instructions {
    ($work:block) => {
        $crate::cpu::dispatch!(*$crate::cpu::INSTRUCTIONS, _simd => $work)
    };
}
