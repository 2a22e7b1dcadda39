//! XY- and XYZ-Wings: whatever the pivot holds, one of the pattern's cells holds the same symbol.

use super::technique::{Definition, Visit};
use super::{Deduction, Pattern, Position, Technique};
use crate::puzzle::grid::{Cell, CellSet};

pub static XY_WING: Technique = Technique(&Definition {
    word: "xy-wing",
    name: "XY-Wing",
    idea: "A cell with the candidates x and y sees one with x and z, and one with y and z. One of those two is z, so a cell that sees both is not.",
    lesson: "58..7.61..2318654...6..583..4.....81365.18.24...2.4.56.3.849.6569.....78.5.....93",
    search: |search| search.visit(|position, visit| wing(position, XY_WING, 2, visit)),
});

pub static XYZ_WING: Technique = Technique(&Definition {
    word: "xyz-wing",
    name: "XYZ-Wing",
    idea: "A cell with the candidates x, y and z sees one with x and z, and one with y and z. One of the three is z, so a cell that sees them all is not.",
    lesson: ".1589..67.69.718.58743.....7.6.2.5.85.2..8...481.3....623987154947....8.158643792",
    search: |search| search.visit(|position, visit| wing(position, XYZ_WING, 3, visit)),
});

fn wing(
    position: &Position,
    technique: Technique,
    pivot_size: usize,
    visit: Visit<'_>,
) -> Option<Deduction> {
    let (geometry, pairs): (_, CellSet) =
        (&*position.geometry, position.cells_with(2..=2).collect());
    position.cells_with(pivot_size..=pivot_size).find_map(|pivot| {
        let own = position.marks(pivot);
        let could_be_wing = |cell: &Cell| (position.marks(*cell) | own).size() == 3;
        let wings: CellSet = (geometry.peers(pivot) & pairs).filter(could_be_wing).collect();
        wings.into_iter().nth(1)?;
        let in_houses = geometry.ordered_peers(pivot).filter(|&cell| wings.contains(cell));
        let by_rules = wings - position.grid.geometry().peers(pivot);
        let wings: Vec<_> = in_houses.chain(by_rules).collect();
        let mut pairs = wings.iter().flat_map(|&one| wings.iter().map(move |&other| [one, other]));
        pairs.find_map(|[one, other]| {
            let (first, second) = (position.marks(one), position.marks(other));
            let fits = first != second && (first | second | own).size() == 3;
            let symbol = (first & second).next().filter(|_| fits)?;
            let holders = match (pivot_size, own.contains(symbol)) {
                (2, false) => &[one, other][..],
                (3, true) => &[one, other, pivot],
                _ => return None,
            };
            let eliminations = position.among(geometry.common_peers(holders), symbol.into());
            let pattern = || Pattern::Wing { pivot, wings: [one, other], symbol };
            visit(Deduction::removing(technique, eliminations, pattern)?)
        })
    })
}
