use crate::puzzle::grid::Grid;

/// A canonical form, 27 cells to twelve bytes. It is exact: no two families share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family([[u8; 12]; 3]);

impl Family {
    pub fn of_canonical(form: &Grid) -> Family {
        let mut family = Family([[0; 12]; 3]);
        for (bytes, band) in family.0.iter_mut().zip(form.values().chunks(27)) {
            let number = band.iter().fold(0u128, |number, &value| 10 * number + u128::from(value));
            bytes.copy_from_slice(&number.to_le_bytes()[..12]);
        }
        family
    }
}
