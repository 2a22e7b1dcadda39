//! Verifies boards as they are written, with the best instructions that the processor has.

use super::verdicts::{Cells, LANES, Verdicts};
use crate::formats::text::find_stop;
use crate::puzzle::grid::nine::{SEVERAL, count_in_houses};

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(crate::support::cpu::Avx2),
}

impl Kernel {
    pub fn best() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::support::cpu::Avx2::detect() {
            return Kernel::Avx2(avx2);
        }
        Kernel::Portable
    }

    /// The place of the first line end or quote.
    #[inline(always)]
    pub fn find_stop(self, bytes: &[u8]) -> Option<usize> {
        // The rest of a record is short, and the library's search takes longer to start than to run.
        #[cfg(target_arch = "x86_64")]
        if let (Kernel::Avx2(avx2), Some(window)) = (self, bytes.first_chunk())
            && let Some(stop) = super::avx2::find_stop(avx2, window)
        {
            return Some(stop);
        }
        find_stop(bytes)
    }

    /// `None` unless the board has only capitals up to `P` and dots, and one capital at least.
    #[inline(always)]
    pub fn is_legal_sixteen(self, cells: &[u8; 256]) -> Option<bool> {
        // With no repeat, each clue adds a symbol to each of its three houses.
        let (clues, symbols) = match self {
            Kernel::Portable => count_sixteen(cells)?,
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => super::avx2::count_sixteen(avx2, cells)?,
        };
        (clues > 0).then_some(symbols == 3 * clues)
    }

    /// For 9×9 boards of digits and dots.
    pub fn verify(self, boards: &[&Cells; LANES]) -> Verdicts {
        match self {
            Kernel::Portable => portable(boards),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => super::avx2::verify(avx2, boards),
        }
    }
}

/// A counter for each digit, and one for any byte that is no cell.
const COUNTERS: [u64; 256] = {
    let mut counters = [STRAY; 256];
    (counters[b'.' as usize], counters[b'0' as usize]) = (0, 0);
    let mut digit = 0;
    while digit < 9 {
        counters[b'1' as usize + digit] = 1 << (4 * digit);
        digit += 1;
    }
    counters
};
const STRAY: u64 = 1 << 36;

fn portable(boards: &[&Cells; LANES]) -> Verdicts {
    let mut found = Verdicts::default();
    for (lane, cells) in boards.iter().enumerate() {
        let houses = count_in_houses(cells, |byte| COUNTERS[usize::from(byte)]);
        let all = houses.as_flattened().iter().fold(0, |all, house| all | house);
        found.unreadable |= u32::from(all >= STRAY) << lane;
        found.illegal |= u32::from(all < STRAY && all & SEVERAL != 0) << lane;
    }
    found
}

/// The number of clues, and that of the symbols in each house, added up.
fn count_sixteen(cells: &[u8; 256]) -> Option<(u32, u32)> {
    /// The bits that tell the capitals and the dot apart, in each of two cells.
    const LOW_BITS: usize = 0x3f3f;
    /// The sets of two cells, side by side.
    static SETS: [u32; LOW_BITS + 1] = {
        const fn set(bits: usize) -> u32 {
            if matches!(bits, 1..=16) { 1 << (bits - 1) } else { 0 }
        }
        let (mut sets, mut pair) = ([0; LOW_BITS + 1], 0);
        while pair <= LOW_BITS {
            sets[pair] = set(pair >> 8) << 16 | set(pair & 0xff);
            pair += 1;
        }
        sets
    };
    let count = |test: fn(u8) -> bool| {
        cells
            .as_chunks::<128>()
            .0
            .iter()
            .map(|half| u32::from(half.iter().map(|&own| u8::from(test(own))).sum::<u8>()))
            .sum::<u32>()
    };
    let clues = count(|own| own.wrapping_sub(b'A') < 16);
    if clues + count(|own| own == b'.') < 256 {
        return None;
    }
    // A word holds the sets of four cells or houses, side by side.
    let joined = |word: u64| (word | word >> 16 | word >> 32 | word >> 48) & 0xffff;
    let (mut columns, mut symbols) = ([0u64; 4], 0);
    for band in cells.as_chunks::<64>().0 {
        let (mut blocks, mut rows) = ([0u64; 4], 0);
        for row in band.as_chunks::<16>().0 {
            let mut whole = 0;
            for (block, part) in blocks.iter_mut().zip(row.as_chunks::<4>().0) {
                let four = u32::from_le_bytes(*part) as usize;
                let word =
                    u64::from(SETS[four & LOW_BITS]) << 32 | u64::from(SETS[four >> 16 & LOW_BITS]);
                (*block, whole) = (*block | word, whole | word);
            }
            rows = rows << 16 | joined(whole);
        }
        columns.iter_mut().zip(blocks).for_each(|(columns, block)| *columns |= block);
        symbols += rows.count_ones()
            + blocks.iter().fold(0, |all, &own| all << 16 | joined(own)).count_ones();
    }
    Some((clues, symbols + columns.iter().map(|own| own.count_ones()).sum::<u32>()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::support::testing::seeded;

    fn boards() -> impl Strategy<Value = Cells> {
        let cell = prop_oneof![60 => b'0'..=b'9', 1 => any::<u8>(), 1 => b'-'..=b':'];
        let base = prop_oneof![4 => Just([b'.'; 81]), 1 => (b'1'..=b'9').prop_map(|digit| [digit; 81]),
            2 => Just(std::array::from_fn(|k| b'1' + ((k / 9 * 3 + k / 27 + k % 9) % 9) as u8))];
        (base, prop::collection::vec((0..81usize, cell), 0..12)).prop_map(
            |(mut cells, changes): (Cells, _)| {
                for (place, byte) in changes {
                    cells[place] = byte;
                }
                cells
            },
        )
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn both_kernels_agree_with_check_on_sixteen(
            kept in prop::sample::select(vec![0, 1, 2, 7]),
            changes in prop::collection::vec((0..256usize, prop_oneof![30 => b'A'..=b'P', 1 => any::<u8>()]), 0..4),
        ) {
            let solved = |k: usize| b'A' + ((k / 16 * 4 + k / 64 + k % 16) % 16) as u8;
            let mut cells = std::array::from_fn(|k| if kept > 0 && k % kept == 0 { solved(k) } else { b'.' });
            changes.into_iter().for_each(|(place, byte)| cells[place] = byte);
            let is_letters = cells.iter().all(|own| matches!(own, b'.' | b'A'..=b'P')) && cells != [b'.'; 256];
            let expected = is_letters.then(|| crate::verify(str::from_utf8(&cells).unwrap()).unwrap());
            prop_assert_eq!(Kernel::Portable.is_legal_sixteen(&cells), expected);
            prop_assert_eq!(Kernel::best().is_legal_sixteen(&cells), expected);
        }

        #[test]
        fn both_kernels_agree_with_check(boards in prop::array::uniform32(boards())) {
            let mut expected = Verdicts::default();
            for (lane, cells) in boards.iter().enumerate() {
                if cells.iter().all(|cell| cell.is_ascii_digit() || *cell == b'.') {
                    expected.illegal |= u32::from(!crate::verify(str::from_utf8(cells).unwrap()).unwrap()) << lane;
                } else {
                    expected.unreadable |= 1 << lane;
                }
            }
            prop_assert_eq!(Kernel::Portable.verify(&boards.each_ref()), expected);
            prop_assert_eq!(Kernel::best().verify(&boards.each_ref()), expected);
        }
    }
}
