//! Shell completions and the man page, made from the command line's definition and the table.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::arguments::Cli;
use crate::interpreter::commands::catalog;
use crate::support::files::unless_closed;
use crate::support::status::Status;

pub fn completions(shell: Shell) -> io::Result<Status> {
    // The generator panics on a closed pipe, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sudoku", &mut script);
    unless_closed(io::stdout().write_all(&script)).map(|()| Status::DONE)
}

pub fn man_page() -> io::Result<Status> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;

    // One page holds it all, as nothing installs a page for each subcommand.
    let mut roff = Roff::new();
    roff.control("SH", ["SUBCOMMANDS"]);
    for subcommand in command.get_subcommands_mut() {
        roff.control("SS", [format!("sudoku {}", subcommand.get_name()).as_str()]);
        verbatim(&mut roff, &subcommand.clone().term_width(72).render_help().to_string());
    }
    roff.control("SH", ["THE LANGUAGE"]);
    for topic in &catalog().topics {
        roff.control("SS", [topic.title]);
        for entry in &topic.signatures {
            roff.control("TP", []).text([bold(entry.usage())]).text([roman(entry.description())]);
        }
    }
    roff.control("SH", ["ENVIRONMENT"]);
    for (name, meaning) in [
        ("NO_COLOR", "Turns colour off."),
        ("SUDOKU_HISTORY", "The file for the prompt's history; empty for none."),
        ("SUDOKU_PORTABLE", "Turns the vector instructions off."),
    ] {
        roff.control("TP", []).text([bold(name)]).text([roman(meaning)]);
    }
    roff.control("SH", ["EXAMPLES"]);
    verbatim(&mut roff, include_str!("examples.txt").trim_start_matches("Examples:\n"));
    roff.to_writer(&mut page)?;
    unless_closed(io::stdout().write_all(&page)).map(|()| Status::DONE)
}

fn verbatim(roff: &mut Roff, text: &str) {
    roff.control("nf", []);
    for line in text.lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []);
}
