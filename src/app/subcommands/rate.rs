use super::prelude::*;
use crate::puzzle::solve::Problem;
use crate::puzzle::techniques::rate;

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    options: Answering,
}

impl Rate {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        self.options.common.run(&self.options.batch(self, &["rating", "technique"]), console)
    }
}

impl Job for Rate {
    fn answer(&self, Task { board, found, budget, .. }: Task<'_>) -> Outcome {
        Ok(match Problem::from(&board.grid).finish(found, 2, budget.restart())?.into() {
            Solutions::Unique(_) => Answer::Rated(rate(&board.grid, budget)?),
            improper => Answer::Solutions(improper),
        })
    }

    fn largest_portion(&self) -> usize {
        16
    }

    fn search(&self) -> Option<Search> {
        Some(Search { limit: 2, in_order: false })
    }
}
