use super::Alphabet;
use crate::puzzle::grid::Size;

/// What is known of a board before it is read. Boards of 9×9 and 16×16 are always looked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub symbols: Option<Alphabet>,
    /// What the user has said, or the file's first board has shown.
    pub size: Option<Size>,
}

impl Expected {
    pub fn of(self, size: Size) -> Expected {
        Expected { size: Some(size), ..self }
    }

    /// The size, if its side is neither 9 nor 16.
    #[inline]
    pub fn other_size(self) -> Option<Size> {
        self.size.filter(|size| !matches!(size.side(), 9 | 16))
    }

    #[inline]
    pub fn sizes(self) -> impl Iterator<Item = Size> {
        self.size.into_iter().chain([Size::NINE, Size::SIXTEEN])
    }

    #[inline]
    pub fn with_cells(self, count: usize) -> Option<Size> {
        self.sizes().find(|size| size.cell_count() == count)
    }

    pub fn with_side(self, side: usize) -> Option<Size> {
        self.sizes().find(|size| size.side() == side)
    }

    /// The largest side, which decides what characters and numbers may be cells.
    #[inline]
    pub fn widest(self) -> usize {
        self.size.map_or(16, |size| size.side().max(16))
    }
}
