use super::Shared;
use super::output::Output;
use super::prelude::*;
use crate::app::batch::Production;
use crate::interpreter::commands::setting::generate::Wanted;
use crate::interpreter::render::{Markup, Role};
use crate::support::random::fresh_seed;

#[derive(Args)]
pub struct Generate {
    /// How many puzzles to make. Without --seed, a new seed goes to standard error
    #[arg(value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=i64::MAX as u64))]
    count: u64,

    #[command(flatten)]
    wanted: Shared<Wanted>,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    writing: BoardWriting,
}

impl Generate {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let Generate { count, wanted: Shared(wanted), running, writing } = self;
        let (options, mut presenter) = (wanted.options(), running.presenter(Listing::Boards));
        let booklet = match (options.check(), writing.settle(&mut presenter, *count as usize)) {
            (Err(cause), _) => return console.refuse(&cause),
            (_, Err(fault)) => return console.refuse(&fault),
            (_, Ok(booklet)) => booklet,
        };
        let seed = wanted.seed.as_ref().map_or_else(fresh_seed, |seed| seed.0);
        if wanted.seed.is_none() && !running.json {
            console.transcript().remark(&Markup::of(Role::Dim, &format!("seed {seed}")))?;
        }
        let (threads, timeout, stats) =
            (running.threads(), running.timeout, running.stats.then_some(true));
        let production =
            Production { options, seed, count: *count, presenter, threads, timeout, stats };
        Output { booklet, keeps_partial: true, ..running.output(console) }
            .write(|budget, to| production.run(budget, to))
    }
}
