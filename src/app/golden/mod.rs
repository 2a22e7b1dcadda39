//! Golden-file tests: runs a folder of scripts, and compares their transcripts with `.out` files.

mod case;
mod discover;
mod header;
mod parallel;
mod report;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::junit;
use super::subcommands::seconds;
use crate::interpreter::script::Transcript;
use crate::support::budget::Budget;
use crate::support::status::Status;
use crate::support::wording::{list, quote};
use case::{Outcome, Verdict};

#[derive(clap::Args)]
pub struct Suite {
    /// Scripts, or folders to search for them
    #[arg(value_name = "PATH", default_value = "scripts")]
    paths: Vec<PathBuf>,

    /// Run only the scripts whose path holds TEXT
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,

    /// Write the .out files of the scripts that end with status 0, or that of their `#: status`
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
        let (mut scripts, problems) = discover::scripts_under(&self.paths);
        let filter = self.filter.as_deref().unwrap_or_default();
        scripts.retain(|script| script.to_string_lossy().contains(filter));
        let mut status = if problems.is_empty() { Status::DONE } else { Status::ERROR };
        problems.iter().try_for_each(|problem| out.complain(problem))?;

        let judge = |script: &Path| {
            case::judge(script, self.update, &budget.limited_to(Some(self.timeout)))
        };
        let mut outcomes = Vec::new();
        let ran = parallel::run(&scripts, budget, judge, |outcome: Outcome| {
            budget.check()?;
            report::warnings(&outcome).try_for_each(|warning| out.remark(&warning))?;
            out.say(&report::line(&outcome))?;
            match outcome.verdict {
                Verdict::Skipped => return out.flush(),
                Verdict::Failed { .. } => status = status.max(Status::FAILED),
                Verdict::Passed | Verdict::Updated => {}
            }
            outcomes.push(outcome);
            out.flush()
        });
        if budget.check().is_err() {
            return Ok(Status::INTERRUPTED);
        }
        ran?;
        if outcomes.is_empty() {
            if problems.is_empty() {
                out.complain(&self.nothing_found())?;
            }
            return Ok(Status::ERROR);
        }
        out.say(&report::totals(&outcomes))?;
        let Some(path) = &self.junit else { return Ok(status) };
        let cases: Vec<_> = outcomes.iter().map(report::test_case).collect();
        Ok(status.max(junit::write(path, &cases, out)?))
    }

    fn nothing_found(&self) -> String {
        let paths = list(self.paths.iter().map(|path| path.display()), "or");
        match &self.filter {
            Some(text) => format!("no .sdk script under {paths} has {} in its path", quote(text)),
            None => format!(
                "there is no .sdk script under {paths}; a name that starts with `_` is a helper's"
            ),
        }
    }
}
