use super::prelude::*;
use crate::puzzle::solve::{Problem, first_solution};

#[derive(Args)]
pub struct Solve {
    /// Print a solution without proving it the only one
    #[arg(long)]
    first: bool,

    #[command(flatten)]
    options: Answering,
}

impl Solve {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        self.options.common.run(&self.options.batch(self, &["solution"]), console)
    }
}

impl Job for Solve {
    fn answer(&self, Task { board, found, budget, .. }: Task<'_>) -> Outcome {
        Ok(Answer::Solutions(match found {
            Some(found) => found.into(),
            None if self.first => first_solution(&board.grid, budget.restart())?
                .map_or(Solutions::None, Solutions::Unique),
            None => Problem::from(&board.grid).finish(None, 2, budget.restart())?.into(),
        }))
    }

    fn largest_portion(&self) -> usize {
        256
    }

    fn search(&self) -> Option<Search> {
        Some(Search { limit: if self.first { 1 } else { 2 }, in_order: self.first })
    }
}
