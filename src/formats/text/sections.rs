//! Boards under headings, where a puzzle and its state together are one saved game.

use super::variants::ruled;
use super::{Board, Item, Problem, ReadError, Record, removals};
use crate::puzzle::grid::Game;
use crate::puzzle::rules::MOST_RULES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Outside,
    Puzzle,
    State,
    Rules,
    Removed,
    /// SadMan's pencil marks, which list only what its user has written.
    Notes,
    /// Colours and the like, which are no boards.
    Other,
}

#[derive(Default)]
pub struct Sections {
    section: Section,
    /// Waits here in case its state or its rules follow.
    puzzle: Option<Item>,
    has_state: bool,
    /// The line of a heading whose board has not come yet.
    awaited: Option<usize>,
    /// Those of `puzzle`.
    rules: Vec<String>,
}

impl Sections {
    pub fn is_inside(&self) -> bool {
        self.section != Section::Outside
    }

    pub fn is_ignoring(&self) -> bool {
        matches!(self.section, Section::Notes | Section::Other)
    }

    /// Takes the line if it says more of the puzzle: its rules or its marks.
    pub fn take_line(&mut self, number: usize, line: &str) -> bool {
        match (self.section, &mut self.puzzle) {
            _ if line.is_empty() => return false,
            (Section::Rules, _) if self.rules.len() <= MOST_RULES => {
                self.rules.push(line.strip_prefix("rule ").unwrap_or(line).to_owned());
            }
            (Section::Removed, Some(Item::Record(Record { board, .. }))) => {
                match removals::read(line, board.grid.size()) {
                    Ok(all) if self.has_state => {
                        *board = board.clone().in_progress().eliminating(&all)
                    }
                    Ok(all) => *board = board.clone().eliminating(&all),
                    Err(cause) => self.puzzle = Some(Item::new(number, Err(cause))),
                }
            }
            (Section::Notes, Some(Item::Record(Record { board, .. }))) if line.contains(',') => {
                board.has_notes |= line.contains(char::is_numeric);
                return false;
            }
            (Section::Rules | Section::Removed, _) => {}
            _ => return false,
        }
        true
    }

    /// Whether such a heading counts here. Before any puzzle's, it is just a title.
    pub fn admits(&self, section: Section) -> bool {
        self.is_inside() || section == Section::Puzzle
    }

    /// Gives the puzzle that this heading shows to be complete.
    pub fn enter(&mut self, line: usize, section: Section) -> Option<Item> {
        self.check_not_awaited();
        self.section = section;
        self.awaited = Some(line).filter(|_| matches!(section, Section::Puzzle | Section::State));
        (section == Section::Puzzle).then(|| self.take_puzzle())?
    }

    /// Takes a board, and passes on those that are complete.
    pub fn add(&mut self, item: Item, out: &mut Vec<Item>) {
        self.awaited = None;
        let has_state = std::mem::take(&mut self.has_state);
        match (self.section, self.puzzle.take()) {
            (Section::Outside, _) => out.push(item),
            (Section::State, Some(puzzle)) if !has_state => {
                let game = saved_game(puzzle, item);
                out.extend(warning_about(&game));
                (self.puzzle, self.has_state) = (Some(game), true);
            }
            (_, earlier) => {
                out.extend(earlier);
                self.puzzle = Some(item);
            }
        }
    }

    pub fn close(&mut self) -> Option<Item> {
        self.check_not_awaited();
        std::mem::take(self).take_puzzle()
    }

    fn take_puzzle(&mut self) -> Option<Item> {
        let rules = std::mem::take(&mut self.rules);
        Some(match self.puzzle.take()? {
            Item::Record(Record { line, board, .. }) if !rules.is_empty() => {
                Item::new(line, ruled::with_rules(board, rules))
            }
            other => other,
        })
    }

    fn check_not_awaited(&mut self) {
        if let Some(line) = self.awaited.take() {
            self.puzzle = Some(Item::new(line, Err(ReadError::EmptySection)));
        }
    }
}

/// `set` can overwrite a given, so such a game is read; but other programs never write one.
fn warning_about(game: &Item) -> Option<Item> {
    let Item::Record(Record { line, board, .. }) = game else { return None };
    let givens = board.givens.as_deref()?;
    let cell = givens.filled_cells().find(|&cell| givens.get(cell) != board.grid.get(cell))?;
    Some(Item::Warning(Problem::new(*line, ReadError::GivenOverwritten(cell))))
}

fn saved_game(puzzle: Item, state: Item) -> Item {
    let (puzzle, state) = match (puzzle, state) {
        (Item::Record(puzzle), Item::Record(state)) => (puzzle, state),
        (Item::Record(_), damaged) | (damaged, _) => return damaged,
    };
    let merged = |givens: &Board| {
        // With no symbols at all, the givens are in any alphabet.
        let no_givens = (givens.grid.clue_count() == 0).then_some(&state.board);
        let state = no_givens.or(state.board.reading(givens.alphabet))?;
        let game = Game { givens: givens.grid.clone(), grid: state.grid.clone() };
        let fits = game.givens.size() == game.grid.size();
        fits.then(|| Board {
            alphabet: state.alphabet,
            has_notes: givens.has_notes,
            ..Board::from(game)
        })
    };
    let mut readings = puzzle.board.readings().filter_map(merged);
    let Some(board) = readings.next() else {
        return Item::new(state.line, Err(ReadError::StateUnlikePuzzle));
    };
    Item::new(puzzle.line, Ok(Board { rival: readings.next().map(Box::new), ..board }))
}
