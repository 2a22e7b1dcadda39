//! What a technique is: its names, its lesson, and a search for its deductions.

use std::collections::HashSet;
use std::fmt;

use foldhash::fast::FixedState;

use super::{Chain, Node, Pattern, Position, Proof, Rating};
use crate::puzzle::grid::{Candidate, CellSet, Grid, SymbolSet};
use crate::support::budget::{Budget, GaveUp};

#[derive(Clone, Copy)]
pub struct Technique(pub(super) &'static Definition);

pub(super) struct Definition {
    /// What `needs` and `help` call it.
    pub word: &'static str,
    pub name: &'static str,
    pub idea: &'static str,
    /// A board made by this program, and each of its rules after a `;`. The technique comes up on its path.
    pub lesson: &'static str,
    /// Where techniques share a search, it gives the best deduction of any of them.
    pub search: fn(&mut Search<'_>) -> Searched,
}

impl Technique {
    pub fn word(self) -> &'static str {
        self.0.word
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn idea(self) -> &'static str {
        self.0.idea
    }
}

impl PartialEq for Technique {
    #[inline]
    fn eq(&self, other: &Technique) -> bool {
        self.word() == other.word()
    }
}

impl Eq for Technique {}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// What a search finds, with all that is needed to explain it, and no words.
#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub technique: Technique,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub pattern: Pattern,
}

impl Deduction {
    pub fn placing(technique: Technique, placement: Candidate, pattern: Pattern) -> Deduction {
        Deduction { technique, placement: Some(placement), eliminations: Vec::new(), pattern }
    }

    /// `None` if there is nothing to remove.
    pub(super) fn removing(
        technique: Technique,
        eliminations: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Option<Deduction> {
        let pattern = (!eliminations.is_empty()).then(pattern)?;
        Some(Deduction { technique, placement: None, eliminations, pattern })
    }

    /// A chain that proves one node.
    pub(super) fn proving(technique: Technique, node: Node, proof: Proof) -> Deduction {
        let (candidate, pattern) = (node.candidate(), Pattern::Chain(proof));
        let eliminations = if node.is_on() { Vec::new() } else { vec![candidate] };
        Deduction { technique, placement: node.is_on().then_some(candidate), eliminations, pattern }
    }

    /// `None` if it changes nothing.
    pub(super) fn of_chain(
        technique: Technique,
        chain: Chain,
        position: &Position,
    ) -> Option<Deduction> {
        let [first, last] = chain.ends();
        match first.candidate().filter(|_| first == last) {
            Some(proved) => {
                Some(Deduction::placing(technique, proved, Pattern::Alternating(chain)))
            }
            None => Deduction::removing(technique, chain.eliminations(position), || {
                Pattern::Alternating(chain)
            }),
        }
    }

    pub fn apply(&self, position: &mut Position) {
        self.eliminations.iter().for_each(|&candidate| position.remove(candidate));
        self.placement.iter().for_each(|&candidate| position.place(candidate));
    }
}

pub(super) type Searched = Result<Option<Deduction>, GaveUp>;

/// Gets each deduction that a search finds, and ends the search by giving one back.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Deduction) -> Option<Deduction>;

/// What a search may ask of a scale, to choose the easiest of its deductions.
pub(super) trait Ranking {
    fn rate(&self, deduction: &Deduction) -> Rating;
    /// The value of the technique's simplest deduction.
    fn value(&self, technique: Technique) -> f64;
    /// What a chain of so many nodes adds to that.
    fn length_bonus(&self, nodes: usize) -> f64;
}

/// What a search is given.
pub(super) struct Search<'a> {
    pub position: &'a Position,
    pub givens: &'a Grid,
    pub ranking: &'a dyn Ranking,
    pub budget: &'a Budget,
    pub memory: &'a mut Memory,
    /// Where every deduction is to go, if not just the first is wanted.
    pub all: Option<&'a dyn Fn(Deduction)>,
    /// How many a slow search may use. They change nothing of what it finds.
    pub threads: usize,
}

/// Where on the path a search has found nothing, so that it need not look there again.
#[derive(Clone, Default)]
pub(super) struct Memory {
    last_failure: Option<Vec<SymbolSet>>,
    /// A hash of each such constraint with its candidates.
    pub settled: HashSet<u64, FixedState>,
}

impl Search<'_> {
    /// Gives the deduction back to end the search, unless all are wanted.
    #[inline]
    pub fn offer(&self, deduction: Deduction) -> Option<Deduction> {
        let Some(all) = self.all else { return Some(deduction) };
        all(deduction);
        None
    }

    /// Runs a search that needs only the position.
    #[inline]
    pub fn visit(&self, find: impl FnOnce(&Position, Visit<'_>) -> Option<Deduction>) -> Searched {
        Ok(find(self.position, &mut |deduction| self.offer(deduction)))
    }

    /// For a slow search: `find` gets the cells and the symbols that have lost a candidate since
    /// it last found nothing, and need look only there.
    pub fn where_changed(&mut self, find: fn(&Self, CellSet, SymbolSet) -> Searched) -> Searched {
        let (cells, symbols) = match &self.memory.last_failure {
            Some(earlier) => self.position.changes_since(earlier),
            None => (self.position.empty_cells().collect(), self.position.size().symbols()),
        };
        let found = find(self, cells, symbols)?;
        if found.is_none() {
            self.memory.last_failure = Some(self.position.all_marks().to_vec());
        }
        Ok(found)
    }
}
