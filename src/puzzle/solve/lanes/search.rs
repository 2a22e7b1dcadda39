//! Depth-first search in sixteen lanes. Each lane works on a board of its own; when none is
//! left to start, an idle lane takes over a branch that a busy one has put aside.

use super::branch;
use super::candidates::Candidates;
use super::propagate::{ALL_DIGITS, Cells, round};
use super::vector::{LANES, Simd, Words};
use crate::support::bits::ones;
use crate::support::budget::{Budget, GaveUp};

/// A board that takes this many guesses without a new solution is a trap for this kind of search.
/// The hardest known puzzles take a few hundred.
const MOST_FRUITLESS_GUESSES: u32 = 1_200;
const ROUNDS_BETWEEN_CHECKS: u32 = 1 << 10;
/// Each block of a solved board has each digit once.
const SOLVED_SUM: u16 = 9 * ALL_DIGITS;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub boards: &'a [Candidates],
    /// A board's search ends with this many solutions.
    pub limit: u64,
    /// Keep each board to one lane, so that its first solution does not depend on the others.
    pub in_order: bool,
    pub budget: &'a Budget,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub count: u64,
    /// A solution, if `count` is not 0, with 1 to 9 in its cells.
    pub first: [u8; 81],
    /// Guesses since the last solution.
    fruitless: u32,
}

impl Outcome {
    pub(super) const NONE: Outcome = Outcome { count: 0, first: [0; 81], fruitless: 0 };

    /// Whether the search was abandoned, so that `count` means nothing.
    pub fn is_trap(&self) -> bool {
        self.fruitless >= MOST_FRUITLESS_GUESSES
    }
}

/// A branch that is still to be searched.
#[derive(Clone, Copy)]
struct Branch {
    board: Candidates,
    sum: u16,
}

pub struct Search<'a> {
    request: Request<'a>,
    cells: Cells,
    /// Each lane's sum after the round before.
    sums: Words,
    /// The board that each lane works on.
    owners: [usize; LANES],
    /// The branches that each lane has put aside, the latest last.
    aside: [Vec<Branch>; LANES],
    busy: u16,
    /// A bit for each lane that has a branch put aside.
    has_aside: u16,
    outcomes: Vec<Outcome>,
}

/// The remainder spares a bounds check wherever a lane is an index.
#[inline(always)]
fn lanes(bits: u16) -> impl Iterator<Item = usize> {
    ones(bits).map(|lane| lane % LANES)
}

impl<'a> Search<'a> {
    #[inline(always)]
    pub fn new(request: Request<'a>) -> Search<'a> {
        Search {
            request,
            cells: [Words::default(); 81],
            sums: Words::default(),
            owners: [0; LANES],
            aside: Default::default(),
            busy: 0,
            has_aside: 0,
            outcomes: Vec::with_capacity(request.boards.len()),
        }
    }

    #[inline(always)]
    pub fn run<S: Simd>(mut self, s: S) -> Result<Vec<Outcome>, GaveUp> {
        let mut rounds = 0u32;
        loop {
            self.employ_idle_lanes();
            if self.busy == 0 {
                return Ok(self.outcomes);
            }
            rounds = rounds.wrapping_add(1);
            if rounds.is_multiple_of(ROUNDS_BETWEEN_CHECKS) {
                self.request.budget.check()?;
            }
            let result = round(s, &mut self.cells);
            let sums = s.load(&result.sums);
            let settled = s.lanes_of(s.equal(sums, s.load(&self.sums))) & !result.failed;
            let solved = s.lanes_of(s.equal(sums, s.splat(SOLVED_SUM))) & settled;
            self.sums = result.sums;

            for lane in lanes(settled & !solved & self.busy) {
                self.guess(s, lane);
            }
            for lane in lanes(solved & self.busy) {
                self.count_solution(lane);
            }
            for lane in lanes((result.failed | solved) & self.busy) {
                self.backtrack(lane);
            }
        }
    }

    #[inline(always)]
    fn employ_idle_lanes(&mut self) {
        let may_share = !self.request.in_order;
        for lane in lanes(!self.busy) {
            if let Some(board) = self.request.boards.get(self.outcomes.len()) {
                self.owners[lane] = self.outcomes.len();
                self.outcomes.push(Outcome::NONE);
                board.write_lane(&mut self.cells, lane);
                self.sums.0[lane] = 0;
            } else if let Some(giver) = lanes(self.has_aside).next().filter(|_| may_share) {
                // The oldest branch is the largest, so the lane will not be back soon.
                let branch = self.aside[giver].remove(0);
                self.has_aside &= !(u16::from(self.aside[giver].is_empty()) << giver);
                self.owners[lane] = self.owners[giver];
                branch.board.write_lane(&mut self.cells, lane);
                self.sums.0[lane] = branch.sum;
            } else {
                return;
            }
            self.busy |= 1 << lane;
        }
    }

    #[inline(always)]
    fn guess<S: Simd>(&mut self, s: S, lane: usize) {
        // Another lane may just have ended this board's search.
        if self.busy >> lane & 1 == 0 {
            return;
        }
        let branch = self.aside[lane].push_mut(Branch { board: Candidates::NONE, sum: 0 });
        branch.board.read_lane(&self.cells, lane);
        let (cell, digit) = branch::choose(s, &branch.board);
        let others = branch.board.get(cell) & !digit;
        branch.board.set(cell, others);
        branch.sum = self.sums.0[lane] - digit;
        self.cells[cell].0[lane] = digit;
        self.sums.0[lane] -= others;
        self.has_aside |= 1 << lane;

        let outcome = &mut self.outcomes[self.owners[lane]];
        outcome.fruitless += 1;
        if outcome.is_trap() {
            self.end_board(self.owners[lane]);
        }
    }

    #[inline(always)]
    fn count_solution(&mut self, lane: usize) {
        if self.busy >> lane & 1 == 0 {
            return;
        }
        let outcome = &mut self.outcomes[self.owners[lane]];
        if outcome.count == 0 {
            let (first, cells) = (&mut outcome.first, &self.cells);
            each_cell!(cell => first[cell] = cells[cell].0[lane].trailing_zeros() as u8 + 1);
        }
        outcome.count += 1;
        outcome.fruitless = 0;
        if outcome.count >= self.request.limit {
            self.end_board(self.owners[lane]);
        }
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let Some(branch) = self.aside[lane].last() else {
            self.busy &= !(1 << lane);
            return;
        };
        branch.board.write_lane(&mut self.cells, lane);
        self.sums.0[lane] = branch.sum;
        self.aside[lane].pop();
        self.has_aside &= !(u16::from(self.aside[lane].is_empty()) << lane);
    }

    fn end_board(&mut self, board: usize) {
        for lane in lanes(self.busy).filter(|&lane| self.owners[lane] == board) {
            self.aside[lane].clear();
            self.has_aside &= !(1 << lane);
            self.busy &= !(1 << lane);
        }
    }
}
