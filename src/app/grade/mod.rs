//! Grading: runs a student's program on groups of cases, and shows the smallest that it gets wrong.

mod boards;
mod case_file;
mod check_cases;
mod children;
mod exercise;
mod explain;
mod groups;
mod program;
mod report;
mod set_cases;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::console::Console;
use super::junit;
use super::subcommands::seconds;
use crate::support::budget::Budget;
use crate::support::files;
use crate::support::status::Status;
use crate::support::wording::cause;
use case_file::{file_of, text_of};
use exercise::Exercise;
use groups::{Group, groups};
use program::Program;
use report::{Failure, Outcome};
use trial::Examiner;

const EXAMPLES: &str = "\
Examples:
  sudoku grade grid -- java SudokuTest {}
  sudoku grade verifier -- python3 verify.py
  sudoku grade grid --cases tests

Exit status: 0 all groups pass, 1 some fail, 2 the program cannot be started.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grading {
    /// The exercise that the program is for
    exercise: Exercise,

    /// A program with no `--` before it, which gets advice
    #[arg(hide = true, value_name = "PROGRAM", conflicts_with = "cases")]
    misplaced: Vec<OsString>,

    /// The program and its arguments. `{}` stands for a file of cases, one to a line; without
    /// it they come on standard input
    #[arg(last = true, value_hint = clap::ValueHint::CommandWithArguments)]
    program: Vec<OsString>,

    /// Run no program, but write input.txt and output.txt in DIR
    #[arg(long, value_name = "DIR", conflicts_with_all = ["program", "json", "junit"])]
    cases: Option<PathBuf>,

    /// Choose the cases; a seed gives the same ones every time
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,

    /// Stop a run of the program after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    timeout: Duration,

    /// Write a JSON object for each group, on one line
    #[arg(long)]
    json: bool,

    /// Write a report for CI servers
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

impl Grading {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let budget = console.signals.budget();
        // Ending at once would leave the program running.
        console.signals.ignore_repeats();
        let give_up = |error: io::Error| match budget.check() {
            Ok(()) => console.refuse(&error),
            Err(_) => Ok(Status::INTERRUPTED),
        };
        if let Some(folder) = &self.cases {
            return self.write_cases(folder, &budget).map_or_else(give_up, |()| Ok(Status::DONE));
        }
        if self.program.is_empty() || !self.misplaced.is_empty() {
            return console.refuse("name a program after `--`, as in `sudoku grade grid -- java SudokuTest {}`, or give `--cases DIR`");
        }

        let mut examiner =
            Examiner::new(self.exercise, Program(&self.program), self.timeout, &budget);
        let (mut out, mut outcomes) = (console.transcript(), Vec::new());
        for group in groups(self.exercise, self.seed) {
            let outcome = match examine(&group, &mut examiner, &outcomes) {
                Ok(outcome) => outcome,
                Err(error) => return give_up(error),
            };
            out.say(&if self.json { outcome.json() } else { outcome.words(&outcomes) })?;
            out.flush()?;
            outcomes.push(outcome);
        }
        let passed = outcomes.iter().filter(|outcome| outcome.failure.is_none()).count();
        if !self.json {
            out.say(&report::score(passed, outcomes.len())).and_then(|()| out.flush())?;
        }
        let status = if passed == outcomes.len() { Status::DONE } else { Status::FAILED };
        let Some(path) = &self.junit else { return Ok(status) };
        let cases: Vec<_> = outcomes.iter().map(Outcome::test_case).collect();
        Ok(status.max(junit::write(path, &cases, &mut out)?))
    }

    fn write_cases(&self, folder: &Path, budget: &Budget) -> io::Result<()> {
        let cases: Vec<String> =
            groups(self.exercise, self.seed).into_iter().flat_map(|group| group.cases).collect();
        let answers = self.exercise.answers(file_of(&cases)?.path(), budget)?;
        let unwritable = |path: &Path, error: io::Error| {
            io::Error::other(format!("cannot write {}: {}", path.display(), cause(&error)))
        };
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
        for (name, text) in [("input.txt", text_of(&cases)), ("output.txt", answers.concat())] {
            let path = folder.join(name);
            files::write_whole(&path, text.as_bytes()).map_err(|error| unwritable(&path, error))?;
        }
        Ok(())
    }
}

fn examine(group: &Group, examiner: &mut Examiner<'_>, earlier: &[Outcome]) -> io::Result<Outcome> {
    let start = Instant::now();
    let whole = examiner.trial(&group.cases, examiner.timeout)?;
    let smallest = (!whole.passed()).then(|| shrink::shrink(examiner, whole)).transpose()?;
    let is_first = earlier.iter().all(|outcome| outcome.failure.is_none());
    let failure = smallest.map(|trial| Failure {
        details: explain::details(&trial, group, examiner, is_first),
        trial,
    });
    Ok(Outcome { group: group.name, time: start.elapsed(), failure })
}
