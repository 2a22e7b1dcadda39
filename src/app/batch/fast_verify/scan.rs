//! Finds the boards in a chunk of lines, and writes their verdicts.

use super::chunks::next_line_start;
use super::kernel::Kernel;
use super::verdicts::{LANES, Verdicts};
use crate::formats::text::{Alphabet, Gathered, LineShape, Shape, read_bare};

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

pub struct Scanner<'a> {
    shape: &'a Shape,
    symbols: Option<Alphabet>,
    kernel: Kernel,
    /// For `--explain`: legal boards get no line, and the others are left to the reader.
    explains: bool,
    /// The lines for each pattern of four verdicts, padded, and their length.
    verdicts: [([u8; 32], usize); 16],
}

impl<'a> Scanner<'a> {
    pub fn new(shape: &'a Shape, symbols: Option<Alphabet>, explains: bool) -> Scanner<'a> {
        let verdicts = std::array::from_fn(|pattern| {
            let text: Vec<u8> =
                (0..4).flat_map(|lane| verdict(pattern >> lane & 1 == 1)).copied().collect();
            (std::array::from_fn(|place| text.get(place).copied().unwrap_or(0)), text.len())
        });
        Scanner { shape, symbols, kernel: Kernel::best(), explains, verdicts }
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
        let nine = |boards: &[&[u8; 81]; LANES]| kernel.verify(boards);
        match *self.shape {
            // The commonest shape gets a copy of the loop in which these are constants.
            Shape::Line(own @ LineShape { cell_count: 81, answer: None, .. }) => {
                let shape = Shape::Line(LineShape { cell_count: 81, answer: None, ..own });
                self.scan_as(&shape, kernel, bytes, nine)
            }
            _ if self.shape.cell_count() == 81 => self.scan_as(self.shape, kernel, bytes, nine),
            _ => self.scan_as(
                self.shape,
                kernel,
                bytes,
                #[inline(always)]
                |own| self.verify_sixteen(kernel, own),
            ),
        }
    }

    #[inline(always)]
    fn scan_as<const CELLS: usize>(
        &self,
        shape: &Shape,
        kernel: Kernel,
        bytes: &[u8],
        verify: impl Fn(&[&[u8; CELLS]; LANES]) -> Verdicts,
    ) -> Scanned {
        let no_board = const { &[0; CELLS] };
        let mut scanned =
            Scanned { out: Vec::with_capacity(bytes.len() / 13 + 32), ..Scanned::default() };
        let (mut rooms, mut starts): ([Gathered; LANES], _) = ([[0; _]; _], [0; LANES + 1]);
        let mut position = 0;
        while position < bytes.len() {
            let (mut boards, mut count) = ([no_board; LANES], 0);
            for room in &mut rooms {
                starts[count] = position;
                match shape.frame(
                    &bytes[position..],
                    room,
                    #[inline(always)]
                    |own| kernel.find_stop(own),
                ) {
                    Some(frame) => {
                        boards[count] = frame.cells.try_into().unwrap_or(no_board);
                        position += frame.length;
                    }
                    None if position == bytes.len() => break,
                    None => position = next_line_start(bytes, position).unwrap_or(bytes.len()),
                }
                count += 1;
            }
            starts[count] = position;

            let found = verify(&boards);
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

    #[inline(always)]
    fn verify_sixteen(&self, kernel: Kernel, boards: &[&[u8; 256]; LANES]) -> Verdicts {
        let mut found = Verdicts::default();
        let may_be_letters = self.symbols.is_none_or(|own| own == Alphabet::Letters);
        for (lane, &cells) in boards.iter().enumerate() {
            let is_legal = may_be_letters
                .then(|| kernel.is_legal_sixteen(cells))
                .flatten()
                .or_else(|| Some(read_bare(cells, self.symbols)?.grid.is_legal()));
            found.unreadable |= u32::from(is_legal.is_none()) << lane;
            found.illegal |= u32::from(is_legal == Some(false)) << lane;
        }
        found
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
