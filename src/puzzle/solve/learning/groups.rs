//! Sudoku as variables in groups. A variable says that a cell holds a symbol. Exactly one is
//! true in each group: a cell's symbols, or a symbol's places in a row, a column or a block.

use std::ops::Not;
use std::sync::LazyLock;

use crate::puzzle::grid::{Cell, Geometry, House, Size, Symbol};
use crate::support::bits::ones;

/// Cell × 16 + symbol, whatever the size.
pub type Variable = usize;
pub type Group = usize;

pub const MOST_GROUPS: usize = 4 * 256;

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
    pub bit: u16,
}

pub struct Groups {
    pub size: Size,
    /// The cells' groups come first, in reading order.
    pub members: Vec<[u16; 16]>,
    pub memberships: Vec<[Membership; 4]>,
}

impl Groups {
    pub fn of(size: Size) -> &'static Groups {
        static NINE: LazyLock<Groups> = LazyLock::new(|| Groups::new(Size::NINE));
        static SIXTEEN: LazyLock<Groups> = LazyLock::new(|| Groups::new(Size::SIXTEEN));
        if size == Size::NINE { &NINE } else { &SIXTEEN }
    }

    fn new(size: Size) -> Groups {
        let (geometry, side, count) = (Geometry::of(size), size.side(), size.cell_count());
        let (mut members, mut memberships) = (vec![], vec![[Membership::default(); 4]; count * 16]);
        let mut add_group = |variables: &mut dyn Iterator<Item = Variable>| {
            let (group, mut own) = (members.len(), [0; 16]);
            for (place, variable) in variables.enumerate() {
                own[place] = variable as u16;
                let membership = Membership { group: group as u16, bit: 1 << place };
                memberships[variable][group / count] = membership;
            }
            members.push(own);
        };
        (0..count).for_each(|cell| add_group(&mut (0..side).map(|symbol| cell * 16 + symbol)));
        for house in geometry.rows_first() {
            for symbol in 0..side {
                add_group(&mut geometry.cells(house).map(|cell| cell.index(size) * 16 + symbol));
            }
        }
        Groups { size, members, memberships }
    }

    pub fn variables(&self) -> usize {
        self.memberships.len()
    }

    pub fn holds(&self, cell: Cell, symbol: Symbol) -> Literal {
        Literal::new(cell.index(self.size) * 16 + symbol.rank(), true)
    }

    /// The cell's row, column and block, numbered in the order of their groups.
    pub fn houses(&self, cell: usize) -> [usize; 3] {
        let [_, houses @ ..] = self.memberships[cell * 16];
        houses.map(|own| usize::from(own.group) / self.size.side() - self.size.side())
    }

    /// The group of the symbol's places in the house.
    pub fn places(&self, house: House, symbol: Symbol) -> Group {
        let (first, own) = (Geometry::of(self.size).cell(house, 0), house.kind() as usize);
        let [_, row, column, block] = self.memberships[self.holds(first, symbol).variable()];
        [block, row, column][own].group.into()
    }

    /// The group's members that `bits` picks.
    #[inline]
    pub fn members_at(&self, group: Group, bits: u16) -> impl Iterator<Item = Variable> {
        let members = &self.members[group];
        ones(bits).map(|place| members[place % 16].into())
    }
}
