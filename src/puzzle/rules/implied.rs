//! Innies and outies: the sums that houses and cages imply together.
//!
//! Some houses have a known total. Less the cages that lie mostly inside them, that leaves the
//! cells that no such cage covers, less the cells by which those cages stick out.

use super::{Constraint, Rules, Sum};
use crate::puzzle::geometry::{CellSet, House, HouseKind};

#[derive(Clone, Debug, PartialEq)]
pub struct ImpliedSum {
    /// They share no cell.
    pub houses: Vec<House>,
    /// A cell inside the houses counts for it, and one outside against it.
    pub sum: Sum,
}

/// Those of each run of neighbouring rows or columns, each block, and each two blocks. Each has
/// at most `most_cells`, and fewer houses come first.
pub fn implied_sums(rules: &Rules, most_cells: usize) -> Vec<ImpliedSum> {
    let plain_sums = rules.constraints().iter().filter_map(|(_, own)| match own {
        Constraint::Sum(sum) if sum.is_plain() => Some(sum),
        _ => None,
    });
    let cages: Vec<&Sum> = plain_sums.collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let side = rules.size().side();
    let mut unions: Vec<Vec<House>> = Vec::new();
    for count in 1..side {
        for kind in [HouseKind::Row, HouseKind::Column] {
            let lines = Vec::from_iter(rules.geometry().houses(&[kind]));
            unions.extend(lines.windows(count).map(Vec::from));
        }
        let block = |number: usize| House::new(HouseKind::Block, number);
        match count {
            _ if !rules.geometry().has_blocks => {}
            1 => unions.extend((0..side).map(|own| vec![block(own)])),
            2 => unions.extend(
                (0..side).flat_map(|own| (0..own).map(move |other| vec![block(other), block(own)])),
            ),
            _ => {}
        }
    }
    // The rest of the grid implies the same sum, with its signs turned.
    let mut seen = std::collections::HashSet::new();
    let implied = unions
        .into_iter()
        .map(|houses| ImpliedSum { sum: remainder(rules, &houses, &cages), houses });
    implied
        .filter(|own| {
            (1..=most_cells).contains(&own.sum.cells.len()) && seen.insert(own.sum.cells.clone())
        })
        .collect()
}

fn remainder(rules: &Rules, houses: &[House], cages: &[&Sum]) -> Sum {
    let (size, side) = (rules.size(), rules.size().side());
    let inside: CellSet = houses.iter().flat_map(|&house| rules.geometry().cells(house)).collect();
    let mut factors = Vec::from_iter(size.cells().map(|cell| i32::from(inside.contains(cell))));
    let mut total = (houses.len() * side * (side + 1) / 2) as i32;
    for cage in cages {
        let covered = cage.cells.iter().filter(|cell| factors[cell.index(size)] > 0).count();
        if 2 * covered > cage.cells.len() {
            cage.cells.iter().for_each(|cell| factors[cell.index(size)] -= 1);
            total -= cage.total;
        }
    }
    Sum::new(size.cells().zip(factors).filter(|&(_, factor)| factor != 0), total)
}
