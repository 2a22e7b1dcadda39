//! Where the strong links of a position are.

use crate::puzzle::grid::{Cell, CellSet, Intersection, Places, Symbol, SymbolSet};
use crate::puzzle::techniques::{ChainNode, Position, StrongLink, Within};

/// Nodes of which at most one is false, so that any two make a strong link.
pub struct StrongSet {
    pub nodes: Vec<ChainNode>,
    pub within: Within,
}

impl From<StrongLink> for StrongSet {
    fn from(StrongLink { ends, within }: StrongLink) -> StrongSet {
        StrongSet { nodes: ends.into(), within }
    }
}

/// The houses that have just two places for the symbol.
pub fn conjugate_pairs(position: &Position, symbol: Symbol) -> impl Iterator<Item = StrongLink> {
    position.geometry.blocks_first().filter_map(move |house| {
        let is_pair = position.places(house, symbol).size() == 2;
        let mut cells = is_pair.then(|| position.holders(house, symbol))?;
        let ends = [cells.next()?, cells.next()?].map(|cell| ChainNode::at(cell, symbol));
        Some(StrongLink { ends, within: Within::House(house) })
    })
}

/// The houses that have more places for it, all within two other houses.
pub fn grouped_pairs(position: &Position, symbol: Symbol) -> impl Iterator<Item = StrongLink> {
    let geometry = &*position.geometry;
    geometry.intersections().iter().flatten().filter_map(move |own| {
        let Intersection { source, places, .. } = *own;
        let all = position.places(source, symbol);
        let (group, rest) = (all & places, all - places);
        if group.size() < 2 || rest.is_empty() {
            return None;
        }
        let cells = |places: Places| geometry.cells_at(source, places);
        let mut others = geometry.all_houses_of(cells(rest).next()?).filter(|&own| own != source);
        others.find(|&house| cells(rest).all(|cell| geometry.has(house, cell)))?;
        let ends = [group, rest].map(|part| ChainNode { symbol, cells: cells(part).collect() });
        Some(StrongLink { ends, within: Within::House(source) })
    })
}

/// Some cells, and the candidates that they have between them.
#[derive(Clone, Copy, Default)]
pub struct Subset {
    pub cells: CellSet,
    pub count: usize,
    pub symbols: SymbolSet,
}

/// On large grids there are too many subsets to try them all.
fn most_cells(position: &Position) -> usize {
    if position.size().side() <= 9 { 8 } else { 4 }
}

/// Those of the cells' subsets that have at most `spare` symbols more than the largest has cells.
pub fn subsets(
    position: &Position,
    cells: impl Iterator<Item = Cell>,
    spare: usize,
) -> Vec<Subset> {
    let (mut all, most) = (vec![Subset::default()], most_cells(position));
    for cell in cells {
        for place in 0..all.len() {
            let symbols = all[place].symbols | position.marks(cell);
            if all[place].count < most && symbols.size() <= most + spare {
                let mut wider = Subset { symbols, count: all[place].count + 1, ..all[place] };
                wider.cells.insert(cell);
                all.push(wider);
            }
        }
    }
    all.swap_remove(0);
    all
}

fn almost_locked(position: &Position, cells: CellSet) -> StrongSet {
    let nodes = position
        .symbols_in(cells)
        .map(|symbol| ChainNode::among(position, cells, symbol))
        .collect();
    StrongSet { nodes, within: Within::Cells(cells) }
}

pub fn bivalue_cells(position: &Position) -> impl Iterator<Item = StrongSet> {
    let cells = position.cells_with(2..=2);
    cells.map(|cell| almost_locked(position, CellSet::from_iter([cell])))
}

/// From the smallest, which are the cells with two candidates.
pub fn almost_locked_sets(position: &Position) -> impl Iterator<Item = StrongSet> {
    let (geometry, mut by_count) =
        (&*position.geometry, vec![Vec::new(); most_cells(position) + 1]);
    for house in geometry.blocks_first() {
        let empty = geometry.cells_at(house, position.empty_places(house));
        for subset in subsets(position, empty, 1) {
            let known = &mut by_count[subset.count];
            if subset.symbols.size() == subset.count + 1 && !known.contains(&subset.cells) {
                known.push(subset.cells);
            }
        }
    }
    let all = by_count.into_iter().flatten();
    all.map(|cells| almost_locked(position, cells))
}
