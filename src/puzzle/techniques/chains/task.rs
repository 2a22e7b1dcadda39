//! What a search for forcing chains is to look at, and in what order Sudoku Explainer would.

use super::exclusions::Exclusions;
use super::findings::Source;
use super::graph::Values;
use super::links::{Links, Marks, Options};
use super::mode::Mode;
use super::numbering::NodeId;
use super::patterns::Patterns;
use crate::support::bits;
use crate::support::budget::Budget;

/// What is the same for a search and for all those inside it.
pub struct Context<'a> {
    pub links: &'a Links<'a>,
    pub patterns: Option<Patterns>,
    pub values: Option<Values>,
    pub budget: &'a Budget,
}

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub context: &'a Context<'a>,
    pub mode: Mode,
    pub marks: &'a Marks,
    /// Those of these marks, if the mode needs them.
    pub exclusions: &'a Exclusions,
}

impl<'a> Task<'a> {
    pub fn grid(&self) -> (&'a Links<'a>, &'a Marks) {
        (self.context.links, self.marks)
    }

    /// Whether Sudoku Explainer's scan stops at this candidate's cell.
    #[inline]
    pub fn scans(&self, number: usize) -> bool {
        let (links, marks) = self.grid();
        let cell = links.candidates[number].cell;
        match self.mode {
            Mode::Nishio => links.position.marks(cell).has_several(),
            mode => {
                bits::count(marks.of(links.of_cell(cell))) >= 2 + usize::from(mode == Mode::Static)
            }
        }
    }

    /// The scan takes a choice when it comes to the first option, and so may miss it.
    #[inline]
    pub fn takes(&self, Options { choice, bits }: Options) -> bool {
        bits & bits.wrapping_sub(1) != 0 && self.scans(self.context.links.member(choice, bits))
    }

    /// The suppositions of the branches.
    #[inline(always)]
    pub fn each_case(&self, source: Source, mut visit: impl FnMut(NodeId)) {
        match source {
            Source::Contradiction(node) => visit(node),
            Source::Double(number) => {
                [NodeId::on(number), NodeId::off(number)].into_iter().for_each(visit)
            }
            Source::Choice(choice) => self
                .context
                .links
                .members(choice, self.marks.of(choice))
                .map(NodeId::on)
                .for_each(visit),
            Source::Path { .. } => {}
        }
    }

    /// Its kind, and its place in the scan. The lowest 16 bits are left for the conclusion.
    pub fn rank(&self, source: Source) -> (usize, usize) {
        let links = self.context.links;
        let (kind, number, turn) = match source {
            Source::Double(number) => (0, number, 0),
            Source::Choice(choice) => {
                let house = (choice.index() / links.side).saturating_sub(links.side);
                (
                    2 - usize::from(links.is_of_cell(choice)),
                    links.member(choice, self.marks.of(choice)),
                    house,
                )
            }
            Source::Contradiction(node) => (3, node.number(), usize::from(!node.is_on())),
            Source::Path { .. } => (0, 0, 0),
        };
        (kind, number << 23 | turn << 16)
    }
}
