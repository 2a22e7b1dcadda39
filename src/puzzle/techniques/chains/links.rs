//! The links of a position: which candidates are rivals, and which make a choice together.

use super::numbering::{Block, Lists, NodeId, Numbers, blocks_for};
use crate::puzzle::grid::{Candidate, Cell, House, HouseKind, Symbol, SymbolSet};
use crate::puzzle::techniques::rivals::each_rival;
use crate::puzzle::techniques::{Node, Position, Via};
use crate::support::bits::ones;

/// Candidates of which exactly one is true: a cell's, or a symbol's in a house.
/// Its options are the cell's symbols, or the house's places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice(u16);

impl Choice {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A choice, and some of its options as bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub choice: Choice,
    pub bits: u32,
}

/// A candidate that is off if another is on.
#[derive(Clone, Copy)]
pub struct Rival {
    pub off: NodeId,
    pub via: Via,
}

/// The candidates that are left: the position's, or fewer under a supposition.
#[derive(Clone, Default)]
pub struct Marks {
    /// The options of each choice.
    pub options: Vec<u32>,
    pub live: Vec<Block>,
}

impl Marks {
    #[inline(always)]
    pub fn of(&self, choice: Choice) -> u32 {
        self.options[choice.index()]
    }

    /// Each choice with its options.
    pub fn choices(&self) -> impl Iterator<Item = Options> {
        (0..).zip(&self.options).map(|(index, &bits)| Options { choice: Choice(index), bits })
    }
}

#[inline(always)]
pub fn is_one(bits: u32) -> bool {
    bits ^ bits.wrapping_sub(1) > bits.wrapping_sub(1)
}

#[inline(always)]
pub fn is_two(bits: u32) -> bool {
    is_one(bits & bits.wrapping_sub(1))
}

pub struct Links<'a> {
    pub position: &'a Position,
    pub side: usize,
    /// By number, which is in reading order and from the smallest symbol.
    pub candidates: Vec<Candidate>,
    /// In the cell, then in the block, row and column, then by rules.
    pub rivals: Lists<Rival>,
    /// Each candidate as an option of its choices, in the same order.
    pub choices: Lists<Options>,
    pub marks: Marks,
    /// The number of each option of each choice.
    members: Vec<u16>,
}

impl<'a> Links<'a> {
    /// With `only` some symbols, no link leads from one symbol to another.
    pub fn new(position: &'a Position, only: Option<SymbolSet>) -> Links<'a> {
        let (geometry, side) = (&*position.geometry, position.size().side());
        let count = (4 * side + geometry.extra_houses().count()) * side;
        let mut candidates = Vec::with_capacity(256);
        for cell in position.size().cells() {
            candidates.extend((position.marks(cell) & only.unwrap_or(!SymbolSet::EMPTY)).at(cell));
        }
        let live = vec![Block::default(); blocks_for(candidates.len())];
        let mut marks = Marks { options: vec![0; count], live };
        let mut members = vec![0; count * side];
        let choices = Lists::new(candidates.len(), 4, |number, list| {
            let Candidate { cell, symbol } = candidates[number];
            let mut add = |choice: Choice, bits: u32| {
                list.push(Options { choice, bits });
                marks.options[choice.index()] |= bits;
                members[choice.index() * side + bits.trailing_zeros() as usize] = number as u16;
            };
            if only.is_none() {
                add(of_cell(side, cell), SymbolSet::from(symbol).bits());
            }
            geometry
                .each_place_of(cell, |house, place| add(of_house(side, house, symbol), place.0));
            marks.live.put(number);
        });
        let rivals = Lists::new(candidates.len(), 16, |number, list| {
            let Candidate { cell, symbol } = candidates[number];
            let mut add = |choice: Choice, bits: u32, via: Via| {
                let members = &members[choice.index() * side..];
                for option in ones(marks.of(choice) & bits) {
                    list.push(Rival { off: NodeId::off(members[option].into()), via });
                }
            };
            add(of_cell(side, cell), !SymbolSet::from(symbol).bits(), Via::Cell);
            for (house, peers) in
                geometry.houses_of(cell).into_iter().zip(geometry.peer_places(cell))
            {
                add(of_house(side, house, symbol), peers.0, Via::House(house));
            }
            if position.has_constraints() {
                each_rival(position, candidates[number], only.is_none(), &mut |rival, _| {
                    let off = candidates.binary_search(&rival).map(NodeId::off);
                    list.extend(off.map(|off| Rival { off, via: Via::Rule }));
                });
            }
        });
        Links { position, side, candidates, rivals, choices, marks, members }
    }

    pub fn node(&self, node: NodeId) -> Node {
        Node::new(self.candidates[node.number()], node.is_on())
    }

    pub fn id(&self, node: Node) -> Option<NodeId> {
        let number = self.candidates.binary_search(&node.candidate()).ok()?;
        Some(if node.is_on() { NodeId::on(number) } else { NodeId::off(number) })
    }

    #[inline(always)]
    pub fn of_cell(&self, cell: Cell) -> Choice {
        of_cell(self.side, cell)
    }

    #[inline(always)]
    pub fn of_house(&self, house: House, symbol: Symbol) -> Choice {
        of_house(self.side, house, symbol)
    }

    #[inline(always)]
    pub fn is_of_cell(&self, choice: Choice) -> bool {
        choice.index() < self.side * self.side
    }

    /// The choice to which a candidate belongs by way of a cell or house.
    pub fn choice_by(&self, via: Via, number: usize) -> Option<Choice> {
        let Candidate { cell, symbol } = self.candidates[number];
        match via {
            Via::Cell => Some(self.of_cell(cell)),
            Via::House(house) => Some(self.of_house(house, symbol)),
            Via::Rule => None,
        }
    }

    pub fn via(&self, choice: Choice) -> Via {
        let line = choice.index() / self.side;
        let kinds = [HouseKind::Block, HouseKind::Row, HouseKind::Column, HouseKind::Extra];
        let Some(house) = line.checked_sub(self.side) else { return Via::Cell };
        let kind = (house / self.side).min(3);
        Via::House(House::new(kinds[kind], house - kind * self.side))
    }

    /// The number of the first of these options.
    #[inline(always)]
    pub fn member(&self, choice: Choice, bits: u32) -> usize {
        self.members[choice.index() * self.side + bits.trailing_zeros() as usize].into()
    }

    #[inline(always)]
    pub fn members(&self, choice: Choice, bits: u32) -> impl Iterator<Item = usize> + Clone {
        let members = &self.members[choice.index() * self.side..];
        ones(bits).map(move |option| members[option].into())
    }

    /// The candidates that are on if this one is off, each with the choice that makes it so.
    #[inline(always)]
    pub fn each_partner(&self, marks: &Marks, number: usize, mut visit: impl FnMut(usize, Choice)) {
        for &Options { choice, bits } in self.choices.of(number) {
            let rest = marks.of(choice) & !bits;
            if is_one(rest) {
                visit(self.member(choice, rest), choice);
            }
        }
    }

    pub fn has_partner(&self, marks: &Marks, number: usize) -> bool {
        let choices = self.choices.of(number).iter();
        choices.fold(false, |any, own| any | is_one(marks.of(own.choice) & !own.bits))
    }
}

#[inline(always)]
fn of_cell(side: usize, cell: Cell) -> Choice {
    Choice((cell.row() * side + cell.column()) as u16)
}

#[inline(always)]
fn of_house(side: usize, house: House, symbol: Symbol) -> Choice {
    let line = (1 + house.kind() as usize) * side + house.number();
    Choice((line * side + symbol.rank()) as u16)
}
