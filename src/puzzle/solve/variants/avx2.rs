//! The same code, compiled for a processor with wider vectors and bit instructions.

#![allow(unsafe_code)]

use crate::support::cpu::Avx2;

/// Only what is inlined into `work` gains.
pub fn run<T>(_: Avx2, work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn compiled_for_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    // SAFETY: an `Avx2` exists only where the processor has these instructions.
    unsafe { compiled_for_avx2(work) }
}
