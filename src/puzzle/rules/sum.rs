//! Linear sums, and the sets of symbols that make a total.

use crate::puzzle::geometry::{Cell, Symbol, SymbolSet};

/// The numbers in the cells, each times its factor, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    pub cells: Vec<Cell>,
    /// None is 0.
    pub factors: Vec<i32>,
    pub total: i32,
}

impl Sum {
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Sum {
        let (cells, factors) = terms.into_iter().unzip();
        Sum { cells, factors, total }
    }

    pub fn plain(cells: &[Cell], total: u32) -> Sum {
        Sum::new(cells.iter().map(|&cell| (cell, 1)), total as i32)
    }

    pub fn is_plain(&self) -> bool {
        self.factors.iter().all(|&factor| factor == 1)
    }

    /// Keeps each cell within what the least and the most of the others leave it. Of two open
    /// cells, each keeps just what has a partner.
    pub fn narrow(&self, marks: &mut [SymbolSet]) {
        let range = |own: SymbolSet, factor: i32| {
            let (low, high) = (own.lowest() as i32 * factor, own.highest() as i32 * factor);
            (low.min(high), low.max(high))
        };
        // How far the total is above the least sum, and below the greatest.
        let (mut above, mut below, mut open, mut last_open) = (self.total, -self.total, 0, [0; 2]);
        for (place, (&own, &factor)) in marks.iter().zip(&self.factors).enumerate() {
            let (low, high) = range(own, factor);
            (above, below) = (above - low, below + high);
            if low < high {
                (open, last_open) = (open + 1, [last_open[1], place]);
            }
        }
        if above < 0 || below < 0 {
            return marks.fill(SymbolSet::EMPTY);
        }
        if open == 2 {
            let terms = last_open.map(|place| (marks[place], self.factors[place]));
            let total = terms.iter().fold(above, |all, &(own, factor)| all + range(own, factor).0);
            return [marks[last_open[0]], marks[last_open[1]]] = partners(terms, total);
        }
        for (own, &factor) in marks.iter_mut().zip(&self.factors) {
            let (up, down) = if factor > 0 { (above, below) } else { (below, above) };
            let (low, high) = (
                own.highest() as i32 - down / factor.abs(),
                own.lowest() as i32 + up / factor.abs(),
            );
            *own = own.within(low, high);
        }
    }
}

fn partners([(one, by), (other, other_by)]: [(SymbolSet, i32); 2], total: i32) -> [SymbolSet; 2] {
    let mut kept = [SymbolSet::EMPTY; 2];
    for symbol in one {
        let rest = total - by * symbol.number() as i32;
        let partner = other.within(rest / other_by, rest / other_by);
        if rest % other_by == 0 && !partner.is_empty() {
            kept = [kept[0] | symbol.into(), kept[1] | partner];
        }
    }
    kept
}

/// Each set of `count` of the `symbols` that adds up to `total`, or `None` if there are over `most`.
pub fn combinations(
    symbols: SymbolSet,
    count: usize,
    total: i32,
    most: usize,
) -> Option<Vec<SymbolSet>> {
    let (mut found, mut pending) = (Vec::new(), vec![(SymbolSet::EMPTY, symbols, total)]);
    while let Some((chosen, mut rest, total)) = pending.pop() {
        let (wanted, number) = (count - chosen.size(), |own: Symbol| own.number() as i32);
        let Some(spare) = rest.size().checked_sub(wanted) else { continue };
        if !(rest.take(wanted).map(number).sum()..=rest.skip(spare).map(number).sum())
            .contains(&total)
        {
            continue;
        }
        match rest.next().filter(|_| wanted > 0) {
            Some(own) => pending
                .extend([(chosen, rest, total), (chosen | own.into(), rest, total - number(own))]),
            None if found.len() == most => return None,
            None => found.push(chosen),
        }
    }
    Some(found)
}
