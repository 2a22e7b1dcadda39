use std::collections::HashSet;

use super::prelude::*;
use crate::app::batch::{Family, Origin};
use crate::formats::text::ReadOptions;

#[derive(Args)]
pub struct Dedupe {
    /// Also drop the puzzles whose family FILE has
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    against: Vec<std::ffi::OsString>,

    #[command(flatten)]
    keeping: Keeping,
    #[command(flatten)]
    common: Common,
}

impl Dedupe {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let batch = || self.common.batch(self, Listing::Records, self.keeping.keep);
        // The options for reading are about the inputs; these files are read as they are.
        let read = ReadOptions { givens: batch().read.givens, ..ReadOptions::default() };
        let mut known = Batch { read, range: 1..=usize::MAX, ..batch() };
        (known.presenter.listing, known.presenter.stats) = (Listing::Report, Some(false));
        let against: Vec<Origin> = self.against.iter().map(|file| Origin::named(file)).collect();
        self.common.run_to(self.common.running.output(console), &batch(), |budget, to| {
            let mut met = HashSet::new();
            let mut is_new =
                |answer: Answer| matches!(answer, Answer::Member(own) if met.insert(own.clone()));
            let status = known.sift(&against, budget, to, &mut is_new)?;
            if !status.success() {
                return Ok(status);
            }
            batch().sift(&self.common.origins(), budget, to, is_new)
        })
    }
}

impl Job for Dedupe {
    fn answer(&self, task: Task<'_>) -> Outcome {
        let family = Family::of(&task.board.grid, task.budget)?;
        family.map(Answer::Member).map_err(Fault::of_call)
    }
}
