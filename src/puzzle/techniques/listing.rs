//! All the deductions that there are in a position, one for each effect.

use std::cell::RefCell;

use indexmap::IndexMap;

use super::Deduction;
use crate::puzzle::grid::Candidate;
use crate::support::sort::sort_by_key;

type Effect = (Option<Candidate>, Vec<Candidate>);

#[derive(Default)]
pub(super) struct Deductions(RefCell<IndexMap<Effect, Deduction>>);

impl Deductions {
    /// Of those with the same effect, the shortest stays, and of equals the first.
    pub fn add(&self, deduction: Deduction) {
        let mut effect = (deduction.placement, deduction.eliminations.clone());
        effect.1.sort();
        let mut all = self.0.borrow_mut();
        if all.get(&effect).is_none_or(|known| deduction.pattern.length() < known.pattern.length())
        {
            all.insert(effect, deduction);
        }
    }

    pub fn shortest_first(self) -> Vec<Deduction> {
        let mut all = Vec::from_iter(self.0.into_inner().into_values());
        sort_by_key(&mut all, |own| own.pattern.length());
        all
    }
}
