//! A random solved grid of any size, by tabu search for a colouring of its cells.
//!
//! Each move fills an empty cell and empties the peers that have that symbol, as few as can be.
//! They may not take it back for a while. Unlike backtracking, this has no early mistake to be
//! stuck with, and so fills a 25×25 grid in some ten thousand moves.

use crate::puzzle::grid::{Cell, CellSet, Grid, Size};
use crate::puzzle::rules::{Kind, diagonal};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::Rng;

/// `None` if this attempt fails. The rules of the `empty` grid only say that cells differ.
pub fn filled(empty: &Grid, rng: &mut Rng, budget: &Budget) -> Result<Option<Grid>, GaveUp> {
    let (size, count) = (empty.size(), empty.size().cell_count());
    let peers = Vec::from_iter(size.cells().map(|cell| peers(empty, cell)));
    // The diagonals would be the cells that are left over, if they counted for no more than others.
    let diagonals = empty.rules().iter().filter(|rule| rule.kind() == Kind::Diagonal);
    let heavy: CellSet =
        diagonals.flat_map(|rule| diagonal::diagonals(rule, size)).flatten().collect();
    let weights = Vec::from_iter(size.cells().map(|cell| 1 + i32::from(heavy.contains(cell))));
    let ranks = Vec::from_iter(size.cells().map(|cell| ranks(empty, cell)));

    let (mut values, mut open) = (vec![0u8; count], Vec::from_iter(0..count));
    // For each cell and symbol: the weight of the peers that hold it, and when it may come back.
    let (mut costs, mut tabu) =
        (vec![[0; Size::MAX_SIDE]; count], vec![[0; Size::MAX_SIDE]; count]);
    let mut best = Vec::new();
    for turn in 0..12 * size.side() * count {
        if turn % 256 == 0 {
            budget.check()?;
        }
        let mut most = i32::MIN;
        for (place, &cell) in open.iter().enumerate() {
            for rank in ranks[cell].clone() {
                let gain = weights[cell] - costs[cell][rank];
                if gain >= most && (tabu[cell][rank] <= turn || costs[cell][rank] == 0) {
                    best.truncate(if gain > most { 0 } else { usize::MAX });
                    best.push((place, rank));
                    most = gain;
                }
            }
        }
        if most == i32::MIN {
            continue;
        }
        let (place, rank) = best[rng.below(best.len())];
        let cell = open.swap_remove(place);
        values[cell] = rank as u8 + 1;
        for &peer in &peers[cell] {
            costs[peer][rank] += weights[cell];
            if values[peer] == values[cell] {
                values[peer] = 0;
                peers[peer].iter().for_each(|&own| costs[own][rank] -= weights[peer]);
                tabu[peer][rank] = turn + 2 + rng.below(10) + open.len() * 6 / 10;
                open.push(peer);
            }
        }
        if open.is_empty() {
            // Which symbols share a stretch must not show.
            let mut names = Vec::from_iter(1..=size.side() as u8);
            rng.shuffle(&mut names);
            values.iter_mut().for_each(|own| *own = names[usize::from(*own) - 1]);
            return Ok(Some(empty.with_values(&values)));
        }
    }
    Ok(None)
}

fn is_windoku(grid: &Grid) -> bool {
    grid.rules().iter().any(|rule| rule.kind() == Kind::Windoku)
}

/// The indices of the cells that must differ from this one.
fn peers(empty: &Grid, cell: Cell) -> Vec<usize> {
    let size = empty.size();
    let mut peers = empty.variant().map_or(empty.geometry().peers(cell), |own| own.peers(cell));
    // What the windows leave of their rows and columns makes further houses, which steer the search.
    if is_windoku(empty) {
        let period = size.side().isqrt() + 1;
        let window = |own: Cell| {
            [own.row(), own.column()].map(|at| (at % period > 0).then_some(at / period))
        };
        peers = peers
            | size.cells().filter(|&own| own != cell && window(own) == window(cell)).collect();
    }
    peers.map(|own| own.index(size)).collect()
}

/// The ranks of the symbols that a cell may get. The largest windoku with a further rule is beyond
/// the search, unless each stretch of five cells in a row keeps to one fifth of the symbols.
fn ranks(empty: &Grid, cell: Cell) -> std::ops::Range<usize> {
    let (side, rules) = (empty.size().side(), empty.rules());
    let others = rules.iter().filter(|rule| !rule.is_regions()).count() > 1;
    if side == 25 && others && is_windoku(empty) {
        let fifth = (cell.row() + cell.column() / 5) % 5;
        return 5 * fifth..5 * fifth + 5;
    }
    0..side
}
