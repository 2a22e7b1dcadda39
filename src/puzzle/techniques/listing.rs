//! All the deductions that there are in a position, one for each effect.

use std::cell::RefCell;

use indexmap::IndexMap;

use super::{Deduction, Technique};
use crate::puzzle::grid::{Candidate, Cell};
use crate::support::sort::sort_by_key;

type Effect = (Option<Candidate>, Vec<Candidate>);

/// Which steps someone has asked for.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Request {
    pub technique: Option<Technique>,
    /// One that is to be filled, or to lose a candidate.
    pub cell: Option<Cell>,
}

impl Request {
    fn admits(&self, deduction: &Deduction) -> bool {
        let mut changed = deduction.placement.iter().chain(&deduction.eliminations);
        self.technique.is_none_or(|technique| technique == deduction.technique)
            && self.cell.is_none_or(|cell| changed.any(|own| own.cell == cell))
    }
}

pub(super) struct Deductions {
    request: Request,
    by_effect: RefCell<IndexMap<Effect, Deduction>>,
}

impl Deductions {
    pub fn new(request: Request) -> Deductions {
        Deductions { request, by_effect: RefCell::default() }
    }

    /// Of those with the same effect, the shortest stays, and of equals the first.
    pub fn add(&self, deduction: Deduction) {
        if !self.request.admits(&deduction) {
            return;
        }
        let mut effect = (deduction.placement, deduction.eliminations.clone());
        effect.1.sort();
        let mut all = self.by_effect.borrow_mut();
        if all.get(&effect).is_none_or(|known| deduction.pattern.length() < known.pattern.length())
        {
            all.insert(effect, deduction);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_effect.borrow().is_empty()
    }

    pub fn shortest_first(self) -> Vec<Deduction> {
        let mut all = Vec::from_iter(self.by_effect.into_inner().into_values());
        sort_by_key(&mut all, |own| own.pattern.length());
        all
    }
}
