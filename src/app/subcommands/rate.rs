use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::prelude::*;
use crate::puzzle::techniques::{rate, rate_in_full};
use crate::support::budget::GaveUp;

#[derive(Args)]
#[command(mut_arg("timeout", |own| own.default_value_if("full", "true", "300")))]
pub struct Rate {
    /// Go on through the nested chains, and print ER/EP/ED; the default timeout is then 300
    #[arg(long)]
    full: bool,

    #[command(flatten)]
    options: Answering,
}

struct Rating {
    full: bool,
    threads: usize,
    /// How many boards are being rated in full just now. They share the threads.
    under_way: AtomicUsize,
}

impl Rate {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let threads = self.options.common.running.threads();
        let job = Rating { full: self.full, threads, under_way: AtomicUsize::new(0) };
        self.options.common.run(&self.options.batch(&job, &["rating", "technique"]), console)
    }
}

impl Job for Rating {
    fn answer(&self, task: Task<'_>) -> Outcome {
        let solutions = task.solutions()?;
        let (board, budget, report) = (task.board, task.budget, task.report);
        Ok(match solutions {
            Solutions::Unique(_) if self.full => {
                self.under_way.fetch_add(1, Relaxed);
                let rated = rate_in_full(&board.grid, budget, |so_far| {
                    report(so_far);
                    Ok::<_, GaveUp>((self.threads / self.under_way.load(Relaxed)).max(1))
                });
                self.under_way.fetch_sub(1, Relaxed);
                Answer::RatedInFull(rated?)
            }
            Solutions::Unique(_) => Answer::Rated(rate(&board.grid, budget)?),
            improper => Answer::Solutions(improper),
        })
    }

    fn largest_portion(&self) -> usize {
        if self.full { 1 } else { 16 }
    }

    fn search(&self) -> Option<Search> {
        Some(Search { limit: 2, in_order: false })
    }
}
