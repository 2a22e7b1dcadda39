//! The subcommands that work on collections.

use std::ffi::OsString;
use std::io;
use std::num::NonZero;

use super::bulk_arguments::{
    Common, DedupeOptions, FilterOptions, Question, Running, VerifyOptions,
};
use super::console::Console;
use super::output::Output;
use super::setting_arguments::{ConvertOptions, GenerateOptions};
use crate::app::batch::{self, Batch, Families, Job, Layout, Presenter, Production, Streams};
use crate::formats::text::{ReadOptions, Style};
use crate::interpreter::commands::catalog;
use crate::interpreter::render::{Markup, Role};
use crate::interpreter::session::Sink;
use crate::interpreter::syntax::{self, Names, Source};
use crate::support::random::fresh_seed;
use crate::support::status::Status;

pub fn verify(options: VerifyOptions, console: &Console) -> io::Result<Status> {
    let mut batch = answering(Job::Verify, &options.question, &["verify"]);
    batch.read.pairs = options.pairs;
    if options.explain {
        batch.presenter.layout = Layout::Explained;
    }
    run(&batch, &options.question.common, console)
}

/// `columns` are the names that `--append` gives the parts of an answer.
pub fn answer(
    job: Job,
    question: Question,
    columns: &'static [&'static str],
    console: &Console,
) -> io::Result<Status> {
    run(&answering(job, &question, columns), &question.common, console)
}

pub fn convert(options: ConvertOptions, console: &Console) -> io::Result<Status> {
    let (common, job) =
        (&options.common, if options.canonical { Job::Canonical } else { Job::Convert });
    let mut batch = batch(job, Layout::Boards, common);
    batch.read.pairs = options.pairs;
    let booklet = match options.writing.settle(&mut batch.presenter.style, 1) {
        Ok(Some(booklet)) => booklet,
        Ok(None) => return run(&batch, common, console),
        Err(cause) => return console.refuse(&cause),
    };
    let (budget, origins) = (console.budget(), origins(&common.reading.inputs));
    output(&common.running, console).print(&booklet, batch.timeout, |streams| {
        batch.run(&origins, &mut Families::default(), &budget, streams)
    })
}

pub fn filter(options: FilterOptions, console: &Console) -> io::Result<Status> {
    let source = Source::new(syntax::Origin::named("<filter>"), options.condition, 1);
    let mut batch = match syntax::read_expression(&source, &mut Names::new(catalog())) {
        Ok(condition) => batch(Job::Filter(condition), Layout::Records, &options.common),
        Err(fault) => {
            return console.transcript().error(&fault.within(&source)).map(|()| Status::ERROR);
        }
    };
    batch.read.pairs = options.pairs;
    run(&batch, &options.common, console)
}

pub fn dedupe(options: DedupeOptions, console: &Console) -> io::Result<Status> {
    let (common, budget, mut families) = (&options.common, console.budget(), Families::default());
    output(&common.running, console).write(|streams| {
        if !options.against.is_empty() {
            // The options for reading are about the inputs; these files are read as they are.
            let read = ReadOptions { givens: common.reading.givens, ..ReadOptions::default() };
            let known = Batch {
                read,
                range: None,
                stats: Some(false),
                ..batch(Job::Dedupe, Layout::Records, common)
            };
            let silent = Streams {
                answers: &mut io::sink(),
                answers_are_shown: false,
                errors: streams.errors,
                ..streams
            };
            let status = known.run(&origins(&options.against), &mut families, &budget, silent)?;
            if !status.success() {
                return Ok(status);
            }
        }
        batch(Job::Dedupe, Layout::Records, common).run(
            &origins(&common.reading.inputs),
            &mut families,
            &budget,
            streams,
        )
    })
}

pub fn generate(options: GenerateOptions, console: &Console) -> io::Result<Status> {
    let (order, running) = (options.order(), &options.running);
    let mut presenter = presenter(Layout::Boards, running);
    let booklet = match order
        .check()
        .map_err(Into::into)
        .and_then(|()| options.writing.settle(&mut presenter.style, options.count as usize))
    {
        Ok(booklet) => booklet,
        Err(cause) => return console.refuse(&cause),
    };
    let seed = options.seed.unwrap_or_else(fresh_seed);
    if options.seed.is_none() && !running.json {
        console.transcript().remark(&Markup::of(Role::Dim, &format!("seed {seed}")))?;
    }
    let (count, threads, timeout) = (options.count, threads(running), running.timeout);
    let production = Production {
        order,
        seed,
        count,
        presenter,
        threads,
        timeout,
        stats: running.stats.then_some(true),
    };
    let (output, budget) =
        (Output { keeps_partial: true, ..output(running, console) }, console.budget());
    match booklet {
        Some(booklet) => {
            output.print(&booklet, timeout, |streams| production.run(&budget, streams))
        }
        None => output.write(|streams| production.run(&budget, streams)),
    }
}

fn answering(job: Job, question: &Question, columns: &'static [&'static str]) -> Batch {
    let mut batch = batch(
        job,
        if question.append { Layout::Appended } else { Layout::Answers },
        &question.common,
    );
    batch.presenter.columns = columns;
    batch
}

fn presenter(layout: Layout, running: &Running) -> Presenter {
    Presenter {
        layout,
        json: running.json,
        style: Style { symbols: running.symbols, ..Style::default() },
        columns: &[],
    }
}

fn batch(job: Job, layout: Layout, Common { reading, running }: &Common) -> Batch {
    Batch {
        job,
        presenter: presenter(layout, running),
        read: ReadOptions {
            from: reading.from,
            symbols: reading.from_symbols,
            column: reading.column.clone(),
            pairs: false,
            givens: reading.givens,
            strict: reading.strict,
            keep_text: matches!(layout, Layout::Appended | Layout::Records),
        },
        range: reading.range.clone(),
        threads: threads(running),
        timeout: running.timeout,
        stats: running.stats.then_some(true),
    }
}

fn origins(inputs: &[OsString]) -> Vec<batch::Origin> {
    let named = inputs.iter().map(|input| batch::Origin::named(input));
    named.chain(inputs.is_empty().then_some(batch::Origin::StandardInput)).collect()
}

fn threads(running: &Running) -> usize {
    running
        .threads
        .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}

fn output<'a>(running: &'a Running, console: &'a Console) -> Output<'a> {
    Output { file: running.output.as_deref(), console, keeps_partial: false }
}

fn run(batch: &Batch, common: &Common, console: &Console) -> io::Result<Status> {
    let (budget, origins) = (console.budget(), origins(&common.reading.inputs));
    output(&common.running, console)
        .write(|streams| batch.run(&origins, &mut Families::default(), &budget, streams))
}
