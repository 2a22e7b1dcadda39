use super::prelude::*;
use crate::formats::text::Board;
use crate::puzzle::grid::{Candidate, Notation};

#[derive(Args)]
pub struct Verify {
    /// List only the failures, each with its place and reason
    #[arg(long, conflicts_with = "append")]
    explain: bool,

    /// Read a puzzle and an answer; `true` if that is complete, legal and keeps every given
    #[arg(long)]
    pairs: bool,

    #[command(flatten)]
    answer: AnswerColumn,
    #[command(flatten)]
    options: Answering,
}

impl Verify {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let mut batch = self.options.batch(self, &["verify"]);
        self.answer.settle(self.pairs, &mut batch.read);
        if self.explain {
            batch.presenter.listing = Listing::Explained;
        }
        self.options.common.run(&batch, console)
    }
}

impl Job for Verify {
    fn answer(&self, task: Task<'_>) -> Outcome {
        Ok(Answer::Verdict(match task.record.readable_answer() {
            Some(answer) => fault_of_answer(task.board, answer),
            None => task.board.grid.first_violation().map(|own| own.message(Notation::Indices)),
        }))
    }

    fn largest_portion(&self) -> usize {
        LARGE_PORTION
    }

    fn only_verifies(&self) -> bool {
        true
    }
}

/// Why `answer` does not solve `puzzle`, if it does not.
pub fn fault_of_answer(puzzle: &Board, answer: &Board) -> Option<String> {
    let answer = &answer.reading(puzzle.alphabet).unwrap_or(answer).grid;
    let (puzzle, size) = (&puzzle.grid, puzzle.grid.size());
    if answer.size().side() != size.side() {
        return Some(format!("The puzzle is {size}, and the answer {}!", answer.size()));
    }
    if let Some(cell) = size.cells().find(|&cell| answer.get(cell).is_none()) {
        return Some(format!("The answer leaves {cell} empty!"));
    }
    let is_taken = |own: &Candidate| {
        puzzle.get(own.cell).is_none() && answer.get(own.cell) == Some(own.symbol)
    };
    if let Some(Candidate { cell, symbol }) = puzzle.eliminations().find(is_taken) {
        let symbol = symbol.to_char(size);
        return Some(format!("The answer has {symbol} at {cell}, where it is no candidate!"));
    }
    let changed = size
        .cells()
        .find(|&cell| puzzle.get(cell).is_some_and(|given| Some(given) != answer.get(cell)));
    match changed {
        Some(cell) => {
            Some(format!("The answer changes the given {} at {cell}!", puzzle.character(cell, '.')))
        }
        None => puzzle
            .with_values(answer.values())
            .first_violation()
            .map(|conflict| conflict.to_string()),
    }
}
