//! A run whose transcript is kept, as a golden file holds it.

use std::io::{self, Write};

use super::{Runner, Script, Transcript};
use crate::interpreter::session::{Context, Policy};
use crate::interpreter::syntax::Diagnostic;
use crate::support::budget::Budget;
use crate::support::files::Naming;
use crate::support::status::Status;

/// A script that prints for ever is stopped here, before it has filled the memory.
const TRANSCRIPT_BYTES: usize = 64 << 20;

pub struct Captured {
    pub status: Status,
    pub transcript: Vec<u8>,
    pub last_error: Option<Diagnostic>,
}

/// Runs a script on a fresh grid, with seed 0, no arguments and no input.
pub fn capture(script: Script, policy: Policy, budget: &Budget) -> io::Result<Captured> {
    capture_with(Context::repeatable(), script, policy, budget)
}

/// The same in any context. Errors name files from the script's own folder.
pub fn capture_with(
    mut context: Context,
    script: Script,
    policy: Policy,
    budget: &Budget,
) -> io::Result<Captured> {
    context.naming = Naming::RelativeTo(script.origin.folder.clone());
    let mut transcript = Vec::new();
    let mut runner =
        Runner::new(context, policy, Transcript::merged(Capped(&mut transcript)), budget.clone());
    let (status, last_error) =
        (runner.run_script(script)?.status(), runner.transcript.last_error.take());
    drop(runner);
    Ok(Captured { status, transcript, last_error })
}

struct Capped<'a>(&'a mut Vec<u8>);

impl Write for Capped<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > TRANSCRIPT_BYTES {
            let limit = TRANSCRIPT_BYTES >> 20;
            return Err(io::Error::other(format!(
                "its transcript is past the limit of {limit} MiB"
            )));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
