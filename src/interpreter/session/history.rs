use std::rc::Rc;

use rpds::List;

use crate::puzzle::grid::{Candidate, Cell, Game, Grid, SymbolSet};

/// How many commands `undo` can take back, at least.
const DEPTH: usize = 5_000;

#[derive(Default)]
struct State {
    game: Game,
    /// Those of the grid's removed candidates that only `step` has removed.
    deduced: Rc<[Candidate]>,
    last_change: Option<Cell>,
    /// Whether it was read with moves in it, which `undo` cannot take back one by one.
    is_saved_game: bool,
}

type States = List<Rc<State>>;

/// The game, with its past and its undone future. The lists share their nodes, so a clone is
/// cheap enough to take before every command that might have to be rolled back.
#[derive(Clone, Default)]
pub struct History {
    present: Rc<State>,
    past: States,
    future: States,
}

impl History {
    pub fn starting_at(game: Game) -> History {
        let present = Rc::new(State { game, ..State::default() });
        History { present, past: List::new(), future: List::new() }
    }

    pub fn game(&self) -> &Game {
        &self.present.game
    }

    /// The cell that the latest command changed, if it was one that changes a single cell.
    pub fn last_change(&self) -> Option<Cell> {
        self.present.last_change
    }

    pub fn deduced(&self) -> &[Candidate] {
        &self.present.deduced
    }

    /// The grid with the marks of its user and its file, which outlast a change of its clues.
    pub fn undeduced(&self) -> Grid {
        self.present.game.grid.restoring(self.deduced())
    }

    /// Records a change by hand. What was deduced holds until a cell is emptied or overwritten.
    pub fn amend(&mut self, mut game: Game, last_change: Option<Cell>) {
        let (old, mut deduced) = (&self.present.game.grid, Rc::clone(&self.present.deduced));
        let still_holds = deduced.is_empty()
            || old.filled_cells().all(|cell| old.get(cell) == game.grid.get(cell));
        if !still_holds {
            game.grid = game.grid.restoring(&std::mem::take(&mut deduced));
        }
        self.record(game, deduced, last_change);
    }

    /// Records the candidates that a cell is to lack. All its marks are the user's from here on.
    pub fn mark(&mut self, cell: Cell, removed: SymbolSet) {
        let Game { givens, grid } = self.game();
        let grid = grid.with_removed(|own| if own == cell { removed } else { grid.removed(own) });
        let deduced = self.deduced().iter().copied().filter(|own| own.cell != cell).collect();
        self.record(Game { givens: givens.clone(), grid }, deduced, Some(cell));
    }

    /// Records a game that was read.
    pub fn open(&mut self, game: Game) {
        self.push(State { is_saved_game: game.grid != game.givens, game, ..State::default() });
    }

    pub fn is_at_saved_game(&self) -> bool {
        self.present.is_saved_game
    }

    pub fn record(&mut self, game: Game, deduced: Rc<[Candidate]>, last_change: Option<Cell>) {
        self.push(State { game, deduced, last_change, is_saved_game: false });
    }

    /// Makes it the present. A command that changed nothing leaves nothing to undo.
    fn push(&mut self, state: State) {
        if state.game == self.present.game && state.deduced == self.present.deduced {
            return;
        }
        let before = std::mem::replace(&mut self.present, Rc::new(state));
        self.past.push_front_mut(before);
        self.future = List::new();
        // Trimming copies the list, so it is done seldom.
        if self.past.len() >= 2 * DEPTH {
            self.past = self.past.iter().take(DEPTH).cloned().collect();
        }
    }

    /// `None` if there was nothing to undo.
    pub fn undo(&mut self) -> Option<()> {
        shift(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> Option<()> {
        shift(&mut self.future, &mut self.present, &mut self.past)
    }
}

fn shift(from: &mut States, present: &mut Rc<State>, to: &mut States) -> Option<()> {
    let next = from.first().cloned()?;
    from.drop_first_mut();
    to.push_front_mut(std::mem::replace(present, next));
    Some(())
}
