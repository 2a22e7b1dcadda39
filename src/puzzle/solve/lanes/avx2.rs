//! The lanes as one AVX2 register.
//!
//! Every `unsafe` here has the same reason: an `Avx2` exists only where the processor has these
//! instructions. None of them touches memory.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::kernel::search_with;
use super::search::{Outcome, Request};
use super::vector::{Simd, Words};
use crate::support::budget::GaveUp;
use crate::support::cpu::Avx2;

pub fn search(avx2: Avx2, request: Request<'_>) -> Result<Vec<Outcome>, GaveUp> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn compiled_for_avx2(avx2: Avx2, request: Request<'_>) -> Result<Vec<Outcome>, GaveUp> {
        search_with(avx2, request)
    }
    // SAFETY: `avx2` is the proof.
    unsafe { compiled_for_avx2(avx2, request) }
}

/// The order 1, 2, 0, 3, from the lowest bits up.
const ROTATION: i32 = 0b11_00_10_01;

macro_rules! instructions {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` is the proof; and `Words` and `__m256i` are both 32 plain bytes.
            unsafe { $body }
        }
    )*};
}

impl Simd for Avx2 {
    type Vector = __m256i;

    instructions! {
        fn splat(word: u16) -> __m256i = _mm256_set1_epi16(word.cast_signed());
        fn load(words: &Words) -> __m256i = transmute::<Words, __m256i>(*words);
        fn store(vector: __m256i) -> Words = transmute::<__m256i, Words>(vector);
        fn and(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        fn or(a: __m256i, b: __m256i) -> __m256i = _mm256_or_si256(a, b);
        fn without(a: __m256i, b: __m256i) -> __m256i = _mm256_andnot_si256(b, a);
        fn add(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi16(a, b);
        fn min(a: __m256i, b: __m256i) -> __m256i = _mm256_min_epu16(a, b);
        fn total(vector: __m256i) -> u32 = {
            let halves = _mm_add_epi16(_mm256_castsi256_si128(vector), _mm256_extracti128_si256::<1>(vector));
            let bytes = _mm_packus_epi16(halves, halves);
            _mm_cvtsi128_si32(_mm_sad_epu8(bytes, _mm_setzero_si128())).cast_unsigned()
        };
        fn equal(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpeq_epi16(a, b);
        fn select(mask: __m256i, then: __m256i, otherwise: __m256i) -> __m256i = _mm256_blendv_epi8(otherwise, then, mask);
        fn rotate_across(vector: __m256i) -> __m256i = _mm256_shufflehi_epi16::<ROTATION>(_mm256_shufflelo_epi16::<ROTATION>(vector));
        fn rotate_down(vector: __m256i) -> __m256i = _mm256_permute4x64_epi64::<ROTATION>(vector);
        fn lanes_of(mask: __m256i) -> u16 = _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(mask), _mm256_extracti128_si256::<1>(mask))) as u16;
    }
}
