use crate::puzzle::grid::{Grid, Size};

/// A canonical form. It is exact: no two families share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// 27 cells to twelve bytes, as these come in millions.
    Nine([[u8; 12]; 3]),
    Other(Size, Box<[u8]>),
    /// A position with pencil marks, whose only twin is itself.
    Marked(String),
}

impl Family {
    pub fn of_canonical(form: Grid) -> Family {
        if !form.is_classic_nine() {
            return Family::Other(form.size(), form.values().into());
        }
        let mut bands = [[0; 12]; 3];
        for (bytes, band) in bands.iter_mut().zip(form.values().chunks(27)) {
            let number = band.iter().fold(0u128, |number, &value| 10 * number + u128::from(value));
            bytes.copy_from_slice(&number.to_le_bytes()[..12]);
        }
        Family::Nine(bands)
    }
}
