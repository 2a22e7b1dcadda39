//! Arguments to a call; the outcome to an exit status.

mod arguments;
mod console;
mod interpret;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::golden::Suite;
use crate::status::Status;
use crate::wording::cause;
use arguments::{Cli, Subcommand};
use console::Console;

/// The whole of the `sudoku` program.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let console = Console::new(cli.color);
    match dispatch(cli, &console) {
        Ok(status) => status.into(),
        // Whoever was reading has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If this cannot be written either, the status must do.
            let _ = console
                .transcript()
                .complain(&format!("cannot write the output: {}", cause(&error)));
            Status::ERROR.into()
        }
    }
}

fn dispatch(cli: Cli, console: &Console) -> io::Result<Status> {
    match cli.subcommand {
        None => interpret::run(cli.run, console),
        Some(Subcommand::Test(test)) => {
            let suite = Suite {
                paths: test.paths,
                update: test.update,
                junit: test.junit,
                timeout: test.timeout,
            };
            let mut transcript = console.transcript();
            let status = suite.run(&console.budget(), &mut transcript)?;
            transcript.flush().map(|()| status)
        }
    }
}
