use std::mem::{replace, take};
use std::rc::Rc;
use std::sync::Arc;

use crate::puzzle::grid::{Candidate, Cell, Game, Grid, SymbolSet};
use crate::support::stack::Stack;

/// How many commands `undo` can take back, at least.
const DEPTH: usize = 5_000;

#[derive(Clone, Default)]
struct State {
    game: Game,
    /// Those of the grid's removed candidates that only `step` has removed. An empty `Arc` needs
    /// no allocation, unlike an empty `Rc`.
    deduced: Arc<[Candidate]>,
    last_change: Option<Cell>,
    /// Whether it was read with moves in it, which `undo` cannot take back one by one.
    is_saved_game: bool,
}

/// The game, with its past and its undone future. The stacks share their nodes, so a clone is
/// cheap enough to take before every command that might have to be rolled back.
#[derive(Clone, Default)]
pub struct History {
    present: Rc<State>,
    past: Stack<State>,
    /// What came before `past`. A shared stack cannot be cut short, so this one expires whole.
    distant_past: Stack<State>,
    /// Each change frees one of these, and so finds memory at hand. Freed together, they would
    /// go back to the system, and be asked for again.
    expired: Stack<State>,
    future: Stack<State>,
}

impl History {
    /// For a session that only evaluates expressions, and so has neither past nor future.
    #[inline]
    pub fn overwrite(&mut self, givens: &Grid, grid: &Grid) {
        let game = &mut Rc::make_mut(&mut self.present).game;
        game.givens.clone_from(givens);
        game.grid.clone_from(grid);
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
        let (old, mut deduced) = (&self.present.game.grid, Arc::clone(&self.present.deduced));
        let still_holds = deduced.is_empty()
            || old.filled_cells().all(|cell| old.get(cell) == game.grid.get(cell));
        if !still_holds {
            game.grid = game.grid.restoring(&take(&mut deduced));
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
        let is_saved_game = game.grid != game.givens;
        self.push(State { game, deduced: Arc::default(), last_change: None, is_saved_game });
    }

    pub fn is_at_saved_game(&self) -> bool {
        self.present.is_saved_game
    }

    pub fn record(&mut self, game: Game, deduced: Arc<[Candidate]>, last_change: Option<Cell>) {
        self.push(State { game, deduced, last_change, is_saved_game: false });
    }

    /// Makes it the present. A command that changed nothing leaves nothing to undo.
    fn push(&mut self, state: State) {
        if state.game == self.present.game && state.deduced == self.present.deduced {
            return;
        }
        self.expired.discard();
        self.past.push(replace(Rc::make_mut(&mut self.present), state));
        self.future = Stack::default();
        if self.past.height() >= DEPTH {
            self.expired = replace(&mut self.distant_past, take(&mut self.past));
        }
    }

    /// `None` if there was nothing to undo.
    pub fn undo(&mut self) -> Option<()> {
        let state = self.past.pop().or_else(|| self.distant_past.pop())?;
        self.future.push(replace(Rc::make_mut(&mut self.present), state));
        Some(())
    }

    pub fn redo(&mut self) -> Option<()> {
        let state = self.future.pop()?;
        self.past.push(replace(Rc::make_mut(&mut self.present), state));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::grid::{Size, Symbol};

    #[test]
    fn a_long_past_is_cut_but_its_promised_depth_can_be_undone_and_redone() {
        let cells = Vec::from_iter(Size::NINE.cells());
        let game = |turn: usize| {
            Game::start(Grid::new().with(cells[turn % 81], Some(Symbol::new(turn / 81 % 9))))
        };
        for turns in [DEPTH, 2 * DEPTH - 1, 2 * DEPTH, 2 * DEPTH + 7] {
            let mut history = History::default();
            history.overwrite(&game(0).givens, &game(0).grid);
            (1..=turns).for_each(|turn| history.open(game(turn)));
            let (checkpoint, mut undone) = (history.clone(), 0);
            while history.undo().is_some() {
                undone += 1;
                assert_eq!(history.game(), &game(turns - undone));
            }
            assert!((DEPTH..2 * DEPTH).contains(&undone));
            assert_eq!(std::iter::from_fn(|| history.redo()).count(), undone);
            assert_eq!([history.game(), checkpoint.game()], [&game(turns); 2]);
        }
    }
}
