use super::prelude::*;
use crate::app::batch::{Family, Origin};
use crate::formats::text::{ReadOptions, line_of};
use crate::puzzle::canonical::canonical;

#[derive(Args)]
pub struct Dedupe {
    /// Also drop the puzzles whose family FILE has
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    against: Vec<std::ffi::OsString>,

    #[command(flatten)]
    common: Common,
}

impl Dedupe {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let batch = || self.common.batch(self, Listing::Records);
        // The options for reading are about the inputs; these files are read as they are.
        let read = ReadOptions { givens: batch().read.givens, ..ReadOptions::default() };
        let mut known = Batch { read, range: 1..=usize::MAX, ..batch() };
        known.presenter.stats = Some(false);
        let against: Vec<Origin> = self.against.iter().map(|file| Origin::named(file)).collect();
        self.common.run_to(self.common.running.output(console), &batch(), |budget, to| {
            let nowhere = &mut io::sink();
            let mut silent = Destination::new(nowhere, to.errors_surface);
            let status = known.run(&against, budget, &mut silent)?;
            to.families = silent.families;
            if status.success() {
                batch().run(&self.common.origins(), budget, to)
            } else {
                Ok(status)
            }
        })
    }
}

impl Job for Dedupe {
    fn answer(&self, task: Task<'_>) -> Outcome {
        let form = canonical(&task.board.grid, task.budget.restart())?.map_err(Fault::of_call)?;
        if task.board.grid.shows_marks() {
            return Ok(Answer::Member(Family::Marked(line_of(&task.board.grid))));
        }
        Ok(Answer::Member(Family::of_canonical(form)))
    }
}
