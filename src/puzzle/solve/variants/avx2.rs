//! The same propagation, compiled for a processor with wider vectors and bit instructions.

#![allow(unsafe_code)]

use super::state::{Deduced, State};
use crate::support::cpu::Avx2;

pub fn propagate(_: Avx2, state: &mut State<'_>) -> Deduced {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn compiled_for_avx2(state: &mut State<'_>) -> Deduced {
        state.run_due()
    }
    // SAFETY: an `Avx2` exists only where the processor has these instructions.
    unsafe { compiled_for_avx2(state) }
}
