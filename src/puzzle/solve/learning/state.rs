//! What is known, in what order and why; and the deductions that follow from it.

use wide::u32x8;

use super::clauses::{ClauseId, Clauses, Watch};
use super::groups::{Group, Groups, Literal, MOST_GROUPS, Variable};
use crate::puzzle::grid::{Grid, House, SymbolSet};
use crate::support::bits::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Or a clue.
    Guess,
    /// This variable is true, and shares a group with it.
    Rival(u16),
    /// All others of this group are false.
    LastOf(u16),
    Clause(ClauseId),
    /// A count has shown it, unless one of these of the state's `escapes` is true.
    Count {
        start: u32,
        length: u16,
    },
}

/// A literal that is false, and the reason for which it must be true.
pub type Conflict = (Literal, Reason);
/// A variable, and the reason for its value.
pub type Forced = (Variable, Reason);

pub struct State<'a> {
    pub groups: &'a Groups,
    /// By literal.
    values: Vec<Option<bool>>,
    /// For each group, the members that are not false. It is padded for the last vector.
    pub open: [u32; MOST_GROUPS + 8],
    /// The same at level 0, where reasons need not be followed.
    open_at_root: Vec<u32>,
    /// For each group, whether a member is true.
    pub is_settled: [bool; MOST_GROUPS],
    /// For each cell, how many members are not false. It is padded to whole vectors.
    pub cell_sizes: Vec<f32>,
    pub levels: Vec<u16>,
    pub reasons: Vec<Reason>,
    pub trail: Vec<Literal>,
    /// Each level's guess, and where it starts on the trail and among the escapes.
    guesses: Vec<(Literal, usize, usize)>,
    propagated: usize,
    /// How much of the trail has been searched for subsets.
    pub examined: usize,
    pub clauses: Clauses,
    escapes: Vec<Literal>,
}

impl<'a> State<'a> {
    /// The clues, and the candidates that they leave. Those that they rule out, which are most,
    /// start false and are never propagated. `None` if a group has two clues or no member left.
    pub fn new(grid: &Grid, groups: &'a Groups) -> Option<State<'a>> {
        let (size, geometry, variables) = (grid.size(), grid.geometry(), groups.variables());
        let mut state = State {
            groups,
            values: [Some(false), Some(true)].repeat(variables),
            open: [0; _],
            open_at_root: Vec::new(),
            is_settled: [false; MOST_GROUPS],
            cell_sizes: vec![0.0; size.cell_count().next_multiple_of(16)],
            levels: vec![0; variables],
            reasons: vec![Reason::Guess; variables],
            trail: Vec::with_capacity(variables),
            guesses: Vec::new(),
            propagated: 0,
            examined: 0,
            clauses: Clauses::new(variables),
            escapes: Vec::new(),
        };
        let mut placed = [SymbolSet::EMPTY; House::COUNT];
        for (cell, symbol) in size.cells().filter_map(|cell| Some((cell, grid.get(cell)?))) {
            for house in geometry.houses_of(cell) {
                if placed[house.index()].contains(symbol) {
                    return None;
                }
                placed[house.index()].insert(symbol);
            }
            let clue = groups.holds(cell, symbol);
            state.admit(cell.index(size), symbol.into());
            state.assign(clue, Reason::Guess);
        }
        state.trail.clear();
        for cell in size.cells().filter(|&cell| grid.get(cell).is_none()) {
            let houses = geometry.houses_of(cell).into_iter();
            let marked = size.symbols() - grid.removed(cell);
            let symbols = houses.fold(marked, |open, house| open - placed[house.index()]);
            state.admit(cell.index(size), symbols);
        }
        for group in 0..groups.count() {
            let open = state.open[group];
            if open & open.wrapping_sub(1) == 0 && !state.is_settled[group] {
                let last = groups.members_at(group, open).next()?;
                state.require(Literal::new(last, true), Reason::Guess).ok()?;
            }
        }
        Some(state)
    }

    /// Makes these of the cell's variables, which were false, open.
    #[inline]
    fn admit(&mut self, cell: usize, symbols: SymbolSet) {
        let (first, bits) = (cell << self.groups.shift, symbols.bits());
        (self.open[cell], self.cell_sizes[cell]) = (bits, symbols.size() as f32);
        // A house's groups are in the order of their symbols, so eight make a vector.
        for rank in (0..self.groups.size.side()).step_by(8) {
            let are_false = (u32x8::splat(bits >> rank)
                & u32x8::from([1, 2, 4, 8, 16, 32, 64, 128]))
            .simd_eq(u32x8::ZERO);
            for house in &self.groups.memberships[first][1..] {
                let open = &mut self.open[Group::from(house.group) + rank..].as_chunks_mut().0[0];
                *open = (u32x8::from(*open) | (!are_false & u32x8::splat(house.bit()))).to_array();
            }
        }
        let values = &mut self.values.as_chunks_mut().0[first..];
        ones(bits).for_each(|rank| values[rank] = [None; 2]);
    }

    #[inline]
    pub fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    pub fn guesses_from(&self, level: usize) -> impl Iterator<Item = Literal> {
        self.guesses[level..].iter().map(|&(guess, ..)| guess)
    }

    /// Opens a level, which stays empty if the guess is true already.
    pub fn guess(&mut self, guess: Literal) {
        if self.guesses.is_empty() {
            self.open[..self.groups.count()].clone_into(&mut self.open_at_root);
        }
        self.guesses.push((guess, self.trail.len(), self.escapes.len()));
        if self.value(guess).is_none() {
            self.assign(guess, Reason::Guess);
        }
    }

    /// The literal has no value yet.
    #[inline(always)]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        let variable = literal.variable();
        (self.values[literal.index()], self.values[(!literal).index()]) = (Some(true), Some(false));
        (self.levels[variable], self.reasons[variable]) = (self.guesses.len() as u16, reason);
        self.trail.push(literal);
        if !literal.truth() {
            self.cell_sizes[variable >> self.groups.shift] -= 1.0;
        }
        for membership in self.groups.memberships[variable] {
            match literal.truth() {
                true => self.is_settled[usize::from(membership.group)] = true,
                false => self.open[usize::from(membership.group)] &= !membership.bit(),
            }
        }
    }

    pub fn backtrack_to(&mut self, level: usize) {
        let Some(&(_, start, escapes)) = self.guesses.get(level) else { return };
        for literal in self.trail.drain(start..) {
            (self.values[literal.index()], self.values[(!literal).index()]) = (None, None);
            if !literal.truth() {
                self.cell_sizes[literal.variable() >> self.groups.shift] += 1.0;
            }
            for membership in self.groups.memberships[literal.variable()] {
                match literal.truth() {
                    true => self.is_settled[usize::from(membership.group)] = false,
                    false => self.open[usize::from(membership.group)] |= membership.bit(),
                }
            }
        }
        self.guesses.truncate(level);
        self.escapes.truncate(escapes);
        (self.propagated, self.examined) = (start, start.min(self.examined));
    }

    pub fn restart(&mut self) {
        self.backtrack_to(0);
        self.clauses.thin_out();
    }

    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            match literal.truth() {
                true => self.rule_out_rivals(literal.variable())?,
                false => self.settle_last_members(literal.variable())?,
            }
            if self.clauses.may_watch(!literal) {
                self.visit_clauses(!literal)?;
            }
        }
        Ok(())
    }

    fn rule_out_rivals(&mut self, variable: Variable) -> Result<(), Conflict> {
        let groups = self.groups;
        for membership in &groups.memberships[variable] {
            let group = Group::from(membership.group);
            for rival in groups.members_at(group, self.open[group] & !membership.bit()) {
                self.require(Literal::new(rival, false), Reason::Rival(variable as u16))?;
            }
        }
        Ok(())
    }

    /// The variable is false. Each of its groups that has one member left, or none, needs that one.
    fn settle_last_members(&mut self, variable: Variable) -> Result<(), Conflict> {
        let groups = self.groups;
        let is_due = |group: Group| {
            let open = self.open[group];
            // As one word, or the compiler would count the bits, which is slower.
            (open & open.wrapping_sub(1)) | u32::from(self.is_settled[group]) == 0
        };
        // Few are due, so one branch for all four is the easiest to predict.
        let memberships = &groups.memberships[variable];
        let due = (0..4)
            .fold(0u8, |due, kind| due | u8::from(is_due(memberships[kind].group.into())) << kind);
        for group in ones(due).map(|kind| memberships[kind].group) {
            let last = groups.members_at(group.into(), self.open[Group::from(group)]).next();
            self.require(Literal::new(last.unwrap_or(variable), true), Reason::LastOf(group))?;
        }
        Ok(())
    }

    /// Goes back to the level where the last of these variables turned false. One must be true.
    pub fn refute(&mut self, escapes: impl Iterator<Item = Variable>) -> Conflict {
        let escapes = Vec::from_iter(escapes);
        let level = |&variable: &Variable| self.levels[variable];
        let last = escapes.iter().copied().max_by_key(level).expect("an empty grid has room");
        self.backtrack_to(level(&last).into());
        (Literal::new(last, true), self.unless(escapes.into_iter()))
    }

    /// The reason for what follows by a count from these variables' being false.
    pub fn unless(&mut self, escapes: impl Iterator<Item = Variable>) -> Reason {
        let start = self.escapes.len();
        self.escapes.extend(escapes.map(|variable| Literal::new(variable, true)));
        Reason::Count { start: start as u32, length: (self.escapes.len() - start) as u16 }
    }

    /// The group's members that guesses have made false.
    pub fn lost(&self, group: Group) -> u32 {
        if self.guesses.is_empty() { 0 } else { self.open_at_root[group] & !self.open[group] }
    }

    #[inline(always)]
    pub fn require(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        match self.value(literal) {
            None => self.assign(literal, reason),
            Some(true) => {}
            Some(false) => return Err((literal, reason)),
        }
        Ok(())
    }

    /// Gives each clause that watches `fallen` another literal to watch, or draws its conclusion.
    fn visit_clauses(&mut self, fallen: Literal) -> Result<(), Conflict> {
        let mut watches = std::mem::take(self.clauses.watches(fallen));
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if outcome.is_err() || self.value(watch.blocker) == Some(true) {
                return true;
            }
            let (literals, values) = (self.clauses.get_mut(watch.clause), &self.values);
            if literals[0] == fallen {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            if values[watch.blocker.index()] == Some(true) {
                return true;
            }
            let is_open = |literal: &Literal| values[literal.index()] != Some(false);
            let Some(place) = literals[2..].iter().position(is_open) else {
                outcome = self.require(watch.blocker, Reason::Clause(watch.clause));
                return true;
            };
            literals.swap(1, place + 2);
            let watched = literals[1];
            self.clauses.watches(watched).push(Watch { ..*watch });
            false
        });
        *self.clauses.watches(fallen) = watches;
        outcome
    }

    /// Whether `accept` holds for each false literal that, by this reason, forces the variable.
    #[inline]
    pub fn all_causes(&self, forced: Forced, mut accept: impl FnMut(Literal) -> bool) -> bool {
        let (variable, reason) = forced;
        match reason {
            Reason::Guess => false,
            Reason::Rival(rival) => accept(Literal::new(rival.into(), false)),
            Reason::LastOf(group) => {
                let group = Group::from(group);
                let members = self.groups.members_at(group, self.open_at_root[group]);
                members.filter(|&own| own != variable).all(|own| accept(Literal::new(own, true)))
            }
            Reason::Count { start, length } => {
                self.escapes[start as usize..][..length.into()].iter().all(|&own| accept(own))
            }
            Reason::Clause(clause) => {
                let literals = self.clauses.get(clause).iter();
                literals.filter(|own| own.variable() != variable).all(|&own| accept(own))
            }
        }
    }

    /// Every cell has one symbol left.
    pub fn solution(&self) -> Vec<u8> {
        let cells = &self.open[..self.groups.size.cell_count()];
        cells.iter().map(|open| open.trailing_zeros() as u8 + 1).collect()
    }
}
