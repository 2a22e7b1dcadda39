use super::prelude::*;
use crate::puzzle::solve::{DEFAULT_COUNT_LIMIT, Found, Problem};

#[derive(Args)]
pub struct Count {
    /// Stop at this many solutions, and print `N+`
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), default_value_t = DEFAULT_COUNT_LIMIT)]
    limit: u64,

    #[command(flatten)]
    options: Answering,
}

impl Count {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        self.options.common.run(&self.options.batch(self, &["count"]), console)
    }
}

impl Job for Count {
    fn answer(&self, Task { board, found, budget, .. }: Task<'_>) -> Outcome {
        let count = match found {
            Some(&Found { count, .. }) if count < 2 || count == self.limit => count,
            _ => Problem::from(&board.grid).search(self.limit, budget)?.count,
        };
        Ok(Answer::Count { count, is_limit: count == self.limit })
    }

    fn search(&self) -> Option<Search> {
        Some(Search { limit: self.limit.min(2), in_order: false })
    }
}
