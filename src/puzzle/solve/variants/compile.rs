//! Rules to a network.

use foldhash::HashMap;

use super::network::{Group, LANES, Network, Overlap, Propagator};
use crate::puzzle::grid::{Cell, CellSet};
use crate::puzzle::rules::{Constraint, Rules, Sum, implied_sums};

/// Longer innies and outies cost more than they rule out.
const MOST_IMPLIED_CELLS: usize = 6;
const MOST_IMPLIED_TERMS: usize = 3;

impl Network<'_> {
    pub fn new(rules: &Rules) -> Network<'_> {
        let (size, geometry) = (rules.size(), rules.geometry());
        let indices = |cells: CellSet| cells.map(|cell| cell.index(size) as u16).collect();
        let network = Network {
            size,
            slots: vec![size.symbols().bits(); size.cell_count()],
            groups: Vec::new(),
            cages: Vec::new(),
            others: Vec::new(),
            peers: size.cells().map(|cell| indices(rules.peers(cell))).collect(),
            watchers: Vec::new(),
            words: 0,
        };
        let mut compiler = Compiler { rules, network, groups: HashMap::default() };
        for house in geometry.rows_first() {
            compiler.group(geometry.cells(house));
        }
        for (_, constraint) in rules.constraints() {
            match constraint {
                Constraint::Distinct(cells) if cells.len() > 2 => {
                    _ = compiler.group(cells.iter().copied())
                }
                // The peers see to it.
                Constraint::Distinct(_) => {}
                Constraint::Sum(sum) => compiler.sum(sum, usize::MAX),
                _ => {
                    let cells =
                        constraint.cells().iter().map(|cell| cell.index(size) as u16).collect();
                    compiler.network.others.push(Propagator::Rule(constraint, cells));
                }
            }
        }
        for implied in implied_sums(rules, MOST_IMPLIED_CELLS) {
            compiler.sum(&implied.sum, MOST_IMPLIED_TERMS);
        }
        compiler.network.add_overlaps();
        compiler.network.add_watchers();
        compiler.network
    }

    /// Those of each house with each other group.
    fn add_overlaps(&mut self) {
        let (side, mut houses_at) = (self.size.side(), vec![Vec::new(); self.size.cell_count()]);
        let is_house = |group: &Group| group.cells.len() == side;
        for (number, house) in self.groups.iter().enumerate().filter(|own| is_house(own.1)) {
            house.cells.iter().for_each(|&cell| houses_at[usize::from(cell)].push(number));
        }
        for number in 0..self.groups.len() {
            let cells = self.groups[number].cells.iter();
            let mut met =
                Vec::from_iter(cells.flat_map(|&cell| &houses_at[usize::from(cell)]).copied());
            met.retain(|&house| house < number || !is_house(&self.groups[number]));
            met.sort_unstable();
            for house in met.chunk_by(usize::eq).filter(|run| run.len() >= 2).map(|run| run[0]) {
                for (own, other) in [(number, house), (house, number)] {
                    let is_outside =
                        |cell: &u16| self.groups[own].cells.binary_search(cell).is_err();
                    let rest =
                        self.groups[other].cells.iter().copied().filter(is_outside).collect();
                    self.groups[own].overlaps.push(Overlap { other, rest });
                }
            }
        }
        for number in 0..self.groups.len() {
            let (groups, confined) = (&self.groups, self.slots.len());
            let lanes = |overlaps: &[Overlap], cell: &u16| {
                let is_in = |own: &Overlap| groups[own.other].cells.binary_search(cell).is_ok();
                std::array::from_fn(|lane| {
                    if overlaps.get(lane).is_some_and(is_in) { 0 } else { u32::MAX }
                })
            };
            let chunks = groups[number].overlaps.chunks(LANES);
            self.slots.resize(confined + LANES * chunks.len(), 0);
            let outside = chunks
                .flat_map(|own| groups[number].cells.iter().map(|cell| lanes(own, cell)))
                .collect();
            (self.groups[number].outside, self.groups[number].confined) = (outside, confined);
        }
    }

    fn add_watchers(&mut self) {
        self.words = self.propagators().div_ceil(64);
        let mut watchers = vec![0; self.words * self.size.cell_count()];
        for number in 0..self.propagators() {
            match number.checked_sub(self.groups.len()).map(|own| &self.others[own]) {
                Some(Propagator::Sum(terms, _)) => {
                    terms.iter().for_each(|&(group, _)| self.groups[group].sums.push(number))
                }
                _ => self.cells_of(number).for_each(|cell| {
                    watchers[cell * self.words + number / 64] |= 1 << (number % 64)
                }),
            }
        }
        self.watchers = watchers;
    }
}

struct Compiler<'a> {
    rules: &'a Rules,
    network: Network<'a>,
    groups: HashMap<Vec<u16>, usize>,
}

impl Compiler<'_> {
    /// The number of the group of these cells, which is made if it is new.
    fn group(&mut self, cells: impl Iterator<Item = Cell>) -> usize {
        let Network { size, slots, groups, .. } = &mut self.network;
        let cells = Vec::from_iter(CellSet::from_iter(cells).map(|cell| cell.index(*size) as u16));
        *self.groups.entry(cells).or_insert_with_key(|cells| {
            let (cells, required, most) = (cells.clone(), slots.len(), cells.len() * size.side());
            slots.extend([0, 0, most as u32]);
            groups.push(Group {
                cells,
                required,
                has_total: false,
                overlaps: Vec::new(),
                outside: Vec::new(),
                confined: 0,
                sums: Vec::new(),
            });
            groups.len() - 1
        })
    }

    /// Cells that differ have a narrower range together than apart, so a sum is cut into groups.
    fn sum(&mut self, sum: &Sum, most_terms: usize) {
        let (mut parts, mut left) =
            (Vec::new(), Vec::from_iter(sum.cells.iter().zip(&sum.factors)));
        while let Some(&(_, &factor)) = left.first() {
            let alike = left.iter().filter(|own| *own.1 == factor).map(|own| *own.0).collect();
            let part = self.many_that_differ(alike);
            left.retain(|own| !part.contains(*own.0));
            parts.push((part, factor));
        }
        if parts.len() > most_terms {
            return;
        }
        let terms =
            Vec::from_iter(parts.into_iter().map(|(cells, factor)| (self.group(cells), factor)));
        terms.iter().for_each(|&(group, _)| self.network.groups[group].has_total = true);
        if let [(cage, _)] = terms[..] {
            self.network.cages.push(cage);
        }
        self.network.others.push(Propagator::Sum(terms, sum.total));
    }

    /// Greedily: each next cell is the one that differs from the most of those still possible.
    fn many_that_differ(&self, mut possible: CellSet) -> CellSet {
        let mut chosen = CellSet::default();
        while let Some(cell) =
            possible.max_by_key(|&cell| (self.rules.peers(cell) & possible).count())
        {
            chosen.insert(cell);
            possible = possible & self.rules.peers(cell);
        }
        chosen
    }
}
