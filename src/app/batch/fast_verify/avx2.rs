//! The 9×9 boards are transposed, so that a vector holds one cell of all 32, a board in each byte.
//!
//! A byte cannot hold nine digits, so there are two codes. The digits 1 to 7 get a bit each: a
//! unit repeats one exactly when the sum of its cells differs from their union. The sum
//! saturates, which the union never does. The digits 8 and 9 get a four-bit counter each.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;

use super::verdicts::{Cells, LANES, Verdicts};
use crate::support::cpu::Avx2;

pub fn verify(_: Avx2, boards: &[&Cells; LANES]) -> Verdicts {
    // SAFETY: an `Avx2` exists only where the processor has these instructions.
    unsafe { verify_with_avx2(boards) }
}

#[inline(always)]
pub fn find_stop(_: Avx2, window: &[u8; 128]) -> Option<usize> {
    // SAFETY: as above.
    unsafe { find_stop_with_avx2(window) }
}

#[inline]
#[target_feature(enable = "avx2,bmi1")]
fn find_stop_with_avx2(window: &[u8; 128]) -> Option<usize> {
    // Each stop stands at the place of its own low four bits; no other byte equals its entry.
    let stops = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        -1, 0, b'"' as i8, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 13, 0, 0,
    ));
    for (number, part) in window.as_chunks::<32>().0.iter().enumerate() {
        let bytes = load_whole(part);
        let found =
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_shuffle_epi8(stops, bytes), bytes));
        if found != 0 {
            return Some(32 * number + found.trailing_zeros() as usize);
        }
    }
    None
}

/// As the portable function of this name.
#[inline(always)]
pub fn count_sixteen(_: Avx2, cells: &[u8; 256]) -> Option<(u32, u32)> {
    // SAFETY: as above.
    unsafe { count_sixteen_with_avx2(cells) }
}

/// A vector holds a row of the upper half of the board and one of the lower half. The first eight
/// symbols are counted apart from the others, so that a set of them fits a byte.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn count_sixteen_with_avx2(cells: &[u8; 256]) -> Option<(u32, u32)> {
    let (halves, zero) = (cells.as_chunks::<16>().0, _mm256_setzero_si256());
    let (mut clues, mut readable, mut ranks) = (0, _mm256_set1_epi8(-1), [zero; 8]);
    for (row, ranks) in ranks.iter_mut().enumerate() {
        let bytes = load_pair(&halves[row], &halves[row + 8]);
        *ranks = _mm256_sub_epi8(bytes, _mm256_set1_epi8(b'A' as i8));
        let is_clue = _mm256_cmpeq_epi8(_mm256_min_epu8(*ranks, _mm256_set1_epi8(15)), *ranks);
        let is_empty = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'.' as i8));
        readable = _mm256_and_si256(readable, _mm256_or_si256(is_clue, is_empty));
        clues += _mm256_movemask_epi8(is_clue).count_ones();
    }
    let count = |sets: __m256i| -> u32 {
        let words = [
            _mm256_extract_epi64::<0>(sets),
            _mm256_extract_epi64::<1>(sets),
            _mm256_extract_epi64::<2>(sets),
            _mm256_extract_epi64::<3>(sets),
        ];
        words.into_iter().map(i64::count_ones).sum()
    };
    // The sets of two vectors, joined in pairs that lie eight bytes apart.
    let paired = |one, other| {
        _mm256_or_si256(_mm256_unpacklo_epi8(one, other), _mm256_unpackhi_epi8(one, other))
    };
    let (mut symbols, bits) = (0, 0x8040_2010_0804_0201_u64.cast_signed());
    for table in [_mm256_setr_epi64x(bits, 0, bits, 0), _mm256_setr_epi64x(0, bits, 0, bits)] {
        // A dot's rank is negative, which looks up nothing.
        let sets: [__m256i; 8] = from_fn(|row| _mm256_shuffle_epi8(table, ranks[row]));
        let band = |rows: &[__m256i]| {
            _mm256_or_si256(_mm256_or_si256(rows[0], rows[1]), _mm256_or_si256(rows[2], rows[3]))
        };
        let bands = [band(&sets[..4]), band(&sets[4..])];
        let columns = _mm256_or_si256(bands[0], bands[1]);
        let columns = _mm256_or_si256(columns, _mm256_permute2x128_si256::<1>(columns, columns));
        let [upper, lower] = bands.map(|own| {
            let own = _mm256_or_si256(own, _mm256_srli_epi32::<16>(own));
            _mm256_and_si256(
                _mm256_or_si256(own, _mm256_srli_epi32::<8>(own)),
                _mm256_set1_epi32(0xff),
            )
        });
        let blocks = _mm256_or_si256(upper, _mm256_slli_epi32::<8>(lower));
        let quarter = |rows: &[__m256i]| paired(paired(rows[0], rows[1]), paired(rows[2], rows[3]));
        let rows = paired(quarter(&sets[..4]), quarter(&sets[4..]));
        let rows = paired(rows, zero);
        symbols += count(rows) + count(blocks) + count(columns) / 2;
    }
    (_mm256_movemask_epi8(readable) == -1).then_some((clues, symbols))
}

/// Runs `work` where the compiler may use these instructions, so that it can inline the above.
pub fn enabled<T>(_: Avx2, work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    // SAFETY: as above.
    unsafe { with_avx2(work) }
}

/// Some cells of a unit, in both codes.
#[derive(Clone, Copy)]
struct Group {
    union: __m256i,
    sum: __m256i,
    counters: __m256i,
}

#[target_feature(enable = "avx2")]
fn verify_with_avx2(boards: &[&Cells; LANES]) -> Verdicts {
    let parts = [
        transposed(boards, 0),
        transposed(boards, 16),
        transposed(boards, 32),
        transposed(boards, 48),
        transposed(boards, 64),
    ];
    let last = load_whole(&from_fn(|lane| boards[lane][80]));
    let cells = parts.as_flattened();

    // Looked up by a byte's distance from `.`, which makes 1 of `/`, 2 of `0` and 11 of `9`.
    let bits = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        0, -128, 0, 1, 2, 4, 8, 16, 32, 64, 0, 0, 0, 0, 0, 0,
    ));
    let counters =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 16, 0, 0, 0, 0));
    let zero = _mm256_setzero_si256();
    let (mut furthest, mut all_bits, mut repeats, mut all_counters) = (zero, zero, zero, zero);
    let mut finish = |unit: Group| {
        repeats = _mm256_or_si256(repeats, _mm256_xor_si256(unit.union, unit.sum));
        all_counters = _mm256_or_si256(all_counters, unit.counters);
    };

    let empty = Group { union: zero, sum: zero, counters: zero };
    let mut columns = [empty; 9];
    for band in 0..3 {
        let mut rows = [empty; 3];
        for stack in 0..3 {
            let mut verticals = [empty; 3];
            for (row, whole_row) in rows.iter_mut().enumerate() {
                for (column, vertical) in verticals.iter_mut().enumerate() {
                    let cell = cells.get(27 * band + 9 * row + 3 * stack + column).unwrap_or(&last);
                    let distance = _mm256_sub_epi8(*cell, _mm256_set1_epi8(b'.' as i8));
                    furthest = _mm256_max_epu8(furthest, distance);
                    let bit = _mm256_shuffle_epi8(bits, distance);
                    let group = Group {
                        union: bit,
                        sum: bit,
                        counters: _mm256_shuffle_epi8(counters, distance),
                    };
                    *whole_row = joined(*whole_row, group);
                    *vertical = joined(*vertical, group);
                }
            }
            let block = joined(joined(verticals[0], verticals[1]), verticals[2]);
            all_bits = _mm256_or_si256(all_bits, block.union);
            finish(block);
            for (column, vertical) in columns[3 * stack..].iter_mut().zip(verticals) {
                *column = joined(*column, vertical);
            }
        }
        rows.into_iter().for_each(&mut finish);
    }
    columns.into_iter().for_each(finish);

    let any_set =
        |bytes: __m256i| !_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, zero)).cast_unsigned();
    let has_slash = _mm256_movemask_epi8(all_bits).cast_unsigned();
    let unreadable = has_slash | any_set(_mm256_subs_epu8(furthest, _mm256_set1_epi8(11)));
    let more_than_one = _mm256_andnot_si256(_mm256_set1_epi8(0x11), all_counters);
    Verdicts { unreadable, illegal: any_set(_mm256_or_si256(repeats, more_than_one)) & !unreadable }
}

#[inline]
#[target_feature(enable = "avx2")]
fn joined(one: Group, other: Group) -> Group {
    Group {
        union: _mm256_or_si256(one.union, other.union),
        sum: _mm256_adds_epu8(one.sum, other.sum),
        counters: _mm256_add_epi8(one.counters, other.counters),
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_pair(low: &[u8], high: &[u8]) -> __m256i {
    let (low, high) = (&low[..16], &high[..16]);
    // SAFETY: both slices have the sixteen bytes that are read, and the load needs no alignment.
    unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) }
}

/// A vector for each of the sixteen cells from `first` on. Interleaving row k with row k + 8
/// rotates the bits of (row, column) by one, so four rounds swap the two.
#[inline]
#[target_feature(enable = "avx2")]
fn transposed(boards: &[&Cells; LANES], first: usize) -> [__m256i; 16] {
    let mut rows = [_mm256_setzero_si256(); 16];
    for (lane, row) in rows.iter_mut().enumerate() {
        *row = load_pair(&boards[lane][first..], &boards[lane + 16][first..]);
    }
    for _ in 0..4 {
        let before = rows;
        for pair in 0..8 {
            rows[2 * pair] = _mm256_unpacklo_epi8(before[pair], before[pair + 8]);
            rows[2 * pair + 1] = _mm256_unpackhi_epi8(before[pair], before[pair + 8]);
        }
    }
    rows
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_whole(cells: &[u8; 32]) -> __m256i {
    // SAFETY: the array has the 32 bytes that are read, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(cells.as_ptr().cast()) }
}
