//! The patterns that a dynamic chain may use as links. They are looked for only among the choices
//! that the supposition has narrowed, which is many times quicker than their own searches.

use super::links::{Links, Marks, Options, is_two};
use crate::puzzle::grid::{Candidate, House, HouseKind, Symbol, SymbolSet};
use crate::puzzle::techniques::{Pattern, Set, Technique, Via, fish, intersections, subsets};
use crate::support::bits::{self, ones};

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Locked,
    HiddenPair,
    NakedPair,
    XWing,
}

impl Shape {
    pub const ALL: [Shape; 4] = [Shape::Locked, Shape::HiddenPair, Shape::NakedPair, Shape::XWing];
}

/// Two choices that are confined to two others, which so lose their further options.
/// Pointing and claiming have just one of each.
#[derive(Clone, Copy)]
pub struct Appeared {
    pub shape: Shape,
    /// Its place in Sudoku Explainer's scan.
    pub order: u64,
    /// The options that they are confined to.
    confined: [Options; 2],
    /// The options that go.
    removed: [Options; 2],
}

/// Where a house meets another, and the rank of that in the scan.
#[derive(Clone, Copy, Default)]
struct Crossing {
    places: u32,
    target: House,
    order: u16,
}

pub struct Patterns {
    /// For each choice, its house if it has one.
    houses: Vec<Option<House>>,
    /// For each house, and each place in it.
    crossings: Vec<[Crossing; 2]>,
}

/// Blocks, columns, rows, and then the houses of rules.
fn scan_order(house: House) -> u64 {
    (([0, 2, 1, 3][house.kind() as usize] * House::MOST_OF_A_KIND + house.number()) as u64) << 32
}

impl Patterns {
    pub fn new(links: &Links<'_>) -> Patterns {
        let mut houses = Vec::with_capacity(links.marks.options.len());
        for own in links.marks.choices().step_by(links.side) {
            let house =
                if let Via::House(house) = links.via(own.choice) { Some(house) } else { None };
            houses.extend(std::iter::repeat_n(house, links.side));
        }
        let mut crossings = vec![[Crossing::default(); 2]; House::COUNT * links.side];
        let [from_blocks, from_lines, _] = links.position.geometry.intersections();
        for (order, own) in (0..).zip(from_blocks.iter().chain(from_lines)) {
            let slot = usize::from(own.target.kind() == HouseKind::Row);
            for place in ones(own.places.0) {
                crossings[own.source.index() * links.side + place][slot] =
                    Crossing { places: own.places.0, target: own.target, order };
            }
        }
        Patterns { houses, crossings }
    }

    /// Adds those of this shape that have the narrowed choice, and that remove something.
    #[inline(always)]
    pub fn find(
        &self,
        shape: Shape,
        grid: (&Links<'_>, &Marks),
        own: Options,
        to: &mut Vec<Appeared>,
    ) {
        let (links, marks) = grid;
        let options = |choice, kept: u32| Options { choice, bits: marks.of(choice) & !kept };
        let mut add = |order, confined, removed: [Options; 2]| {
            if removed[0].bits | removed[1].bits != 0 {
                to.push(Appeared { shape, order, confined, removed });
            }
        };
        if shape != Shape::Locked && !is_two(own.bits) {
            return;
        }
        let geometry = &*links.position.geometry;
        let first = || links.candidates[links.member(own.choice, own.bits)];
        let [low, high] =
            [own.bits, own.bits & (own.bits - 1)].map(|bits| bits.trailing_zeros() as usize);
        let with = |choice| [own, Options { choice, ..own }];
        match (shape, self.houses[own.choice.index()]) {
            (Shape::Locked, Some(house)) => {
                for crossing in self.crossings[house.index() * links.side + low] {
                    if own.bits & !crossing.places != 0 {
                        continue;
                    }
                    let symbol = first().symbol;
                    let target = links.of_house(crossing.target, symbol);
                    if bits::count(marks.of(target)) > bits::count(own.bits) {
                        let cells = geometry.cells(crossing.target).enumerate();
                        let inside = cells.filter(|&(_, cell)| geometry.has(house, cell));
                        let removed = options(target, inside.map(|(place, _)| 1 << place).sum());
                        let order = u64::from(crossing.order) << 32 | symbol.rank() as u64;
                        add(order, [Options { bits: crossing.places, ..own }; 2], [removed; 2]);
                    }
                }
            }
            (Shape::HiddenPair, Some(house)) => {
                let (symbol, cells) =
                    (first().symbol, [low, high].map(|at| geometry.cell(house, at)));
                let cells = cells.map(|cell| links.of_cell(cell));
                let shared = SymbolSet::of_bits(marks.of(cells[0]) & marks.of(cells[1]));
                for other in shared - symbol.into() {
                    let choice = links.of_house(house, other);
                    // In a smaller house, a naked pair says the same.
                    if marks.of(choice) == own.bits && links.position.empty_places(house).size() > 4
                    {
                        let symbols = (SymbolSet::from(symbol) | other.into()).bits();
                        let removed = cells.map(|cell| options(cell, symbols));
                        add(scan_order(house) | u64::from(symbols), with(choice), removed);
                    }
                }
            }
            (Shape::NakedPair, None) => geometry.each_place_of(first().cell, |house, place| {
                let symbols = [low, high].map(|rank| links.of_house(house, Symbol::new(rank)));
                for other in ones(marks.of(symbols[0]) & marks.of(symbols[1]) & !place.0) {
                    let choice = links.of_cell(geometry.cell(house, other));
                    if marks.of(choice) == own.bits
                        && (geometry.has_blocks || house.kind() != HouseKind::Block)
                    {
                        let places = place.0 | 1 << other;
                        let removed = symbols.map(|symbol| options(symbol, places));
                        add(scan_order(house) | u64::from(places), with(choice), removed);
                    }
                }
            }),
            (Shape::XWing, Some(house))
                if matches!(house.kind(), HouseKind::Row | HouseKind::Column) =>
            {
                let (is_row, symbol) = (house.kind() == HouseKind::Row, first().symbol);
                let across = if is_row { HouseKind::Column } else { HouseKind::Row };
                let covers =
                    [low, high].map(|line| links.of_house(House::new(across, line), symbol));
                for other in
                    ones(marks.of(covers[0]) & marks.of(covers[1]) & !(1 << house.number()))
                {
                    let choice = links.of_house(House::new(house.kind(), other), symbol);
                    if marks.of(choice) == own.bits {
                        let bases = 1 << house.number() | 1 << other;
                        let order =
                            u64::from(is_row) << 40 | u64::from(bases) << 8 | symbol.rank() as u64;
                        add(order, with(choice), covers.map(|cover| options(cover, bases)));
                    }
                }
            }
            _ => {}
        }
    }
}

impl Appeared {
    pub fn confined(&self) -> &[Options] {
        &self.confined[usize::from(self.shape == Shape::Locked)..]
    }

    /// The numbers of the candidates that it removes, in the order of the technique's own search.
    pub fn list_removed(&self, links: &Links<'_>, numbers: &mut Vec<usize>) {
        numbers.clear();
        self.removed.iter().for_each(|own| numbers.extend(links.members(own.choice, own.bits)));
        if self.shape == Shape::NakedPair {
            numbers.sort_unstable();
        }
    }

    pub fn described(&self, links: &Links<'_>) -> (Pattern, Technique) {
        let house = |own: Options| match links.via(own.choice) {
            Via::House(house) => house,
            _ => House::default(),
        };
        let first =
            |own: Options| links.candidates[links.member(own.choice, links.marks.of(own.choice))];
        let set = |houses: [Options; 2], cells: [Options; 2]| {
            let mut cells = cells.map(|own| first(own).cell);
            cells.sort();
            let symbols = houses.into_iter().map(|own| first(own).symbol).collect();
            Set { house: house(houses[0]), cells: cells.into(), symbols }
        };
        let (confined, removed, Candidate { symbol, .. }) =
            (self.confined, self.removed, first(self.confined[0]));
        match self.shape {
            Shape::Locked => {
                let (source, target) = (house(confined[0]), house(removed[0]));
                let is_pointing = source.kind() == HouseKind::Block;
                let technique =
                    if is_pointing { intersections::POINTING } else { intersections::CLAIMING };
                (Pattern::Locked { symbol, source, target, revealed: None }, technique)
            }
            Shape::HiddenPair => (Pattern::HiddenSet(set(confined, removed)), subsets::HIDDEN_PAIR),
            Shape::NakedPair => (Pattern::NakedSet(set(removed, confined)), subsets::NAKED_PAIR),
            Shape::XWing => {
                let [mut bases, covers] = [confined, removed].map(|own| own.map(house));
                bases.sort_by_key(|own| own.number());
                (Pattern::Fish { symbol, bases: bases.into(), covers: covers.into() }, fish::X_WING)
            }
        }
    }
}
