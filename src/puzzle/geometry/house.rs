use super::Size;
use crate::support::bits::{self, set_operators};

const STRIDE: usize = Size::MAX_SIDE.next_power_of_two();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Block,
    Row,
    Column,
    /// One that a rule adds, such as a diagonal. Only the techniques' geometry has any.
    Extra,
}

impl HouseKind {
    /// Those of which each cell has one.
    pub const ALL: [HouseKind; 3] = [HouseKind::Block, HouseKind::Row, HouseKind::Column];
}

/// A group of cells in which no symbol may repeat. The geometry says which they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct House(u8);

impl House {
    /// Above every `index`.
    pub const COUNT: usize = (HouseKind::ALL.len() + 1) * STRIDE;
    pub const MOST_OF_A_KIND: usize = STRIDE;

    /// Houses of a kind are numbered from 0, in reading order.
    pub const fn new(kind: HouseKind, number: usize) -> House {
        House((kind as usize * STRIDE + number) as u8)
    }

    /// The remainder changes nothing, but spares a check of bounds.
    pub const fn index(self) -> usize {
        self.0 as usize % House::COUNT
    }

    pub const fn number(self) -> usize {
        self.index() % STRIDE
    }

    #[inline]
    pub const fn kind(self) -> HouseKind {
        use HouseKind::*;
        [Block, Row, Column, Extra][self.index() / STRIDE]
    }
}

/// Places within one house, or numbers of parallel houses, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Places(pub u32);

impl Places {
    pub const fn only(place: usize) -> Places {
        Places(1 << place)
    }

    #[inline]
    pub const fn size(self) -> usize {
        bits::count(self.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn zip(self, other: Places, operation: impl Fn(u32, u32) -> u32) -> Places {
        Places(operation(self.0, other.0))
    }

    /// The place, if there is exactly one.
    pub const fn sole(self) -> Option<usize> {
        let is_one = self.0 != 0 && self.0 & (self.0 - 1) == 0;
        if is_one { Some(self.0.trailing_zeros() as usize) } else { None }
    }
}

set_operators!(Places);
