//! Arguments to a call; the outcome to an exit status.

mod arguments;
mod interpret;
mod manual;
mod play;

use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, io};

use clap::{CommandFactory, Parser};

use super::console::Console;
use crate::formats::text::read_plain;
use crate::support::status::Status;
use crate::support::wording::escape_controls;
use arguments::{Cli, Subcommand};

/// The whole of the `sudoku` program.
pub fn main() -> ExitCode {
    // The library would colour even a dumb terminal where `CI` or `CLICOLOR` is set.
    if env::var_os("TERM").is_some_and(|term| term == "dumb")
        && env::var_os("CLICOLOR_FORCE").is_none()
    {
        anstream::ColorChoice::Never.write_global();
    }
    let words = shield_boards(env::args_os().collect());
    let cli = Cli::of_plain_call(&words).map_or_else(|| Cli::try_parse_from(&words), Ok);
    let cli = cli.unwrap_or_else(|error| {
        // The error repeats the wrong word, so it is made again from words that are harmless.
        let harmless = |word: &OsString| escape_controls(&word.to_string_lossy(), &[]).into_owned();
        Cli::try_parse_from(words.iter().map(harmless)).err().unwrap_or(error).exit()
    });
    let console = Console::new(cli.color);
    match dispatch(cli, &console) {
        Ok(status) => console.signals.name_in(status).into(),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::CUT_OFF.into(),
        // If this cannot be written either, the status must do.
        Err(error) => console.cannot_write("the output", &error).unwrap_or(Status::ERROR).into(),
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
        Subcommand::Play(play) => play.run(console),
        Subcommand::Verify(verify) => verify.run(console),
        Subcommand::Solve(solve) => solve.run(console),
        Subcommand::Count(count) => count.run(console),
        Subcommand::Rate(rate) => rate.run(console),
        Subcommand::Generate(generate) => generate.run(console),
        Subcommand::Dedupe(dedupe) => dedupe.run(console),
        Subcommand::Convert(convert) => convert.run(console),
        Subcommand::Filter(filter) => filter.run(console),
        Subcommand::Map(map) => map.run(console),
        Subcommand::Sort(sort) => sort.run(console),
        Subcommand::Sample(sample) => sample.run(console),
        Subcommand::Shuffle(shuffle) => shuffle.run(console),
        Subcommand::Stats(stats) => stats.run(console),
        Subcommand::Score(score) => score.run(console),
        Subcommand::Test(suite) => {
            let mut transcript = console.transcript();
            let status = suite.run(&console.signals.budget(), &mut transcript)?;
            transcript.flush().map(|()| status)
        }
        Subcommand::Grade(grading) => grading.run(console),
        Subcommand::Completions { shell } => manual::completions(shell),
        Subcommand::Man => manual::man_page(),
    }
}
