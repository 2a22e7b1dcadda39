mod draw;
mod waiting;

use std::path::PathBuf;

use super::prelude::*;
use crate::app::batch::Family;
use crate::support::random::{Purpose, Rng};
use crate::support::wording::plural;
use draw::Draw;
use waiting::Waiting;

#[derive(Args)]
pub struct Sample {
    /// How many records to take
    #[arg(value_name = "N")]
    count: usize,

    /// Write the other records to FILE
    #[arg(long, value_name = "FILE")]
    rest: Option<PathBuf>,

    /// Keep twins together, so that none is on both sides
    #[arg(long)]
    families: bool,

    #[command(flatten)]
    seeding: Seeding,
    #[command(flatten)]
    common: Common,
}

impl Sample {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let (common, batch) = (&self.common, self.common.batch(self, Listing::Records, true));
        let output = common.running.output(console);
        let rest = self
            .rest
            .as_deref()
            .map(|file| Output { file: Some(file), ..common.running.output(console) });
        if let Some(Err(fault)) =
            rest.as_ref().map(|rest| common.check_second(rest, &output, &batch))
        {
            return console.refuse(&fault);
        }
        common.run_to(output, &batch, |budget, to| {
            let seed = self.seeding.seed(console)?;
            let (mut rng, mut draw) = (Rng::new(seed, Purpose::Sample, 0), Draw::new(self.count));
            let mut waiting = Waiting::new();
            let gathered = batch.gather(&common.origins(), budget, to, |answer, record| {
                let number = match answer {
                    Answer::Member(own) => Rng::new(seed, Purpose::Sample, own.digest()).number(),
                    _ => rng.number(),
                };
                let is_needed = draw.enter(number) || self.rest.is_some();
                if is_needed { waiting.push(number, record) } else { Ok(()) }
            })?;
            let taken = draw.close();
            if taken != self.count && gathered.status.success() {
                let why =
                    if taken < self.count { "there are no more" } else { "twins stay together" };
                console.warn(&format!("the sample has {}, as {why}", plural(taken, "record")))?;
            }
            let mut write_side = |is_drawn: bool, to: &mut Destination<'_>| {
                batch.write_gathered(&gathered, budget, to, |write| {
                    waiting.replay(|number| draw.has(number) == is_drawn, write)
                })
            };
            let status = write_side(true, to)?;
            rest.map_or(Ok(status), |rest| rest.write(|_, to| write_side(false, to)))
        })
    }
}

impl Job for Sample {
    fn answer(&self, Task { board, budget, .. }: Task<'_>) -> Outcome {
        if !self.families {
            return Ok(Answer::Board);
        }
        Ok(Answer::Member(Family::or_alone(&board.grid, budget)?))
    }

    fn largest_portion(&self) -> usize {
        if self.families { 64 } else { LARGE_PORTION }
    }
}
