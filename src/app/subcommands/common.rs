//! The options that subcommands have in common, and the run that they describe.

use std::ffi::OsString;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};

use super::output::Output;
use super::{Shared, column, in_place, seconds};
use crate::app::batch::{Batch, Destination, Job, Listing, Origin, Presenter};
use crate::app::console::Console;
use crate::formats::Target;
use crate::formats::pages::{Booklet, Medium};
use crate::formats::text::{Alphabet, Column, ReadOptions, Style};
use crate::interpreter::commands::options::{FileReading, Symbols, Writing};
use crate::interpreter::syntax::Fault;
use crate::support::budget::Budget;
use crate::support::cpu::cores;
use crate::support::files::own_streams;
use crate::support::random::fresh_seed;
use crate::support::status::Status;

#[derive(Args)]
pub struct Running {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    pub timeout: Duration,

    #[command(flatten, next_help_heading = "Output")]
    symbols: Shared<Symbols>,

    /// Write to FILE; a run that fails leaves the old one whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write a JSON object on a line for each board
    #[arg(long)]
    pub json: bool,

    /// Show the totals on standard error
    #[arg(long)]
    stats: bool,
}

#[derive(Args)]
pub struct Common {
    /// Files in any layout, `-` for standard input (the default), or boards
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    pub running: Running,

    #[command(flatten, next_help_heading = "Input")]
    reading: Shared<FileReading>,

    /// Take only these boards, counted from 1, such as 5-28
    #[arg(long, value_name = "FIRST-LAST", value_parser = board_range)]
    range: Option<RangeInclusive<usize>>,

    /// Refuse titles, comments and prose
    #[arg(long)]
    strict: bool,

    /// Count the run as done though some records have errors
    #[arg(long)]
    skip_errors: bool,
}

// For the subcommands that write only the board of a JSON object, unless they are told otherwise.
#[derive(Args)]
pub struct Keeping {
    /// Write a JSON object whole, and not just its board
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    pub keep: bool,
}

// For the subcommands that answer a question about each board.
#[derive(Args)]
pub struct Answering {
    /// Print each record with its answer: as a new column in a table, otherwise after a tab
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    append: bool,

    /// With --append, write a JSON object whole, and not just its board
    #[arg(long, requires = "append", help_heading = "Output")]
    keep: bool,

    #[command(flatten)]
    pub common: Common,
}

// For those that can check answers.
#[derive(Args)]
pub struct AnswerColumn {
    /// The column or JSON key that holds the answers; it implies --pairs
    #[arg(long, value_name = "NAME|N", value_parser = column, help_heading = "Input")]
    answer: Option<Column>,
}

impl AnswerColumn {
    pub fn settle(&self, pairs: bool, read: &mut ReadOptions) {
        (read.pairs, read.answer) = (pairs || self.answer.is_some(), self.answer.clone());
    }
}

// For those that choose at random.
#[derive(Args)]
pub struct Seeding {
    /// Make the same choices again. Without it, a new seed goes to standard error
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seeding {
    pub fn seed(&self, console: &Console) -> io::Result<u64> {
        self.seed.map_or_else(|| console.announce_seed(fresh_seed()), Ok)
    }
}

// For those that write boards.
#[derive(Args)]
#[command(mut_arg("to", |to| to.conflicts_with("json")))]
pub struct BoardWriting {
    #[command(flatten, next_help_heading = "Output")]
    writing: Shared<Writing>,
}

impl Running {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }

    pub fn presenter(&self, listing: Listing) -> Presenter {
        let style = Style { symbols: self.symbols.0.symbols, ..Style::default() };
        let (json, stats) = (self.json, self.stats.then_some(true));
        let (columns, keeps_fields, skips_errors) = Default::default();
        Presenter { listing, json, style, columns, keeps_fields, skips_errors, stats }
    }

    /// What the name of the output file asks for, if that is pages.
    fn medium(&self) -> Option<Medium> {
        Medium::for_extension(self.output.as_ref()?).filter(|_| !self.json)
    }

    pub fn output<'a>(&'a self, console: &'a Console) -> Output<'a> {
        let (file, timeout) = (self.output.as_deref(), self.timeout);
        Output { file, console, timeout, booklet: None, keeps_partial: false }
    }
}

impl Common {
    /// If it `keeps_fields`, a JSON object is a record as a table's line is.
    pub fn batch<'a>(&self, job: &'a dyn Job, listing: Listing, keeps_fields: bool) -> Batch<'a> {
        let keep_text = matches!(listing, Listing::Appended | Listing::Records);
        let skips_errors = self.skip_errors;
        Batch {
            job,
            presenter: Presenter { keeps_fields, skips_errors, ..self.running.presenter(listing) },
            read: ReadOptions {
                strict: self.strict,
                keep_text,
                whole_objects: keeps_fields,
                ..self.reading.0.options().unwrap_or_default()
            },
            range: self.range.clone().unwrap_or(1..=usize::MAX),
            threads: self.running.threads(),
            timeout: self.running.timeout,
        }
    }

    pub fn origins(&self) -> Vec<Origin> {
        let named = self.inputs.iter().map(|input| Origin::named(input));
        named.chain(self.inputs.is_empty().then_some(Origin::StandardInput)).collect()
    }

    pub fn run(&self, batch: &Batch<'_>, console: &Console) -> io::Result<Status> {
        self.run_to(self.running.output(console), batch, |budget, to| {
            batch.run(&self.origins(), budget, to)
        })
    }

    /// Refuses an output that would do harm, and otherwise lets `work` write it.
    pub fn run_to(
        &self,
        output: Output<'_>,
        batch: &Batch<'_>,
        work: impl FnOnce(&Budget, &mut Destination<'_>) -> io::Result<Status>,
    ) -> io::Result<Status> {
        match self.check(&output, batch) {
            Ok(()) => output.write(work),
            Err(fault) => output.console.refuse(&fault),
        }
    }

    /// The same refusals for a file that is written after the output.
    pub fn check_second(
        &self,
        second: &Output<'_>,
        first: &Output<'_>,
        batch: &Batch<'_>,
    ) -> Result<(), Fault> {
        self.check(second, batch).and_then(|()| second.check_beside(first).map_err(Fault::of_call))
    }

    fn check(&self, output: &Output<'_>, batch: &Batch<'_>) -> Result<(), Fault> {
        self.reading.0.options()?;
        let origins = self.origins();
        let is_written_to = |origin: &&Origin| {
            origin.handle().is_some_and(|own| own_streams().any(|stream| stream == own))
        };
        if let Some(origin) = origins.iter().find(is_written_to) {
            let name = origin.name();
            return Err(Fault::of_call(format!(
                "{name} is both an input and the output; `-o FILE` replaces a file safely"
            )));
        }
        // A file that cannot be read gets its error from the run.
        if let Some(file) = output.file
            && let Ok(Some(lost)) = in_place::loss(file, &origins, batch)
        {
            let name = file.display();
            return Err(Fault::of_call(format!(
                "{name} would lose its {lost}; write to another file"
            )));
        }
        let writes_boards =
            matches!(batch.presenter.listing, Listing::Boards | Listing::Pages { .. });
        if self.running.medium().is_some() && !writes_boards {
            return Err(Fault::of_call(
                "this makes no pages; pipe boards to `sudoku convert -o FILE`",
            ));
        }
        Ok(())
    }
}

impl Answering {
    /// `columns` are the names that `--append` gives the parts of an answer.
    pub fn batch<'a>(&self, job: &'a dyn Job, columns: &[&str]) -> Batch<'a> {
        let listing = if self.append { Listing::Appended } else { Listing::Answers };
        let mut batch = self.common.batch(job, listing, self.keep);
        batch.presenter.columns = columns.iter().map(|&name| name.to_owned()).collect();
        batch
    }
}

impl BoardWriting {
    /// Completes the presenter, and gives the booklet if pages were asked for.
    pub fn settle(
        &self,
        running: &Running,
        presenter: &mut Presenter,
        count: usize,
    ) -> Result<Option<Booklet>, Fault> {
        const NEEDS_FIELDS: &str = "`--keep` needs `--to csv` or `--to json`";
        let (Shared(writing), style) = (&self.writing, &mut presenter.style);
        match writing
            .to
            .or(running.medium().map(Target::Pages))
            .unwrap_or(Target::Text(style.format))
        {
            Target::Pages(_) if presenter.keeps_fields => Err(Fault::of_call(NEEDS_FIELDS)),
            Target::Pages(medium) => {
                (presenter.listing, style.symbols) =
                    (Listing::Pages { has_marks: writing.pages.marks }, Some(Alphabet::Letters));
                let booklet = writing.booklet(medium, &running.symbols.0)?;
                booklet.check(count).map(|()| Some(booklet)).map_err(Fault::of_call)
            }
            _ if writing.has_page_options() => {
                Err(Fault::of_call("the options for pages need `--to pdf` or `--to svg`"))
            }
            Target::Text(format) => {
                *style = Style { format, empty: writing.mark.empty, ..*style };
                presenter.columns.extend(writing.solutions.then(|| "solution".to_owned()));
                if writing.solutions && !style.holds_solutions() {
                    return Err(Fault::of_call(
                        "`--solutions` needs `--to` with line, csv, json or pdf",
                    ));
                } else if presenter.keeps_fields && !style.holds_fields() {
                    return Err(Fault::of_call(NEEDS_FIELDS));
                }
                style.check().map(|()| None).map_err(Fault::of_call)
            }
        }
    }
}

fn board_range(text: &str) -> Result<RangeInclusive<usize>, Fault> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = if last.is_empty() { Some(usize::MAX) } else { last.parse().ok() };
    let range = first.parse().ok().zip(last).map(|(first, last)| first..=last);
    let range = range.filter(|range| *range.start() >= 1 && !range.is_empty());
    range.ok_or_else(|| Fault::of_call("expected 5-28, 5- or 5, counted from 1"))
}
