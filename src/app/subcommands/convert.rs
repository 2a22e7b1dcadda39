use super::prelude::*;
use crate::puzzle::canonical::canonical;

#[derive(Args)]
pub struct Convert {
    /// Write each 9x9 board in its smallest form, which all its twins share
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
        let mut batch = self.common.batch(self, Listing::Boards);
        batch.read.pairs = self.pairs;
        match self.writing.settle(&mut batch.presenter, 1) {
            Ok(booklet) => Output { booklet, ..self.common.running.output(console) }
                .write(|budget, to| batch.run(&self.common.origins(), budget, to)),
            Err(fault) => console.refuse(&fault),
        }
    }
}

impl Job for Convert {
    fn answer(&self, task: Task<'_>) -> Outcome {
        if !self.canonical {
            return Ok(Answer::Board);
        }
        Ok(Answer::Replaced(canonical(&task.board.grid).map_err(Fault::of_call)?.into()))
    }

    fn largest_portion(&self) -> usize {
        if self.canonical { 64 } else { 512 }
    }
}
