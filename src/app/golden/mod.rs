//! Golden-file tests: runs a folder of scripts, and compares their transcripts with `.out` files.

mod case;
mod discover;
mod junit;
mod report;

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::subcommands::seconds;
use crate::interpreter::commands::catalog;
use crate::interpreter::script::Transcript;
use crate::interpreter::session::is_puzzle_file;
use crate::support::budget::Budget;
use crate::support::files;
use crate::support::status::Status;
use crate::support::wording::{cause, list};
use case::{Outcome, Verdict};

#[derive(clap::Args)]
pub struct Suite {
    /// Scripts, or folders to search for them
    #[arg(value_name = "PATH", default_value = "scripts")]
    paths: Vec<PathBuf>,

    /// Write the .out files of the scripts that end with status 0
    #[arg(long)]
    update: bool,

    /// Write a report for CI servers
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Fail a script that runs longer
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    timeout: Duration,
}

impl Suite {
    pub fn run(&self, budget: &Budget, out: &mut Transcript<'_>) -> io::Result<Status> {
        let (scripts, problems) = discover::scripts_under(&self.paths);
        let mut status = if problems.is_empty() { Status::DONE } else { Status::ERROR };
        problems.iter().try_for_each(|problem| out.complain(problem))?;

        let mut outcomes = Vec::new();
        for script in scripts {
            if is_puzzle_file(&script, catalog(), budget) {
                out.say(&report::passed_over(&script))?;
                continue;
            }
            let start = Instant::now();
            let verdict = case::judge(&script, self.update, &budget.limited_to(Some(self.timeout)));
            if budget.check().is_err() {
                return Ok(Status::INTERRUPTED);
            }
            if matches!(verdict, Verdict::Failed { .. }) {
                status = status.max(Status::FAILED);
            }
            let outcome = Outcome { script, verdict, time: start.elapsed() };
            out.say(&report::line(&outcome)).and_then(|()| out.flush())?;
            outcomes.push(outcome);
        }
        if outcomes.is_empty() {
            if problems.is_empty() {
                let paths = list(self.paths.iter().map(|path| path.display()), "or");
                out.complain(&format!("there is no .sdk script under {paths}; a name that starts with `_` is a helper's"))?;
            }
            return Ok(Status::ERROR);
        }
        out.say(&report::totals(&outcomes))?;
        if let Some(path) = &self.junit
            && let Err(error) = files::write_whole(path, junit::report(&outcomes).as_bytes())
        {
            out.complain(&format!("cannot write {}: {}", path.display(), cause(&error)))?;
            return Ok(Status::ERROR);
        }
        Ok(status)
    }
}
