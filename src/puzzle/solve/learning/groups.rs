//! Sudoku as variables in groups. A variable says that a cell holds a symbol. Exactly one is
//! true in each group: a cell's symbols, or a symbol's places in a row, a column or a block.

use std::borrow::Cow;
use std::ops::Not;
use std::sync::OnceLock;

use crate::puzzle::grid::{Cell, Geometry, Grid, House, HouseKind, Size, Symbol};
use crate::support::bits::ones;

/// Cell × the stride + symbol.
pub type Variable = usize;
pub type Group = usize;

pub const MOST_GROUPS: usize = 4 * Size::LARGEST.cell_count();

/// In the order of their groups.
const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Block];

/// A variable, said to be true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub const fn new(variable: Variable, truth: bool) -> Literal {
        Literal((variable as u16) << 1 | !truth as u16)
    }

    pub const fn variable(self) -> Variable {
        (self.0 >> 1) as usize
    }

    pub const fn truth(self) -> bool {
        self.0 & 1 == 0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

/// A variable's place in one of its groups.
#[derive(Clone, Copy, Default)]
pub struct Membership {
    pub group: u16,
    place: u16,
}

impl Membership {
    #[inline(always)]
    pub fn bit(self) -> u32 {
        1 << self.place
    }
}

#[derive(Clone)]
pub struct Groups {
    pub size: Size,
    /// The stride of variables and of members is 16, or 32 if need be. This is its logarithm.
    pub shift: u32,
    /// The cells' groups come first, in reading order.
    members: Vec<u16>,
    pub memberships: Vec<[Membership; 4]>,
    /// For each row and then each column, the blocks that it runs through, and its places there.
    pub crossings: Vec<Vec<(usize, u32)>>,
}

impl Groups {
    /// Those of the rows, the columns and the blocks or regions. Other rules are left out.
    pub fn of(grid: &Grid) -> Cow<'static, Groups> {
        static USUAL: [OnceLock<Groups>; Size::MAX_SIDE + 1] = [const { OnceLock::new() }; _];
        let new = || Groups::new(grid.geometry());
        if grid.is_plain() {
            Cow::Borrowed(USUAL[grid.size().side()].get_or_init(new))
        } else {
            Cow::Owned(new())
        }
    }

    fn new(geometry: &Geometry) -> Groups {
        let (size, side, count) = (geometry.size, geometry.size.side(), geometry.size.cell_count());
        let shift = side.next_power_of_two().max(16).ilog2();
        let (mut members, mut memberships) =
            (vec![0; (4 * count) << shift], vec![[Membership::default(); 4]; count << shift]);
        let mut add = |group: Group, place: usize, cell: Cell, symbol: usize| {
            let variable = cell.index(size) << shift | symbol;
            members[group << shift | place] = variable as u16;
            memberships[variable][group / count] =
                Membership { group: group as u16, place: place as u16 };
        };
        for symbol in 0..side {
            size.cells().for_each(|cell| add(cell.index(size), symbol, cell, symbol));
            for (number, house) in geometry.houses(&KINDS).enumerate() {
                let cells = geometry.cells(house).enumerate();
                cells.for_each(|(place, cell)| {
                    add(count + number * side + symbol, place, cell, symbol)
                });
            }
        }
        let crossings = |line: House| {
            let mut places = vec![0; side];
            for (place, cell) in geometry.cells(line).enumerate() {
                places[geometry.house_of(cell, HouseKind::Block).number()] |= 1 << place;
            }
            places.into_iter().enumerate().filter(|&(_, places)| places != 0).collect()
        };
        Groups {
            size,
            shift,
            members,
            memberships,
            crossings: geometry.houses(&KINDS[..2]).map(crossings).collect(),
        }
    }

    pub fn count(&self) -> usize {
        4 * self.size.cell_count()
    }

    pub fn variables(&self) -> usize {
        self.memberships.len()
    }

    pub fn holds(&self, cell: Cell, symbol: Symbol) -> Literal {
        Literal::new(cell.index(self.size) << self.shift | symbol.rank(), true)
    }

    /// The cell's row, column and block, numbered in the order of their groups.
    pub fn houses(&self, cell: usize) -> [usize; 3] {
        let [_, houses @ ..] = self.memberships[cell << self.shift];
        houses.map(|own| usize::from(own.group) / self.size.side() - self.size.side())
    }

    /// The group of the symbol's places in the house with this number, in the order of the groups.
    pub fn places(&self, house: usize, rank: usize) -> Group {
        self.size.cell_count() + house * self.size.side() + rank
    }

    /// The variable's group of the same kind as this one.
    #[inline]
    pub fn parallel(&self, group: Group, variable: Variable) -> Group {
        let count = self.size.cell_count();
        let kind = (1..4).filter(|kind| group >= kind * count).count();
        self.memberships[variable][kind].group.into()
    }

    /// The group's members that `bits` picks.
    #[inline]
    pub fn members_at(&self, group: Group, bits: u32) -> impl Iterator<Item = Variable> {
        let first = group << self.shift;
        ones(bits).map(move |place| self.members[first + place].into())
    }
}
