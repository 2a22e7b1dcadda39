//! The same with AVX2, where one shuffle of bytes looks up a row's cells or moves them.

#![allow(unsafe_code)]

use std::arch::x86_64::{
    _mm256_and_si256 as and, _mm256_or_si256 as or, _mm256_set1_epi8 as splat,
    _mm256_shuffle_epi8 as shuffle, *,
};
use std::mem::transmute;

use super::portable::{Cells, Lookup};
use crate::support::cpu::Avx2;

pub fn faulty_houses(_: Avx2, values: &Cells) -> u32 {
    // SAFETY: the `Avx2` is the proof that the processor has these instructions.
    unsafe { faulty_houses_with_avx2(values) }
}

pub fn rearranged(_: Avx2, values: &Cells, steps: [&Lookup; 2], bytes: &Lookup) -> Cells {
    // SAFETY: as above.
    unsafe { rearranged_with_avx2(values, steps, bytes) }
}

#[inline(always)]
const fn vector(bytes: [u8; 32]) -> __m256i {
    // SAFETY: both are 32 plain bytes.
    unsafe { transmute::<[u8; 32], __m256i>(bytes) }
}

/// The first sixteen bytes, in both halves.
#[inline]
#[target_feature(enable = "avx2")]
fn twice(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice has the sixteen bytes, and they need not be aligned.
    _mm256_broadcastsi128_si256(unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) })
}

/// A shuffle that takes each of a row's cells from further on, within a group of `width`.
const fn rotation(by: usize, width: usize) -> __m256i {
    let (mut order, mut cell) = ([0x80; 32], 0);
    while cell < 9 {
        order[cell] = (cell / width * width + (cell + by) % width) as u8;
        order[cell + 16] = order[cell];
        cell += 1;
    }
    vector(order)
}

/// A bit for each of the nine cells that has a digit in either half.
#[inline]
#[target_feature(enable = "avx2")]
fn cells_with(digits: __m256i) -> u32 {
    let cells = !_mm256_movemask_epi8(_mm256_cmpeq_epi8(digits, splat(0))).cast_unsigned();
    (cells | cells >> 16) & 0x1ff
}

/// A vector holds a row twice: with a bit for each digit up to 8, and with one for the 9.
#[target_feature(enable = "avx2,bmi2")]
fn faulty_houses_with_avx2(values: &Cells) -> u32 {
    let bits = _mm256_setr_epi64x(0x4020_1008_0402_0100, 0x80, 0, 0x100);
    let (mut houses, mut in_columns, mut twice_in_columns) = (0, splat(0), splat(0));
    for band in 0..3 {
        let (mut seen, mut repeated) = (splat(0), splat(0));
        for number in 3 * band..3 * band + 3 {
            let row = match number {
                8 => shuffle(bits, _mm256_bsrli_epi128::<7>(twice(&values[65..]))),
                _ => shuffle(bits, twice(&values[9 * number..])),
            };
            // Of two cells in a ring of nine, one is at most four after the other.
            let next =
                or(shuffle(row, const { rotation(1, 9) }), shuffle(row, const { rotation(2, 9) }));
            let near = or(next, shuffle(next, const { rotation(2, 9) }));
            houses |= u32::from(_mm256_testz_si256(row, near) == 0) << number;
            (seen, repeated) = (or(seen, row), or(repeated, and(seen, row)));
        }
        twice_in_columns = or(twice_in_columns, or(repeated, and(in_columns, seen)));
        in_columns = or(in_columns, seen);
        let columns = cells_with(or(repeated, and(seen, shuffle(seen, const { rotation(1, 3) }))));
        houses |= _pext_u32(columns | columns >> 1 | columns >> 2, 0o111) << (18 + 3 * band);
    }
    houses | cells_with(twice_in_columns) << 9
}

/// The cells are written in three parts, of which the last overlaps the one before.
const STARTS: [usize; 3] = [0, 32, 49];
/// The rows and the columns of each part's cells.
static LINES: [[[u8; 32]; 2]; 3] = {
    let (mut lines, mut place) = ([[[0; 32]; 2]; 3], 0);
    while place < 96 {
        let (part, cell) = (place / 32, (STARTS[place / 32] + place % 32) as u8);
        (lines[part][0][place % 32], lines[part][1][place % 32]) = (cell / 9, cell % 9);
        place += 1;
    }
    lines
};

#[target_feature(enable = "avx2")]
fn rearranged_with_avx2(values: &Cells, [rows, columns]: [&Lookup; 2], bytes: &Lookup) -> Cells {
    let mut cells = [0; 81];
    for (start, [row, column]) in STARTS.into_iter().zip(&LINES) {
        let (row, column) =
            (shuffle(twice(rows), vector(*row)), shuffle(twice(columns), vector(*column)));
        let (sources, mut moved) = (_mm256_add_epi8(row, column), splat(0));
        for first in [0, 16, 32, 48, 64, 65] {
            // A source outside these sixteen gets its top bit, and so looks up nothing.
            let within =
                _mm256_adds_epu8(_mm256_sub_epi8(sources, splat(first as i8)), splat(0x70));
            moved = or(moved, shuffle(twice(&values[first..]), within));
        }
        // SAFETY: both are 32 plain bytes.
        let spelt = unsafe { transmute::<__m256i, [u8; 32]>(shuffle(twice(bytes), moved)) };
        cells[start..][..32].copy_from_slice(&spelt);
    }
    cells
}
