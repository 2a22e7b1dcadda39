//! Arguments to a call; the outcome to an exit status.

mod arguments;
mod bulk;
mod bulk_arguments;
mod console;
mod interpret;
mod manual;
mod output;
mod setting_arguments;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::app::batch::Job;
use crate::app::golden::Suite;
use crate::formats::text::read_plain;
use crate::support::status::Status;
use crate::support::wording::cause;
use arguments::{Cli, Subcommand};
use console::Console;

/// The whole of the `sudoku` program.
pub fn main() -> ExitCode {
    let cli = Cli::parse_from(shield_boards(std::env::args_os().collect()));
    let console = Console::new(cli.color);
    match dispatch(cli, &console) {
        Ok(status) => status.into(),
        Err(error) if let Some(status) = Status::after_closed_pipe(&error) => status.into(),
        // If this cannot be written either, the status must do.
        Err(error) => console
            .refuse(&format!("cannot write the output: {}", cause(&error)))
            .unwrap_or(Status::ERROR)
            .into(),
    }
}

/// Puts a space before a board that starts with `-`, which would be taken for an option.
/// A script's own arguments stay as they are.
fn shield_boards(mut words: Vec<OsString>) -> Vec<OsString> {
    for place in 1..words.len() {
        if let Some(text) =
            words[place].to_str().filter(|text| text.starts_with('-') && read_plain(text).is_ok())
            && (place == 1 || Cli::command().find_subcommand(&words[1]).is_some())
        {
            words[place] = format!(" {text}").into();
        }
    }
    words
}

fn dispatch(cli: Cli, console: &Console) -> io::Result<Status> {
    let Some(subcommand) = cli.subcommand else { return interpret::run(cli.run, console) };
    match subcommand {
        Subcommand::Verify(options) => bulk::verify(options, console),
        Subcommand::Solve(options) => bulk::answer(
            Job::Solve { first: options.first },
            options.question,
            &["solution"],
            console,
        ),
        Subcommand::Count(options) => {
            bulk::answer(Job::Count { limit: options.limit }, options.question, &["count"], console)
        }
        Subcommand::Rate(question) => {
            bulk::answer(Job::Rate, question, &["rating", "technique"], console)
        }
        Subcommand::Generate(options) => bulk::generate(options, console),
        Subcommand::Dedupe(options) => bulk::dedupe(options, console),
        Subcommand::Convert(options) => bulk::convert(options, console),
        Subcommand::Filter(options) => bulk::filter(options, console),
        Subcommand::Test(test) => {
            let suite = Suite {
                paths: test.paths,
                update: test.update,
                junit: test.junit,
                timeout: test.timeout,
            };
            let mut transcript = console.transcript();
            let status = suite.run(&console.budget(), &mut transcript)?;
            status.after(transcript.flush())
        }
        Subcommand::Completions { shell } => manual::completions(shell),
        Subcommand::Man => manual::man_page(),
    }
}
