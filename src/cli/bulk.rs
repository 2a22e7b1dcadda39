//! The subcommands that work on collections.

use std::io::{self, BufWriter, IsTerminal};
use std::num::NonZero;
use std::path::Path;

use super::bulk_arguments::{
    Common, ConvertOptions, FilterOptions, Question, Running, VerifyOptions,
};
use super::console::Console;
use crate::batch::{self, Batch, Job, Layout, Outlets, Presenter};
use crate::files::Replacement;
use crate::format::{ReadOptions, Style};
use crate::lang::{self, Names, Source};
use crate::session::Sink;
use crate::status::Status;
use crate::wording::cause;

const BUFFER: usize = 1 << 16;

/// What a subcommand adds to the options that all of them have.
struct Plan {
    job: Job,
    layout: Layout,
    columns: &'static [&'static str],
    style: Style,
    pairs: bool,
}

impl Plan {
    fn new(job: Job, layout: Layout) -> Plan {
        Plan { job, layout, columns: &[], style: Style::default(), pairs: false }
    }

    fn answering(job: Job, question: &Question, columns: &'static [&'static str]) -> Plan {
        Plan {
            columns,
            ..Plan::new(job, if question.append { Layout::Appended } else { Layout::Answers })
        }
    }
}

pub fn verify(options: VerifyOptions, console: &Console) -> io::Result<Status> {
    let mut plan = Plan {
        pairs: options.pairs,
        ..Plan::answering(Job::Verify, &options.question, &["verify"])
    };
    if options.explain {
        plan.layout = Layout::Explained;
    }
    run(plan, options.question.common, console)
}

/// `columns` are the names that `--append` gives the parts of an answer.
pub fn answer(
    job: Job,
    question: Question,
    columns: &'static [&'static str],
    console: &Console,
) -> io::Result<Status> {
    run(Plan::answering(job, &question, columns), question.common, console)
}

pub fn convert(options: ConvertOptions, console: &Console) -> io::Result<Status> {
    let style = Style {
        format: options.writing.to.unwrap_or_default(),
        empty: options.writing.empty,
        symbols: None,
    };
    if let Err(cause) = style.check() {
        return console.refuse(&cause);
    }
    run(
        Plan { style, pairs: options.pairs, ..Plan::new(Job::Convert, Layout::Boards) },
        options.common,
        console,
    )
}

pub fn filter(options: FilterOptions, console: &Console) -> io::Result<Status> {
    let source = Source::new(lang::Origin::named("<filter>"), options.condition, 1);
    match lang::read_expression(&source, &mut Names::default()) {
        Ok(condition) => run(
            Plan { pairs: options.pairs, ..Plan::new(Job::Filter(condition), Layout::Records) },
            options.common,
            console,
        ),
        Err(fault) => console.transcript().error(&fault.within(&source)).map(|()| Status::ERROR),
    }
}

fn run(plan: Plan, Common { reading, running }: Common, console: &Console) -> io::Result<Status> {
    let mut origins: Vec<batch::Origin> =
        reading.inputs.iter().map(|input| batch::Origin::named(input)).collect();
    if origins.is_empty() {
        origins.push(batch::Origin::StandardInput);
    }
    let Plan { job, layout, columns, style, pairs } = plan;
    let batch = Batch {
        job,
        presenter: Presenter {
            layout,
            json: running.json,
            style: Style { symbols: running.symbols, ..style },
            columns,
        },
        read: ReadOptions {
            from: reading.from,
            symbols: reading.from_symbols,
            column: reading.column,
            pairs,
            givens: reading.givens,
            strict: reading.strict,
            keep_text: matches!(layout, Layout::Appended | Layout::Records),
        },
        range: reading.range,
        threads: threads(&running),
        timeout: running.timeout,
        stats: running.stats,
    };
    let budget = console.budget();
    with_outlets(running.output.as_deref(), console, |outlets| {
        batch.run(&origins, &budget, outlets)
    })
}

fn threads(running: &Running) -> usize {
    running
        .threads
        .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}

/// Runs `work` with standard output, or with a file that is replaced only if the run goes well.
fn with_outlets(
    output: Option<&Path>,
    console: &Console,
    work: impl FnOnce(Outlets<'_>) -> io::Result<Status>,
) -> io::Result<Status> {
    let (errors, errors_surface) = (&mut io::stderr(), console.surface(&io::stderr()));
    let Some(path) = output.filter(|path| *path != Path::new("-")) else {
        let answers = &mut BufWriter::with_capacity(BUFFER, io::stdout());
        return work(Outlets {
            answers,
            answers_are_shown: io::stdout().is_terminal(),
            errors,
            errors_surface,
        });
    };
    let has_old_contents = path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
    let written = Replacement::begin(path).and_then(|replacement| {
        let mut answers = BufWriter::with_capacity(BUFFER, replacement);
        let status = work(Outlets {
            answers: &mut answers,
            answers_are_shown: false,
            errors,
            errors_surface,
        })?;
        if status == Status::INTERRUPTED || (status == Status::ERROR && has_old_contents) {
            console.transcript().complain(&format!("{} is left as it was", path.display()))?;
        } else {
            answers.into_inner()?.commit()?;
        }
        Ok(status)
    });
    written.or_else(|error| {
        console.refuse(&format!("cannot write {}: {}", path.display(), cause(&error)))
    })
}
