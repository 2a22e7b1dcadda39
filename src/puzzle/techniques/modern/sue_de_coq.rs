//! Cells of a block and a line, with as many symbols as they are cells, none of which can repeat.

use super::links::{Subset, subsets};
use crate::puzzle::grid::{CellSet, House, Intersection, SymbolSet};
use crate::puzzle::techniques::technique::{Definition, Visit};
use crate::puzzle::techniques::{Deduction, Pattern, Position, Set, Technique};

pub static SUE_DE_COQ: Technique = Technique(&Definition {
    word: "sue-de-coq",
    name: "Sue de Coq",
    idea: "Cells where a block meets a line have two digits or more to spare. Cells of the line take some of those, and cells of the block the rest. Then every digit is used up: the line's in the line, the block's in the block, and the others in both.",
    lesson: "84.723.9...918473.7..59648.9..6473..4..8.2.79..79.5...376259...528471963194368257",
    search: |search| search.visit(sue_de_coq),
});

fn sue_de_coq(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    let geometry = &*position.geometry;
    let empty =
        |house: House| CellSet::from_iter(geometry.cells_at(house, position.empty_places(house)));
    geometry.intersections()[0].iter().find_map(|&Intersection { source, target, places }| {
        let shared = geometry.cells_at(source, position.empty_places(source) & places);
        let cores = subsets(position, shared, position.size().side()).into_iter();
        cores.filter(|core| core.count >= 2 && core.symbols.size() >= core.count + 2).find_map(
            |core| {
                // How many of the core's spare symbols a group takes up.
                let gain =
                    |own: &Subset| own.count.saturating_sub((own.symbols - core.symbols).size());
                let groups = |house: House| {
                    let mut groups = subsets(position, empty(house) - core.cells, 2);
                    groups.retain(|own| gain(own) > 0 && !(core.symbols - own.symbols).is_empty());
                    groups
                };
                let (in_line, in_block) = (groups(target), groups(source));
                let mut pairs =
                    in_line.iter().flat_map(|one| in_block.iter().map(move |other| (one, other)));
                pairs.find_map(|(one, other)| {
                    let is_locked = (one.symbols & other.symbols & core.symbols).is_empty()
                        && core.count + gain(one) + gain(other) == core.symbols.size()
                        && (one.cells & other.cells).is_empty();
                    let set = |house: House, own: &Subset, elsewhere: SymbolSet| Set {
                        house,
                        cells: (core.cells | own.cells).collect(),
                        symbols: own.symbols | (core.symbols - elsewhere),
                    };
                    let sets = is_locked.then(|| {
                        [set(target, one, other.symbols), set(source, other, one.symbols)]
                    })?;
                    let rest = |set: &Set| empty(set.house) - set.cells.iter().copied().collect();
                    let mut lost = Vec::from_iter(
                        sets.iter().flat_map(|set| position.among(rest(set), set.symbols)),
                    );
                    lost.sort();
                    lost.dedup();
                    visit(Deduction::removing(SUE_DE_COQ, lost, || Pattern::SueDeCoq(sets.into()))?)
                })
            },
        )
    })
}
