//! What follows for cells that all differ: which symbols they may hold, and which they must.

use super::network::{Group, LANES};
use super::state::{Culprit, Deduced, State};
use super::totals::{self, Summary};
use crate::puzzle::grid::SymbolSet;
use crate::support::bits::ones;

impl State<'_> {
    /// The symbols of all singles have left their peers.
    #[inline(always)]
    pub fn narrow_group(&mut self, number: usize) -> Deduced {
        let (group, failure) = (&self.network.groups[number], Culprit::Propagator(number));
        let (mut symbols, mut repeated, mut summary) =
            (SymbolSet::EMPTY, SymbolSet::EMPTY, Summary::default());
        for own in group.cells.iter().map(|&cell| self.symbols(cell)) {
            (symbols, repeated, summary) =
                (symbols | own, repeated | (symbols & own), summary.with_cell(own));
        }
        let spare = symbols.size().checked_sub(group.cells.len()).ok_or(failure)?;
        let mut required =
            self.symbols(group.required) | if spare == 0 { symbols } else { summary.placed() };
        if !(required - symbols).is_empty() {
            return Err(failure);
        }
        if group.has_total {
            required = self.narrow_by_total(group, symbols, required, summary, failure)?;
        }
        self.slots[group.required] = required.bits();
        let hidden = required - repeated - summary.placed();
        if !hidden.is_empty() {
            for &cell in &group.cells {
                match self.symbols(cell) & hidden {
                    own if own.has_several() => return Err(failure),
                    SymbolSet::EMPTY => {}
                    own => self.keep(cell, own)?,
                }
            }
        }
        self.confine(group, required & repeated)
    }

    /// A required symbol that lies only in an overlap is required of the other group too, and
    /// leaves that group's other cells.
    #[inline(always)]
    fn confine(&mut self, group: &Group, required: SymbolSet) -> Deduced {
        if required.is_empty() {
            return Ok(());
        }
        for (chunk, overlaps) in group.overlaps.chunks(LANES).enumerate() {
            let (first, count) = (group.confined + chunk * LANES, group.cells.len());
            let known = &self.slots[first..first + LANES];
            let mut fresh: [u32; LANES] =
                std::array::from_fn(|lane| required.bits() & !known[lane]);
            for (&cell, outside) in group.cells.iter().zip(&group.outside[chunk * count..]) {
                let own = self.symbols(cell).bits();
                fresh = std::array::from_fn(|lane| fresh[lane] & !(own & outside[lane]));
            }
            let lanes =
                (0..LANES).fold(0u32, |all, lane| all | u32::from(fresh[lane] != 0) << lane);
            for lane in ones(lanes & ((1 << overlaps.len()) - 1)) {
                let confined = SymbolSet::of_bits(fresh[lane]);
                self.slots[first + lane] |= fresh[lane];
                self.require(overlaps[lane].other, confined);
                self.remove(&overlaps[lane].rest, confined)?;
            }
        }
        Ok(())
    }

    /// Gives the symbols that are required now.
    #[inline(always)]
    fn narrow_by_total(
        &mut self,
        group: &Group,
        symbols: SymbolSet,
        required: SymbolSet,
        summary: Summary,
        failure: Culprit,
    ) -> Result<SymbolSet, Culprit> {
        let (settled, free) = (required.size(), symbols - required);
        let count = group.cells.len().checked_sub(settled).ok_or(failure)?;
        let (known, of_free) = (totals::range(required, settled).0, totals::range(free, count));
        let ((low, high), asked) = (summary.ends(), self.totals(group.required));
        let possible = (low.max(known + of_free.0), high.min(known + of_free.1));
        let (least, most) = (asked.0.max(possible.0), asked.1.min(possible.1));
        if least > most {
            return Err(failure);
        }
        if (least, most) != asked {
            self.set_totals(group.required, (least, most));
            group.sums.iter().for_each(|&sum| self.wake(sum));
        }
        if (least, most) == possible && (count > 0 || free.is_empty()) {
            return Ok(required);
        }
        let (some, all) = totals::choices(free, count, (least - known, most - known));
        let allowed = required | some;
        if summary.open_cells() == 2 {
            self.narrow_pair(group, allowed, summary.placed(), (least, most))?;
        } else if allowed != symbols
            || (high - least).min(most - low) < self.network.size.side() as i32 - 1
        {
            for &cell in &group.cells {
                let (lowest, highest) = Summary::default().with_cell(self.symbols(cell)).ends();
                self.keep(cell, allowed.within(highest - (high - least), lowest + (most - low)))?;
            }
        }
        Ok(required | all)
    }

    /// Each of two open cells keeps just what has a partner in the other.
    #[inline(always)]
    fn narrow_pair(
        &mut self,
        group: &Group,
        allowed: SymbolSet,
        placed: SymbolSet,
        (least, most): (i32, i32),
    ) -> Deduced {
        let mut cells = group.cells.iter().filter(|&&cell| self.symbols(cell).has_several());
        let Some((&one, &other)) = cells.next().zip(cells.next()) else { return Ok(()) };
        let (known, mut kept) = (totals::range(placed, placed.size()).0, [SymbolSet::EMPTY; 2]);
        for symbol in self.symbols(one) & allowed {
            let taken = known + symbol.number() as i32;
            let partners =
                (self.symbols(other) & allowed).within(least - taken, most - taken) - symbol.into();
            kept = [
                kept[0] | SymbolSet::of_bits(u32::from(!partners.is_empty()) << symbol.rank()),
                kept[1] | partners,
            ];
        }
        self.keep(one, kept[0])?;
        self.keep(other, kept[1])
    }
}
