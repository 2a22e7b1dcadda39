use super::prelude::*;
use crate::puzzle::solve::first_solution;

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
    fn answer(&self, task: Task<'_>) -> Outcome {
        if self.first && task.found.is_none() {
            let first = first_solution(&task.board.grid, task.budget)?;
            return Ok(Answer::Solutions(first.map_or(Solutions::None, Solutions::Unique)));
        }
        Ok(Answer::Solutions(task.solutions()?))
    }

    fn largest_portion(&self) -> usize {
        LARGE_PORTION
    }

    fn search(&self) -> Option<Search> {
        Some(Search { limit: if self.first { 1 } else { 2 }, in_order: self.first })
    }
}
