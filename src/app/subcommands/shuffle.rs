use super::prelude::*;
use crate::puzzle::transform::Transform;
use crate::support::random::{Purpose, Rng};

#[derive(Args)]
pub struct Shuffle {
    /// How many twins to make of each record
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    copies: u32,

    #[command(flatten)]
    seeding: Seeding,
    #[command(flatten)]
    common: Common,
}

struct Twins {
    copies: usize,
    seed: u64,
}

impl Shuffle {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let job = Twins { copies: self.copies as usize, seed: self.seeding.seed(console)? };
        self.common.run(&self.common.batch(&job, Listing::Records, true), console)
    }
}

impl Job for Twins {
    fn answer(&self, Task { board, number, .. }: Task<'_>) -> Outcome {
        Transform::check_shuffle(&board.grid).map_err(Fault::of_call)?;
        let mut rng = Rng::new(self.seed, Purpose::Twin, number as u64);
        let twin = |_| Transform::random(board.grid.size(), &mut rng);
        Ok(Answer::Twins((0..self.copies).map(twin).collect()))
    }

    fn largest_portion(&self) -> usize {
        LARGE_PORTION.div_ceil(self.copies)
    }
}
