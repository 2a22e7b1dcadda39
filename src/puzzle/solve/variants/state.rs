//! What is known at one point of the search, and the propagation of each change.

use super::network::{Network, Propagator, Slot};
use crate::puzzle::grid::SymbolSet;

/// What found that there is no way on.
#[derive(Clone, Copy)]
pub enum Culprit {
    /// It has no candidate left.
    Cell(usize),
    Propagator(usize),
}

pub type Deduced = Result<(), Culprit>;

pub struct State<'a> {
    pub network: &'a Network<'a>,
    pub slots: Box<[u32]>,
    /// A bit for each propagator that is to be run.
    due: Vec<u64>,
    /// Cells with one candidate, which their peers may still have.
    singles: Vec<u16>,
    /// Room for the cells of one constraint, and for the peers of one cell.
    marks: Vec<SymbolSet>,
    holders: Vec<u16>,
}

impl<'a> State<'a> {
    pub fn new(network: &'a Network<'a>) -> State<'a> {
        let (slots, due) = (network.slots.clone().into(), vec![0; network.words]);
        let holders = vec![0; network.size.cell_count()];
        let mut state =
            State { network, slots, due, singles: Vec::new(), marks: Vec::new(), holders };
        (0..network.propagators()).for_each(|number| state.wake(number));
        state
    }

    #[inline(always)]
    pub fn symbols(&self, slot: impl Into<Slot>) -> SymbolSet {
        SymbolSet::of_bits(self.slots[slot.into()])
    }

    /// The least and the greatest total of the group whose slots start here.
    #[inline(always)]
    pub fn totals(&self, required: Slot) -> (i32, i32) {
        (self.slots[required + 1] as i32, self.slots[required + 2] as i32)
    }

    #[inline(always)]
    pub fn set_totals(&mut self, required: Slot, (least, most): (i32, i32)) {
        (self.slots[required + 1], self.slots[required + 2]) = (least as u32, most as u32);
    }

    #[inline(always)]
    pub fn wake(&mut self, propagator: usize) {
        self.due[propagator / 64] |= 1 << (propagator % 64);
    }

    /// Takes all other candidates from the cell.
    #[inline(always)]
    pub fn keep(&mut self, cell: impl Into<usize>, symbols: SymbolSet) -> Deduced {
        let cell = cell.into();
        let kept = self.symbols(cell) & symbols;
        if kept == self.symbols(cell) {
            return Ok(());
        }
        if kept.is_empty() {
            return Err(Culprit::Cell(cell));
        }
        self.slots[cell] = kept.bits();
        if kept.has_several() {
            self.wake_watchers(cell)
        } else {
            self.singles.push(cell as u16)
        }
        Ok(())
    }

    #[inline(always)]
    pub fn remove(&mut self, cells: &[u16], symbols: SymbolSet) -> Deduced {
        let mut count = 0;
        // Which cells have them cannot be predicted, so those are gathered with no branch.
        for &cell in cells {
            self.holders[count] = cell;
            count += usize::from(!(self.symbols(cell) & symbols).is_empty());
        }
        for place in 0..count {
            self.keep(self.holders[place], !symbols)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn wake_watchers(&mut self, cell: usize) {
        let watchers = &self.network.watchers[cell * self.due.len()..];
        self.due.iter_mut().zip(watchers).for_each(|(due, watchers)| *due |= watchers);
    }

    /// Tells a group that it must hold these symbols.
    #[inline(always)]
    pub fn require(&mut self, group: usize, symbols: SymbolSet) {
        let slot = self.network.groups[group].required;
        if !(symbols - self.symbols(slot)).is_empty() {
            self.slots[slot] |= symbols.bits();
            self.wake(group);
        }
    }

    /// Drops the work that a failure has left.
    pub fn abandon(&mut self) {
        self.due.fill(0);
        self.singles.clear();
    }

    pub fn propagate(&mut self) -> Deduced {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::support::cpu::Avx2::detect() {
            return super::avx2::run(
                avx2,
                #[inline(always)]
                || self.run_due(),
            );
        }
        self.run_due()
    }

    /// Runs the propagators that are due, round and round, until none is.
    #[inline(always)]
    fn run_due(&mut self) -> Deduced {
        self.clear_peers()?;
        while self.due.iter().any(|&word| word != 0) {
            for word in 0..self.due.len() {
                let mut later = u64::MAX;
                while self.due[word] & later != 0 {
                    let bit = (self.due[word] & later).trailing_zeros() as usize;
                    later = u64::MAX << bit << 1;
                    self.run(64 * word + bit).map_err(|_| Culprit::Propagator(64 * word + bit))?;
                    // Running again on its own changes seldom pays, unless it has left a single.
                    self.due[word] &= !(1 << bit);
                    self.clear_peers()?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn clear_peers(&mut self) -> Deduced {
        while let Some(cell) = self.singles.pop() {
            self.wake_watchers(cell.into());
            self.remove(&self.network.peers[usize::from(cell)], self.symbols(cell))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn run(&mut self, number: usize) -> Deduced {
        let network = self.network;
        match number.checked_sub(network.groups.len()).map(|own| &network.others[own]) {
            None => self.narrow_group(number),
            Some(Propagator::Sum(terms, total)) => {
                self.narrow_sum(terms, *total).ok_or(Culprit::Propagator(number))
            }
            Some(Propagator::Rule(constraint, cells)) => {
                self.marks.clear();
                self.marks.extend(
                    cells.iter().map(|&cell| SymbolSet::of_bits(self.slots[usize::from(cell)])),
                );
                constraint.narrow(&mut self.marks);
                cells
                    .iter()
                    .enumerate()
                    .try_for_each(|(place, &cell)| self.keep(cell, self.marks[place]))
            }
        }
    }

    /// Keeps each group's total within what the others leave it.
    #[inline(always)]
    fn narrow_sum(&mut self, terms: &[(usize, i32)], total: i32) -> Option<()> {
        let groups = &self.network.groups;
        // How far the total is above the least sum, and below the greatest.
        let (mut above, mut below) = (total, -total);
        for &(group, factor) in terms {
            let (least, most) = self.totals(groups[group].required);
            above -= (least * factor).min(most * factor);
            below += (least * factor).max(most * factor);
        }
        (above >= 0 && below >= 0).then_some(())?;
        for &(group, factor) in terms {
            let (least, most) = self.totals(groups[group].required);
            let (up, down) = match factor {
                1 => (above, below),
                -1 => (below, above),
                2.. => (above / factor, below / factor),
                _ => (below / -factor, above / -factor),
            };
            if up.min(down) < most - least {
                self.set_totals(
                    groups[group].required,
                    (least.max(most - down), most.min(least + up)),
                );
                self.wake(group);
                groups[group].sums.iter().for_each(|&sum| self.wake(sum));
            }
        }
        Some(())
    }

    /// Each cell has one candidate left.
    pub fn solution(&self) -> Vec<u8> {
        (0..self.network.size.cell_count()).map(|cell| self.symbols(cell).lowest() as u8).collect()
    }
}
