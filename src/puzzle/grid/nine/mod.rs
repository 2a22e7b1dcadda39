//! Kernels for the 81 values of one classic grid.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use portable::{Cells, Lookup};
pub use portable::{SEVERAL, count_in_houses};

/// A bit for each house that repeats a digit: the rows, the columns and the blocks, from the lowest.
#[inline]
pub fn faulty_houses(values: &Cells) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = crate::support::cpu::Avx2::detect() {
        return avx2::faulty_houses(avx2, values);
    }
    portable::faulty_houses(values)
}

/// For each cell, the byte for the value that lies its row's step and its column's from the start.
#[inline]
pub fn rearranged(values: &Cells, steps: [&Lookup; 2], bytes: &Lookup) -> Cells {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = crate::support::cpu::Avx2::detect() {
        return avx2::rearranged(avx2, values, steps, bytes);
    }
    portable::rearranged(values, steps, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_equal_digits_fault_just_the_houses_that_they_share() {
        for (one, other) in (0..81).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
            let shared = houses(one).into_iter().filter(|own| houses(other).contains(own));
            let expected: u32 = shared.map(|house| 1 << house).sum();
            for digit in 1..=9 {
                let mut values = [0; 81];
                (values[one], values[other]) = (digit, digit);
                assert_eq!(
                    [faulty_houses(&values), portable::faulty_houses(&values)],
                    [expected; 2]
                );
            }
        }
    }

    #[test]
    fn both_paths_agree() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5_000 {
            let density = rng.u8(..);
            let values = [0; 81].map(|_| if rng.u8(..) < density { rng.u8(1..=9) } else { 0 });
            assert_eq!(faulty_houses(&values), portable::faulty_houses(&values));
            let [rows, columns, bytes] = [73, 9, 255].map(|end| [0; 16].map(|_| rng.u8(..end)));
            let steps = [&rows, &columns];
            assert_eq!(
                rearranged(&values, steps, &bytes),
                portable::rearranged(&values, steps, &bytes)
            );
        }
    }
}
