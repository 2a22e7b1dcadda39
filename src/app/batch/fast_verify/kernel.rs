//! Verifies 32 boards of digits and dots, with the best instructions that the processor has.

use super::verdicts::{Cells, LANES, Verdicts};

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
        memchr::memchr3(b'\n', b'\r', b'"', bytes)
    }

    pub fn verify(self, boards: &[&Cells; LANES]) -> Verdicts {
        match self {
            Kernel::Portable => portable(boards),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => super::avx2::verify(avx2, boards),
        }
    }
}

/// Each digit has four bits of a word, so adding the words of a unit counts all digits at once.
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
const MORE_THAN_ONE: u64 = 0xe_eeee_eeee;

fn portable(boards: &[&Cells; LANES]) -> Verdicts {
    let mut found = Verdicts::default();
    for (lane, cells) in boards.iter().enumerate() {
        let (mut columns, mut all_units) = ([0; 9], 0);
        for band in cells.chunks_exact(27) {
            let mut blocks = [0; 3];
            for row in band.chunks_exact(9) {
                let counters: [u64; 9] =
                    std::array::from_fn(|column| COUNTERS[usize::from(row[column])]);
                let triples: [u64; 3] =
                    std::array::from_fn(|block| counters[3 * block..][..3].iter().sum());
                columns = std::array::from_fn(|column| columns[column] + counters[column]);
                blocks = std::array::from_fn(|block| blocks[block] + triples[block]);
                all_units |= triples.iter().sum::<u64>();
            }
            all_units |= blocks[0] | blocks[1] | blocks[2];
        }
        all_units = columns.iter().fold(all_units, |all, column| all | column);
        found.unreadable |= u32::from(all_units >= STRAY) << lane;
        found.illegal |= u32::from(all_units < STRAY && all_units & MORE_THAN_ONE != 0) << lane;
    }
    found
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
