//! Finds the boards in a chunk of lines, and writes their verdicts.

use super::chunks::next_line_start;
use super::kernel::Kernel;
use super::verdicts::{Cells, LANES};
use crate::formats::text::{Shape, may_state_rules};

/// The bytes that an id or a number is made of.
static IS_PLAIN: [bool; 256] = {
    let (mut is_plain, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        is_plain[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_' | b' ');
        byte += 1;
    }
    is_plain
};

/// A chunk's regular records, answered, and where its other lines are.
#[derive(Default)]
pub struct Scanned {
    pub out: Vec<u8>,
    pub records: usize,
    pub illegal: usize,
    /// Each with what stands before it, and the offset of its end.
    pub others: Vec<(Before, usize)>,
}

/// How much of a chunk stands before some place.
#[derive(Clone, Copy, Default)]
pub struct Before {
    pub bytes: usize,
    pub records: usize,
    pub illegal: usize,
    pub out: usize,
}

impl Scanned {
    /// All that has been scanned, which is so many bytes.
    pub fn before(&self, bytes: usize) -> Before {
        Before { bytes, records: self.records, illegal: self.illegal, out: self.out.len() }
    }
}

pub struct Scanner {
    shape: Shape,
    kernel: Kernel,
    /// For `--explain`: legal boards get no line, and the others are left to the reader.
    explains: bool,
    /// The lines for each pattern of four verdicts, padded, and their length.
    verdicts: [([u8; 32], usize); 16],
}

impl Scanner {
    pub fn new(shape: Shape, explains: bool) -> Scanner {
        let verdicts = std::array::from_fn(|pattern| {
            let text: Vec<u8> =
                (0..4).flat_map(|lane| verdict(pattern >> lane & 1 == 1)).copied().collect();
            (std::array::from_fn(|place| text.get(place).copied().unwrap_or(0)), text.len())
        });
        Scanner { shape, kernel: Kernel::best(), explains, verdicts }
    }

    pub fn scan(&self, bytes: &[u8]) -> Scanned {
        match self.kernel {
            Kernel::Portable => self.scan_with(Kernel::Portable, bytes),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => super::avx2::enabled(
                avx2,
                #[inline(always)]
                || self.scan_with(Kernel::Avx2(avx2), bytes),
            ),
        }
    }

    #[inline(always)]
    fn scan_with(&self, kernel: Kernel, bytes: &[u8]) -> Scanned {
        const NO_BOARD: &Cells = &[0; 81];
        let mut scanned =
            Scanned { out: Vec::with_capacity(bytes.len() / 13 + 32), ..Scanned::default() };
        let (mut boards, mut starts) = ([NO_BOARD; LANES], [0; LANES + 1]);
        let mut position = 0;
        while position < bytes.len() {
            let mut count = 0;
            while count < LANES && position < bytes.len() {
                starts[count] = position;
                (boards[count], position) =
                    self.board_at(kernel, bytes, position).unwrap_or_else(|| {
                        (NO_BOARD, next_line_start(bytes, position).unwrap_or(bytes.len()))
                    });
                count += 1;
            }
            starts[count] = position;

            let found = kernel.verify(&boards);
            let others = found.unreadable | if self.explains { found.illegal } else { 0 };
            if others == 0 && count == LANES {
                self.answer_all(found.illegal, &mut scanned);
                continue;
            }
            for lane in 0..count {
                if others >> lane & 1 == 1 {
                    scanned.others.push((scanned.before(starts[lane]), starts[lane + 1]));
                } else {
                    self.answer(found.illegal >> lane & 1 == 1, &mut scanned);
                }
            }
        }
        scanned
    }

    /// The 81 bytes where this line's board should be, and the start of the next line. The
    /// bytes are not looked at: the kernel does that, and so finds a line end among them too.
    #[inline(always)]
    fn board_at<'a>(
        &self,
        kernel: Kernel,
        bytes: &'a [u8],
        start: usize,
    ) -> Option<(&'a Cells, usize)> {
        let first =
            if self.shape.fields_before == 0 { start } else { self.skip_fields(bytes, start)? };
        let (cells, rest) = bytes[first..].split_first_chunk()?;
        let rest_length = match rest {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            [b'\r', ..] => 1,
            [b';' | b' ' | b'\t', ..] if may_state_rules(rest) => return None,
            [next, ..]
                if *next == self.shape.separator
                    || (!self.shape.fixed && b" \t,;:#".contains(next)) =>
            {
                let end = self.end_of_rest(kernel, rest)?;
                end + if rest[end..].starts_with(b"\r\n") { 2 } else { 1 }
            }
            _ => return None,
        };
        Some((cells, first + cells.len() + rest_length))
    }

    /// A record with a quote, or near the limit of a line's length, is for the reader.
    #[inline(always)]
    fn end_of_rest(&self, kernel: Kernel, rest: &[u8]) -> Option<usize> {
        kernel.find_stop(rest).filter(|&end| rest[end] != b'"' && end < 1 << 16)
    }

    #[inline(always)]
    fn skip_fields(&self, bytes: &[u8], start: usize) -> Option<usize> {
        // Without a header, a longer start could be what is left of a board, and so could an empty one.
        let longest = if self.shape.fixed { 400 } else { 20 };
        let mut left = self.shape.fields_before;
        for (offset, &byte) in bytes[start..].iter().take(longest).enumerate() {
            if byte == self.shape.separator {
                left -= 1;
                if left == 0 {
                    return (offset > 0 || self.shape.fixed).then_some(start + offset + 1);
                }
            } else if !IS_PLAIN[usize::from(byte)] {
                return None;
            }
        }
        None
    }

    fn answer_all(&self, illegal: u32, scanned: &mut Scanned) {
        scanned.records += LANES;
        scanned.illegal += illegal.count_ones() as usize;
        if self.explains {
            return;
        }
        for lane in (0..LANES).step_by(4) {
            // Copying a fixed length and cutting it back is quicker than copying the right one.
            let (text, length) = &self.verdicts[(illegal >> lane & 15) as usize];
            let end = scanned.out.len() + length;
            scanned.out.extend_from_slice(text);
            scanned.out.truncate(end);
        }
    }

    fn answer(&self, illegal: bool, scanned: &mut Scanned) {
        scanned.records += 1;
        scanned.illegal += usize::from(illegal);
        if !self.explains {
            scanned.out.extend_from_slice(verdict(illegal));
        }
    }
}

fn verdict(illegal: bool) -> &'static [u8] {
    if illegal { b"false\n" } else { b"true\n" }
}
