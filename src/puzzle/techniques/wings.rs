//! XY- and XYZ-Wings: whatever the pivot holds, one of the pattern's cells holds the same symbol.

use super::{Pattern, Position, Step, Technique};
use crate::puzzle::grid::{Cell, CellSet};

pub fn wing(position: &Position, technique: Technique) -> Option<Step> {
    let (geometry, pivot_size) =
        (position.geometry, if technique == Technique::XyWing { 2 } else { 3 });
    let pairs: CellSet =
        position.empty_cells().filter(|&cell| position.marks(cell).size() == 2).collect();
    position.empty_cells().filter(|&pivot| position.marks(pivot).size() == pivot_size).find_map(
        |pivot| {
            let own = position.marks(pivot);
            let could_be_wing = |cell: &_| (position.marks(*cell) | own).size() == 3;
            let wings: CellSet = (geometry.peers(pivot) & pairs).filter(could_be_wing).collect();
            if !wings.has_at_least_two() {
                return None;
            }
            let wings: Vec<Cell> =
                geometry.ordered_peers(pivot).filter(|&cell| wings.contains(cell)).collect();
            let wings = wings.iter().copied();
            let mut pairs =
                wings.clone().flat_map(|one| wings.clone().map(move |other| [one, other]));
            pairs.find_map(|[one, other]| {
                let (first, second) = (position.marks(one), position.marks(other));
                let symbol = (first & second)
                    .next()
                    .filter(|_| first != second && (first | second | own).size() == 3)?;
                let holders = match (pivot_size, own.contains(symbol)) {
                    (2, false) => &[one, other][..],
                    (3, true) => &[one, other, pivot],
                    _ => return None,
                };
                let eliminations = position.among(geometry.common_peers(holders), symbol.into());
                Step::removing(technique, eliminations, || Pattern::Wing {
                    pivot,
                    wings: [one, other],
                    symbol,
                })
            })
        },
    )
}
