//! Irregular regions, made from regular ones by trading cells.

use super::tabu::filled;
use crate::puzzle::grid::{Cell, CellSet, Grid, Size};
use crate::puzzle::rules::{Kind, Parameter};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::Rng;

/// Above this side, random regions are too hard to fill.
const LARGEST_FREE: usize = 14;
const TRADES_PER_CELL: usize = 100;

/// One attempt at a solved grid with regions, beside the rules of the `empty` one.
///
/// Regions that are shaped first are the more varied, but with other rules few have a solution.
/// Those that are shaped around a solution, by trading cells with the same symbol, keep it.
pub fn solved(empty: &Grid, rng: &mut Rng, budget: &Budget) -> Result<Option<Grid>, GaveUp> {
    let (size, mut regions) = (empty.size(), Regions::regular(empty.size()));
    let is_free = size.side() <= LARGEST_FREE && (empty.rules().is_empty() || rng.below(2) == 0);
    if is_free {
        // Each edge of border that a trade adds halves its chance, which keeps the regions compact.
        regions.reshape(empty, |added, rng| rng.below(1 << added.max(0)) == 0, rng);
    }
    let Some(solution) = filled(&regions.on(empty), rng, budget)? else { return Ok(None) };
    if !is_free {
        // So few trades are possible that none is taken back.
        regions.reshape(&solution, |added, _| added >= 0, rng);
    }
    let is_irregular =
        regions.cells.iter().filter(|&&own| is_rectangle(own)).count() <= size.side() / 4;
    Ok(is_irregular.then(|| regions.on(&empty.with_values(solution.values()))))
}

fn is_rectangle(cells: CellSet) -> bool {
    let span = |of: fn(Cell) -> usize| cells.fold(0u32, |all, own| all | 1 << of(own)).count_ones();
    (span(Cell::row) * span(Cell::column)) as usize == cells.count()
}

struct Regions {
    size: Size,
    labels: Vec<usize>,
    cells: Vec<CellSet>,
}

impl Regions {
    /// Bands that are cut up column by column: as near square as can be, even on a prime side.
    fn regular(size: Size) -> Regions {
        let mut order = Vec::from_iter(size.cells());
        order.sort_by_key(|cell| (cell.row() / size.side().isqrt(), cell.column()));
        let mut labels = vec![0; order.len()];
        for (place, cell) in order.iter().enumerate() {
            labels[cell.index(size)] = place / size.side();
        }
        let cells = order.chunks(size.side()).map(|own| own.iter().copied().collect()).collect();
        Regions { size, labels, cells }
    }

    fn on(&self, grid: &Grid) -> Grid {
        grid.and_rules(vec![grid.rule(Kind::Regions, Parameter::Labels(self.labels.clone()), &[])])
    }

    fn label(&self, cell: Cell) -> usize {
        self.labels[cell.index(self.size)]
    }

    fn trade(&mut self, one: Cell, other: Cell) {
        for (leaving, coming) in [(one, other), (other, one)] {
            let region = &mut self.cells[self.labels[leaving.index(self.size)]];
            region.remove(leaving);
            region.insert(coming);
        }
        self.labels.swap(one.index(self.size), other.index(self.size));
    }

    /// How many of the two cells' edges are borders.
    fn borders(&self, pair: [Cell; 2]) -> i32 {
        let of = |cell: Cell| {
            cell.neighbours(self.size).filter(|&own| self.label(own) != self.label(cell)).count()
        };
        (of(pair[0]) + of(pair[1])) as i32
    }

    /// Neighbouring regions trade cells that hold the same in `grid`, if they stay connected.
    /// `accepts` gets the edges of border that a trade adds.
    fn reshape(&mut self, grid: &Grid, accepts: fn(i32, &mut Rng) -> bool, rng: &mut Rng) {
        let edges = Vec::from_iter(self.size.neighbours());
        for _ in 0..TRADES_PER_CELL * self.size.cell_count() {
            let (edge, end) = (edges[rng.below(edges.len())], rng.below(2));
            let (one, labels) = (edge[end], [edge[end], edge[1 - end]].map(|own| self.label(own)));
            if labels[0] == labels[1] {
                continue;
            }
            let alike =
                Vec::from_iter(self.cells[labels[1]].filter(|&own| grid.get(own) == grid.get(one)));
            let other = alike[rng.below(alike.len())];
            let before = self.borders([one, other]);
            self.trade(one, other);
            let added = self.borders([one, other]) - before;
            if !accepts(added, rng) || !labels.iter().all(|&own| self.cells[own].is_connected()) {
                self.trade(one, other);
            }
        }
    }
}
