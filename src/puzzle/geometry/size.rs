use std::fmt;
use std::ops::RangeInclusive;

/// The side of a grid, and the shape of its blocks. A grid with no blocks has its rows for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    side: u8,
    block_rows: u8,
}

impl Size {
    /// Tables by place or by symbol have this many entries, whatever the size.
    pub const MAX_SIDE: usize = 25;
    pub const SIDES: RangeInclusive<usize> = 4..=Size::MAX_SIDE;

    pub const NINE: Size = Size { side: 9, block_rows: 3 };
    pub const SIXTEEN: Size = Size { side: 16, block_rows: 4 };
    pub const LARGEST: Size = Size { side: 25, block_rows: 5 };

    /// With the usual blocks: as near square as can be, and no higher than wide.
    pub fn with_side(side: usize) -> Option<Size> {
        let side = Some(side).filter(|side| Size::SIDES.contains(side))?;
        let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        Size::with_blocks(rows, side / rows)
    }

    pub fn with_blocks(rows: usize, columns: usize) -> Option<Size> {
        let side = rows.checked_mul(columns).filter(|side| Size::SIDES.contains(side))?;
        Some(Size { side: side as u8, block_rows: if columns == 1 { 1 } else { rows as u8 } })
    }

    pub fn with_cell_count(count: usize) -> Option<Size> {
        Size::with_side(count.isqrt()).filter(|size| size.cell_count() == count)
    }

    /// Whether it is one of the two that the exercises know.
    pub fn is_of_exercises(self) -> bool {
        self == Size::NINE || self == Size::SIXTEEN
    }

    pub fn has_usual_blocks(self) -> bool {
        Size::with_side(self.side()) == Some(self)
    }

    pub const fn has_blocks(self) -> bool {
        self.block_rows > 1
    }

    pub const fn block_rows(self) -> usize {
        self.block_rows as usize
    }

    pub const fn block_columns(self) -> usize {
        (self.side / self.block_rows) as usize
    }

    pub const fn side(self) -> usize {
        self.side as usize
    }

    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::NINE
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
