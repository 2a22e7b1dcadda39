//! The reasoning that clauses lack: n pigeons do not fit into fewer holes. To prove that from
//! clauses takes a number of conflicts that is exponential in n.
//!
//! A house matches its cells with the symbols. A symbol matches the rows with the columns, and
//! the rows, or the columns, with the blocks.

use super::groups::{Group, Groups, Literal, Variable};
use super::matching::{Edges, HallSet, Matching};
use super::state::{Conflict, Reason, State};
use crate::support::bits::ones;

/// Groups that share no variable, as pigeons. Each takes a hole by the member that is true.
#[derive(Clone, Copy)]
struct Pigeons<'a> {
    first: Group,
    /// From one group to the next.
    stride: usize,
    /// If the holes are blocks, those that each pigeon's line runs through. Else they are places.
    crossings: Option<&'a [Vec<(usize, u32)>]>,
}

impl Pigeons<'_> {
    fn all(groups: &Groups) -> impl Iterator<Item = Pigeons<'_>> {
        let side = groups.size.side();
        let (rows, columns, blocks) = (0, side, 2 * side);
        (0..side).flat_map(move |own| {
            let house = |kind: usize| Pigeons {
                first: groups.places(kind + own, 0),
                stride: 1,
                crossings: None,
            };
            let lines = |kind: usize, by_blocks: bool| {
                let crossings = by_blocks.then_some(&groups.crossings[kind..]);
                Pigeons { first: groups.places(kind, own), stride: side, crossings }
            };
            let across = [lines(rows, false), lines(rows, true), lines(columns, true)];
            [blocks, rows, columns].map(house).into_iter().chain(across)
        })
    }

    fn group(self, pigeon: usize) -> Group {
        self.first + pigeon * self.stride
    }

    fn edges(self, state: &State<'_>) -> Edges {
        let mut edges = Edges::default();
        for (pigeon, holes) in edges[..state.groups.size.side()].iter_mut().enumerate() {
            let open = state.open[self.group(pigeon)];
            let add =
                |all, &(block, places): &(usize, u32)| all | u32::from(open & places != 0) << block;
            *holes = self.crossings.map_or(open, |lines| lines[pigeon].iter().fold(0, add));
        }
        edges
    }

    /// The variables that put the pigeon in one of these holes.
    fn taking(self, groups: &Groups, pigeon: usize, holes: u32) -> impl Iterator<Item = Variable> {
        let add = |all, &(block, places): &(usize, u32)| all | (places * (holes >> block & 1));
        let places = self.crossings.map_or(holes, |lines| lines[pigeon].iter().fold(0, add));
        groups.members_at(self.group(pigeon), places & groups.size.symbols().bits())
    }
}

/// Looks for a Hall set, and goes back to the level where it arose. At level 0, where no reason
/// is needed, it also rules out what fits no matching.
pub fn count(state: &mut State<'_>) -> Result<(), Conflict> {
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
