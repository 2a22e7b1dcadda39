//! A call with no subcommand: a script, `-c`, a pipe or the prompt.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{self, Path};

use clap::CommandFactory;

use super::arguments::{Cli, RunOptions};
use super::console::Console;
use crate::eval::Context;
use crate::files::{self, Input, Naming};
use crate::lang::table;
use crate::script::{Runner, Script};
use crate::session::{Ending, Policy, Session};
use crate::status::Status;
use crate::wording::{nearest, quote};

pub fn run(options: RunOptions, console: &Console) -> io::Result<Status> {
    let mut words = options.words.iter();
    let file = if options.text.is_none() { words.next() } else { None };
    let has_script = file.is_some() || options.text.is_some();
    let at_terminal = io::stdin().is_terminal() && !options.parse_only;
    let will_prompt = at_terminal && (options.interactive || !has_script);

    let arguments = words.map(|word| word.to_string_lossy().into_owned()).collect();
    let policy = Policy { keep_going: options.keep_going, echo: options.echo };
    let session = Session::new(Context { arguments, ..Context::default() }, policy);
    let budget = if will_prompt { console.patient_budget() } else { console.budget() };
    let mut runner = Runner::new(session, console.transcript(), budget);
    runner.transcript.json = options.json;
    runner.timeout = options.timeout;
    runner.parse_only = options.parse_only;

    let ending = match (&options.text, file) {
        (Some(text), _) => runner.run_script(Script::from_text("<command>", text))?,
        (None, Some(file)) => run_file(file, &mut runner)?,
        (None, None) => Ending::Finished(Status::DONE),
    };
    let status = if matches!(ending, Ending::Quit(_)) || (has_script && !options.interactive) {
        ending.status()
    } else {
        run_standard_input(&mut runner)?.max(ending.status())
    };
    runner.transcript.flush().map(|()| status)
}

/// A file that cannot be read ends the run even with `-i`, as there is nothing to look into.
fn run_file(file: &OsStr, runner: &mut Runner<'_>) -> io::Result<Ending> {
    let name = file.to_string_lossy();
    if !name.contains(|character| character == '.' || path::is_separator(character)) {
        runner.transcript.complain(&not_a_file(&name))?;
        return Ok(Ending::Quit(Status::ERROR));
    }
    match Script::from_file(
        Path::new(file),
        &Naming::AsGiven,
        &runner.budget.limited_to(runner.timeout),
    ) {
        Ok(script) => runner.run_script(script),
        Err(error) => runner.unreadable(&name, &error).map(Ending::Quit),
    }
}

fn run_standard_input(runner: &mut Runner<'_>) -> io::Result<Status> {
    const NAME: &str = "<stdin>";
    runner.transcript.flush()?;
    match Input::stdin(&runner.budget).and_then(files::decoded) {
        Ok(input) => runner.run_stream(NAME, input),
        Err(error) => runner.unreadable(NAME, &error),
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
    } else if let Some(spec) = table::find(word) {
        format!("statements are run with -c: `sudoku -c '{}'`", spec.usage())
    } else if let Some(meant) = nearest(word, subcommands()) {
        format!("did you mean `{meant}`?")
    } else {
        "`sudoku --help` lists them".to_owned()
    };
    format!("unknown subcommand {}; {advice}", quote(word))
}
