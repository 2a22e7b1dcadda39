use std::rc::Rc;

use rpds::List;

use crate::puzzle::grid::{Candidate, Cell, Game};

/// How many commands `undo` can take back, at least.
const DEPTH: usize = 5_000;

#[derive(Default)]
struct State {
    game: Game,
    /// The candidates that `step` has removed.
    removed: Rc<[Candidate]>,
    last_change: Option<Cell>,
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
        let present = Rc::new(State { game, removed: Rc::default(), last_change: None });
        History { present, past: List::new(), future: List::new() }
    }

    pub fn game(&self) -> &Game {
        &self.present.game
    }

    /// The cell that the latest command changed, if it was one that changes a single cell.
    pub fn last_change(&self) -> Option<Cell> {
        self.present.last_change
    }

    pub fn removed(&self) -> &[Candidate] {
        &self.present.removed
    }

    /// Records a change by hand. What was deduced holds until a cell is emptied or overwritten.
    pub fn amend(&mut self, game: Game, last_change: Option<Cell>) {
        let (old, removed) = (&self.present.game.grid, &self.present.removed);
        let still_holds = removed.is_empty()
            || old.filled_cells().all(|cell| old.get(cell) == game.grid.get(cell));
        let removed = if still_holds { Rc::clone(removed) } else { Rc::default() };
        self.record(game, removed, last_change);
    }

    /// Makes `game` the present. A command that changed nothing leaves nothing to undo.
    pub fn record(&mut self, game: Game, removed: Rc<[Candidate]>, last_change: Option<Cell>) {
        if game == self.present.game && removed == self.present.removed {
            return;
        }
        let before =
            std::mem::replace(&mut self.present, Rc::new(State { game, removed, last_change }));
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
