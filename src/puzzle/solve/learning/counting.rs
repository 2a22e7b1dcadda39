//! The reasoning that clauses lack: n pigeons do not fit into fewer holes. To prove that from
//! clauses takes a number of conflicts that is exponential in n.
//!
//! A house matches its cells with the symbols. A symbol matches the rows with the columns, and
//! the rows, or the columns, with the blocks.

use super::groups::{Group, Groups, Literal, Variable};
use super::matching::{Edges, HallSet, Matching};
use super::state::{Conflict, Reason, State};
use crate::puzzle::grid::{House, HouseKind, Symbol};
use crate::support::bits::ones;

/// Groups that share no variable, as pigeons. Each takes a hole by the member that is true.
#[derive(Clone, Copy)]
struct Pigeons {
    first: Group,
    /// From one group to the next.
    stride: usize,
    /// The places of a line that make one hole: one, or the side of a block.
    width: usize,
}

impl Pigeons {
    fn all(groups: &'static Groups) -> impl Iterator<Item = Pigeons> {
        let (side, block) = (groups.size.side(), groups.size.block_rows());
        let first = |kind, number, rank| groups.places(House::new(kind, number), Symbol::new(rank));
        (0..side).flat_map(move |own| {
            let house = |kind| Pigeons { first: first(kind, own, 0), stride: 1, width: 1 };
            let lines = |kind, width| Pigeons { first: first(kind, 0, own), stride: side, width };
            let (rows, columns) = (HouseKind::Row, HouseKind::Column);
            let across = [lines(rows, 1), lines(rows, block), lines(columns, block)];
            HouseKind::ALL.map(house).into_iter().chain(across)
        })
    }

    fn group(self, pigeon: usize) -> Group {
        self.first + pigeon * self.stride
    }

    /// Blocks are numbered along each band of lines in turn.
    fn hole(self, pigeon: usize, place: usize) -> usize {
        if self.width == 1 { place } else { pigeon - pigeon % self.width + place / self.width }
    }

    fn edges(self, state: &State) -> Edges {
        let mut edges = Edges::default();
        for (pigeon, holes) in edges[..state.groups.size.side()].iter_mut().enumerate() {
            *holes = state.open[self.group(pigeon)];
            if self.width > 1 {
                let (run, band) = ((1 << self.width) - 1, self.hole(pigeon, 0));
                let is_open = |part: usize| u16::from(*holes >> (part * self.width) & run != 0);
                *holes = (0..self.width).fold(0, |all, part| all | is_open(part) << (band + part));
            }
        }
        edges
    }

    /// The variables that put the pigeon in one of these holes.
    fn taking(self, groups: &Groups, pigeon: usize, holes: u16) -> impl Iterator<Item = Variable> {
        let places =
            (0..groups.size.side()).filter(|&own| holes >> self.hole(pigeon, own) & 1 == 1);
        groups.members_at(self.group(pigeon), places.fold(0, |all, place| all | 1 << place))
    }
}

/// Looks for a Hall set, and goes back to the level where it arose. At level 0, where no reason
/// is needed, it also rules out what fits no matching.
pub fn count(state: &mut State) -> Result<(), Conflict> {
    let groups = state.groups;
    for pigeons in Pigeons::all(groups) {
        match Matching::find(&pigeons.edges(state)[..groups.size.side()]) {
            Err(HallSet { pigeons: crowd, holes }) => {
                // One of the crowd must take some other hole.
                let escapes = ones(crowd).flat_map(|own| pigeons.taking(groups, own, !holes));
                return Err(state.refute(escapes));
            }
            Ok(matching) if state.level() == 0 => {
                let useless = matching.useless_edges().into_iter().enumerate();
                for (pigeon, holes) in useless.filter(|&(_, holes)| holes != 0) {
                    for variable in pigeons.taking(groups, pigeon, holes) {
                        state.require(Literal::new(variable, false), Reason::Guess)?;
                    }
                }
            }
            Ok(_) => {}
        }
    }
    Ok(())
}
