use super::prelude::*;
use crate::puzzle::canonical::canonical;

#[derive(Args)]
pub struct Convert {
    /// Write each board in its canonical form, which all its twins share
    #[arg(long)]
    canonical: bool,

    /// Read a puzzle and an answer, and write only the puzzle
    #[arg(long)]
    pairs: bool,

    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    writing: BoardWriting,
}

impl Convert {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let mut batch = self.common.batch(self, Listing::Boards, false);
        batch.read.pairs = self.pairs;
        let (common, running) = (&self.common, &self.common.running);
        let output = match self.writing.settle(running, &mut batch.presenter, 1) {
            Ok(booklet) => Output { booklet, ..running.output(console) },
            Err(fault) => return console.refuse(&fault),
        };
        common.run_to(output, &batch, |budget, to| batch.run(&common.origins(), budget, to))
    }
}

impl Job for Convert {
    fn answer(&self, task: Task<'_>) -> Outcome {
        if !self.canonical {
            return Ok(Answer::Board);
        }
        let form = canonical(&task.board.grid, task.budget.restart())?.map_err(Fault::of_call)?;
        Ok(Answer::Replaced(form.into()))
    }

    fn largest_portion(&self) -> usize {
        if self.canonical { 64 } else { 512 }
    }
}
