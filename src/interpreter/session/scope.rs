use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use super::seeding::Seeding;
use super::{History, Play};
use crate::interpreter::syntax::Fault;
use crate::interpreter::values::{CellIndices, Value, Warnings};
use crate::puzzle::grid::{self, Game, Grid, Notation, Violation};
use crate::puzzle::solve::{Solutions, solutions};
use crate::puzzle::techniques::{Method, Path, Position};
use crate::support::budget::{Budget, GaveUp};
use crate::support::files::{Naming, StandardInput};
use crate::support::random::{Purpose, Rng, SeedState};

/// What a run was started with.
#[derive(Default)]
pub struct Context {
    pub arguments: Vec<String>,
    pub naming: Naming,
    pub standard_input: StandardInput,
    /// A test's scratch folder, which `$tmp` is until the script sets that variable.
    pub scratch_folder: Option<String>,
    /// Where a game is kept between runs. `None` away from a terminal.
    pub kept_game: Option<PathBuf>,
    pub seed_state: Seeding,
    /// A grid that was solved together with many others, which is quicker.
    pub solved_ahead: RefCell<Option<(Grid, Solutions)>>,
    /// Set whenever a grid's solutions are asked for.
    pub has_asked_solutions: Cell<bool>,
    pub warnings: Warnings,
}

impl Context {
    pub fn seeded(seed: u64) -> Context {
        let context = Context::default();
        context.seed_state.set(SeedState::seeded(seed));
        context
    }

    /// With seed 0, no arguments and no input, so that a run is the same every time.
    pub fn repeatable() -> Context {
        Context { standard_input: StandardInput::empty(), ..Context::seeded(0) }
    }

    /// The source of the next random choice.
    pub fn rng(&self) -> Rng {
        let state = self.seed_state.get();
        self.seed_state.set(SeedState { numbers: state.numbers + 1, ..state });
        Rng::new(state.seed, Purpose::Number, state.numbers)
    }

    /// The value of a variable that the script has not set.
    #[cold]
    pub fn preset(&self, name: &str) -> Option<Value> {
        self.scratch_folder.clone().filter(|_| name == "tmp").map(Value::from)
    }
}

/// All that a built-in function can see.
pub struct Scope<'a> {
    pub game: &'a Game,
    pub grid: &'a Grid,
    pub history: &'a History,
    pub failure: &'a str,
    pub notation: Notation,
    pub method: Method,
    pub play: Option<&'a Play>,
    pub context: &'a Context,
    pub budget: &'a Budget,
}

impl Scope<'_> {
    /// It is an error if the cell is outside the grid.
    pub fn cell(&self, at: &CellIndices) -> Result<grid::Cell, Fault> {
        at.within(self.grid.size(), self.notation)
    }

    pub fn is_playing(&self) -> bool {
        self.play.is_some_and(|play| play.givens == self.game.givens)
    }

    /// In the exercise's words, except in a game.
    pub fn message(&self, violation: &Violation) -> String {
        match self.is_playing() {
            true => violation.in_notation(self.grid, self.notation),
            false => violation.message(self.notation),
        }
    }

    /// The grid with its pencil marks.
    pub fn position(&self) -> Position {
        Position::new(self.grid)
    }

    /// The way on from here, by the session's method.
    pub fn path(&self) -> Path {
        Path::by(self.method.scale(), self.position()).of_game(self.game)
    }

    pub fn known_solutions(&self) -> Option<Solutions> {
        self.context.has_asked_solutions.set(true);
        let ahead = self.context.solved_ahead.borrow();
        ahead.as_ref().filter(|(grid, _)| grid == self.grid).map(|(_, own)| own.clone())
    }

    pub fn solutions(&self) -> Result<Solutions, GaveUp> {
        self.known_solutions().map_or_else(|| solutions(self.grid, self.budget), Ok)
    }

    /// The grid's solution. It is an error unless there is exactly one.
    pub fn solution(&self) -> Result<Grid, Fault> {
        let message = match self.solutions()? {
            Solutions::Unique(solution) => return Ok(solution),
            Solutions::None => "the grid has no solution",
            Solutions::Multiple => "the grid has multiple solutions",
        };
        Err(Fault::of_call(message).help("`why` explains, and `unique` asks without failing"))
    }
}
