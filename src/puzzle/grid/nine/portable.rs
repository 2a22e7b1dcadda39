pub type Cells = [u8; 81];
/// A byte for each of nine lines, or for empty and each digit.
pub type Lookup = [u8; 16];

/// The bits that are set where a digit's counter is above one.
pub const SEVERAL: u64 = 0xe_eeee_eeee;

/// For the rows, the columns and the blocks of a 9×9 board, the sum of their cells' counters. With
/// four bits of a word to each digit, that counts all digits at once.
#[inline(always)]
pub fn count_in_houses(cells: &Cells, counter: impl Fn(u8) -> u64) -> [[u64; 9]; 3] {
    let [mut rows, mut columns, mut blocks] = [[0; 9]; 3];
    for band in 0..3 {
        for stack in 0..3 {
            for row in 3 * band..3 * band + 3 {
                let mut triad = 0;
                for column in 3 * stack..3 * stack + 3 {
                    let counter = counter(cells[9 * row + column]);
                    (triad, columns[column]) = (triad + counter, columns[column] + counter);
                }
                rows[row] += triad;
                blocks[3 * band + stack] += triad;
            }
        }
    }
    [rows, columns, blocks]
}

pub fn faulty_houses(values: &Cells) -> u32 {
    static COUNTERS: [u64; 256] = {
        let (mut counters, mut rank) = ([0; 256], 0);
        while rank < 9 {
            counters[rank + 1] = 1 << (4 * rank);
            rank += 1;
        }
        counters
    };
    let counts = count_in_houses(values, |value| COUNTERS[usize::from(value)]);
    counts.as_flattened().iter().rfold(0, |all, own| all << 1 | u32::from(own & SEVERAL != 0))
}

pub fn rearranged(values: &Cells, [rows, columns]: [&Lookup; 2], bytes: &Lookup) -> Cells {
    let mut cells = [0; 81];
    for (line, &row) in cells.as_chunks_mut::<9>().0.iter_mut().zip(rows) {
        for (cell, &column) in line.iter_mut().zip(columns) {
            *cell = bytes[usize::from(values[usize::from(row + column)] % 16)];
        }
    }
    cells
}
