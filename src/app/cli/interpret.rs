//! A call with no subcommand: a script, `-c`, a puzzle, a pipe or the prompt.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{self, Path};

use clap::CommandFactory;

use super::arguments::{Cli, RunOptions};
use crate::app::batch;
use crate::app::console::Console;
use crate::app::repl::Repl;
use crate::interpreter::commands::catalog;
use crate::interpreter::eval::Ending;
use crate::interpreter::script::{Runner, Script};
use crate::interpreter::session::{Context, Policy, is_puzzle_file};
use crate::interpreter::syntax::{Usage, as_word};
use crate::support::files::Naming;
use crate::support::status::Status;
use crate::support::wording::{nearest, quote};

/// What the command line asks to run first.
enum Start {
    Nothing,
    Script(Script),
    /// Statements that show a puzzle, after which a user wants the prompt.
    Puzzle(Script),
    /// It has been reported.
    Error(Status),
}

pub fn run(options: RunOptions, console: &Console) -> io::Result<Status> {
    let mut words = options.words.iter();
    let file = if options.text.is_none() { words.next() } else { None };
    let arguments = words.map(|word| word.to_string_lossy().into_owned()).collect();
    let (keep_going, echo) = (options.keep_going, options.echo);
    let notation = options.naming.0.notation.unwrap_or_default();
    let policy = Policy { keep_going, echo, notation, ..Policy::default() };
    let context = Context { arguments, ..Context::default() };
    let mut runner =
        Runner::new(context, policy, console.script_transcript(), console.signals.budget());
    runner.transcript.json = options.json;
    runner.timeout = options.timeout;
    runner.usage = options.parse_only.then(Usage::default);

    let start = match (&options.text, file) {
        (Some(text), _) => Start::Script(Script::from_text("<command>", text)),
        (None, Some(file)) => start_with(file, &mut runner)?,
        (None, None) => Start::Nothing,
    };
    let at_terminal = io::stdin().is_terminal() && !options.parse_only;
    let (script, reads_on) = match start {
        Start::Nothing => (None, true),
        Start::Script(script) => (Some(script), options.interactive),
        Start::Puzzle(script) => {
            (Some(script), options.interactive || (at_terminal && io::stdout().is_terminal()))
        }
        Start::Error(status) => return runner.transcript.flush().map(|()| status),
    };
    if reads_on && at_terminal {
        let color = console.surface(&io::stderr()).color;
        return Repl::new(runner, &console.signals, color)?.run(script);
    }
    let ending =
        script.map_or(Ok(Ending::Finished(Status::DONE)), |script| runner.run_script(script))?;
    let mut status = ending.status();
    if reads_on && !matches!(ending, Ending::Quit(_)) {
        status = status.max(runner.run_standard_input()?).max(runner.end_output()?);
    }
    // A statement that could not be read may have been the one to set a variable.
    if status.success() {
        runner.warn_of_usage()?;
    }
    runner.transcript.flush().map(|()| status)
}

fn start_with(file: &OsStr, runner: &mut Runner<'_>) -> io::Result<Start> {
    let (name, path) = (file.to_string_lossy(), Path::new(file));
    let showing = |command: &str| {
        let text = format!("{command} {}; print", as_word(&name));
        Start::Puzzle(Script::from_text("<command>", &text))
    };
    if matches!(batch::Origin::named(file), batch::Origin::Typed(_)) {
        return Ok(showing("load"));
    }
    if !name.contains(|character| character == '.' || path::is_separator(character)) {
        runner.transcript.complain(&not_a_file(&name))?;
        return Ok(Start::Error(Status::ERROR));
    }
    let budget = runner.budget.limited_to(runner.timeout);
    if is_puzzle_file(path, catalog(), &budget) {
        return Ok(showing("open"));
    }
    match Script::from_file(path, &Naming::AsGiven, &budget) {
        Ok(script) => Ok(Start::Script(script)),
        Err(error) => runner.unreadable(&name, &error).map(Start::Error),
    }
}

fn not_a_file(word: &str) -> String {
    let command = Cli::command();
    let subcommands = || command.get_subcommands().map(clap::Command::get_name);
    if subcommands().any(|name| name == word) {
        return format!("a subcommand comes first, and its options after it: `sudoku {word} …`");
    }
    let advice = if Path::new(word).is_file() {
        format!("to run the file, write {}", quote(&format!("./{word}")))
    } else if let Some(command) = catalog().find(word) {
        format!("statements are run with -c: `sudoku -c '{}'`", command.usage())
    } else if let Some(meant) = nearest(word, subcommands()) {
        format!("did you mean `{meant}`?")
    } else {
        "`sudoku --help` lists them".to_owned()
    };
    format!("unknown subcommand {}; {advice}", quote(word))
}
