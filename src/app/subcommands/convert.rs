use super::prelude::*;
use crate::puzzle::canonical::canonical;
use crate::puzzle::solve::solutions;

#[derive(Args)]
pub struct Convert {
    /// Write each board in its canonical form, which all its twins share
    #[arg(long)]
    canonical: bool,

    /// Read a puzzle and an answer, and write only the puzzle
    #[arg(long)]
    pairs: bool,

    /// With `--to csv` or `--to json`, keep each record's other columns or keys
    #[arg(long, conflicts_with_all = ["json", "canonical"], help_heading = "Output")]
    keep: bool,

    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    writing: BoardWriting,
}

impl Convert {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let mut batch = self.common.batch(self, Listing::Boards, self.keep);
        (batch.read.pairs, batch.read.keep_text) = (self.pairs, self.keep);
        let (common, running) = (&self.common, &self.common.running);
        let output = match self.writing.settle(running, &mut batch.presenter, 1) {
            Ok(booklet) => Output { booklet, ..running.output(console) },
            Err(fault) => return console.refuse(&fault),
        };
        let job = WithSolutions(self);
        if batch.presenter.adds_solutions() {
            batch.job = &job;
        }
        common.run_to(output, &batch, |budget, to| batch.run(&common.origins(), budget, to))
    }
}

impl Job for Convert {
    fn answer(&self, task: Task<'_>) -> Outcome {
        if !self.canonical {
            return Ok(Answer::Board);
        }
        let form = canonical(&task.board.grid, task.budget)?.map_err(Fault::of_call)?;
        Ok(Answer::Replaced(form.into()))
    }

    fn largest_portion(&self) -> usize {
        if self.canonical { 64 } else { LARGE_PORTION }
    }
}

struct WithSolutions<'a>(&'a Convert);

impl Job for WithSolutions<'_> {
    fn answer(&self, task: Task<'_>) -> Outcome {
        let board = self.0.answer(task)?;
        let solutions = match &board {
            Answer::Replaced(form) => solutions(&form.grid, task.budget)?,
            _ => task.solutions()?,
        };
        Ok(Answer::WithSolution((board, solutions).into()))
    }

    fn search(&self) -> Option<Search> {
        (!self.0.canonical).then_some(Search { limit: 2, in_order: false })
    }
}
