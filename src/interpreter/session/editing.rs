//! The commands that change the grid by hand.

use super::execute::Stop;
use super::{Invocation, Reply, Run};
use crate::formats::text::{Alphabet, Board};
use crate::interpreter::syntax::Fault;
use crate::interpreter::values::{Argument, CellIndices, board_of};
use crate::puzzle::grid::{Cell, Game, Grid, SetError, Size, illegal_cell_message};

impl Run<'_> {
    pub(super) fn replace(&mut self, game: Game) -> Result<(), Stop> {
        self.session.history.record(game, Default::default(), None);
        Ok(())
    }

    pub(super) fn set(&mut self, arguments: &[Argument]) -> Result<(), Stop> {
        let (cell, character) = arguments.split_at(arguments.len() - 1);
        let indices = CellIndices::from_arguments(cell)?;
        self.put(&indices, character[0].character()?, character[0].forgotten_dollar())
    }

    pub(super) fn clear(&mut self, cell: &[Argument]) -> Result<(), Stop> {
        self.put(&CellIndices::from_arguments(cell)?, ' ', None)
    }

    /// `advice` is for the case that the character is refused.
    fn put(
        &mut self,
        at: &CellIndices,
        character: char,
        advice: Option<String>,
    ) -> Result<(), Stop> {
        let mut game = self.session.history.game().clone();
        let size = game.grid.size();
        let Some((row, column)) = at.small() else {
            return self.reply(Reply::Message(&illegal_cell_message(&at.row, &at.column)));
        };
        if let Err(refusal) = game.grid.set(row, column, character) {
            self.reply(Reply::Message(&refusal.to_string()))?;
            let note = match refusal {
                SetError::IllegalCell { .. } => CellIndices::how_to_count(size),
                SetError::IllegalCharacter { .. } => advice.unwrap_or_else(|| {
                    let symbols = if size == Size::Nine { "1 to 9" } else { "A to P, in capitals" };
                    format!("this grid holds {symbols}; `clear {row} {column}` empties the cell")
                }),
            };
            return self.reply(Reply::Note(&note));
        }
        let cell = Cell::checked(row, column, size);
        let before = self.session.history.game();
        let lost_given = cell.is_some_and(|cell| before.is_given(cell) && !game.is_given(cell));
        self.session.history.amend(game, cell);
        if lost_given {
            self.reply(Reply::Note("that cell held a given; `undo` puts it back"))?;
        }
        Ok(())
    }

    pub(super) fn load(&mut self, call: &Invocation) -> Result<(), Stop> {
        let (words, told) = (&call.arguments, call.choice::<Alphabet>("from-symbols")?);
        let mut board = board_of(words, told).map_err(|fault| {
            let fill = "`fill TEXT` takes any text, and reports each character that it cannot set";
            let is_file = words[0].path().is_ok_and(|path| path.is_file());
            let open = is_file.then_some("`open FILE` loads a board from a file");
            fault.help(fill).help_if(open).help_if(words[0].forgotten_dollar())
        })?;
        if call.has("givens") {
            board.drop_entries();
        }
        self.take_board(board.certain().map_err(|cause| Fault::new(call.span, cause))?)
    }

    pub(super) fn take_board(&mut self, board: Board) -> Result<(), Stop> {
        if board.alphabet != Alphabet::Letters {
            self.reply(Reply::Warning(&format!(
                "the symbols {} were translated to A-P",
                board.alphabet
            )))?;
        }
        self.replace(board.into_game())
    }

    pub(super) fn fill(&mut self, text: &Argument) -> Result<(), Stop> {
        let mut grid = Grid::new();
        for (index, character) in (0..).zip(text.value.text().chars()) {
            if let Err(refusal) = grid.set(index / 9, index % 9, character) {
                self.check_budget(text.span)?;
                self.reply(Reply::Message(&refusal.to_string()))?;
            }
        }
        if let Some(note) = text.forgotten_dollar() {
            self.reply(Reply::Note(&note))?;
        }
        self.replace(Game::start(grid))
    }

    pub(super) fn new_grid(&mut self, side: Option<&Argument>) -> Result<(), Stop> {
        let choice = side.map_or(Ok(0), |side| side.choice(&["9", "16"]))?;
        self.replace(Game::start(Grid::empty([Size::Nine, Size::Sixteen][choice])))
    }
}
