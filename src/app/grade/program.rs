//! One run of the program that is being graded.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::children::Family;
use crate::support::budget::Budget;
use crate::support::wording::cause;

/// The word that stands for the file of cases.
const FILE: &str = "{}";
/// Standard error is the student's own, and may be full of notes.
const ERROR_BYTES: usize = 32 << 20;
/// How long a wait goes on before the clock and the signals are looked at again.
const MOMENT: Duration = Duration::from_millis(2);

/// A command and its arguments. There is at least one word.
pub struct Program<'a>(pub &'a [OsString]);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Program<'_> {
    pub fn takes_file(&self) -> bool {
        self.0.iter().any(|word| word.to_str().is_some_and(|word| word.contains(FILE)))
    }

    /// Runs it until it ends, `limit` has passed, or it has printed more than `output_bytes`.
    pub fn run(
        &self,
        cases: &Path,
        limit: Duration,
        output_bytes: usize,
        budget: &Budget,
    ) -> io::Result<Run> {
        let (mut family, start) = (self.start(cases)?, Instant::now());
        let (sender, pieces) = mpsc::sync_channel(16);
        forward(family.leader.stdout.take(), 0, sender.clone())?;
        forward(family.leader.stderr.take(), 1, sender)?;

        let mut streams = [Vec::new(), Vec::new()];
        let is_flood = |[output, errors]: &[Vec<u8>; 2]| {
            output.len() > output_bytes || errors.len() > ERROR_BYTES
        };
        let mut ending = loop {
            budget.check()?;
            match pieces.recv_timeout(MOMENT) {
                Ok((stream, piece)) => streams[stream].extend(piece),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(MOMENT / 8),
            }
            if is_flood(&streams) {
                break Ending::Flooded;
            } else if let Some(status) = family.leader.try_wait()? {
                break Ending::Exited(status);
            } else if start.elapsed() > limit {
                break Ending::TimedOut(limit);
            }
        };
        drop(family);
        // The pipes end now, unless a process that could not be stopped holds them.
        let deadline = Instant::now() + Duration::from_secs(2);
        while ending != Ending::Flooded
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok((stream, piece)) = pieces.recv_timeout(left)
        {
            streams[stream].extend(piece);
            ending = if is_flood(&streams) { Ending::Flooded } else { ending };
        }
        let [output, errors] = streams;
        Ok(Run { ending, output, errors })
    }

    fn start(&self, cases: &Path) -> io::Result<Family> {
        let mut command = Command::new(&self.0[0]);
        command.args(self.0[1..].iter().map(|word| match word.to_str() {
            Some(text) => text.replace(FILE, &cases.to_string_lossy()).into(),
            None => word.clone(),
        }));
        let input = if self.takes_file() { Stdio::null() } else { File::open(cases)?.into() };
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        Family::start(&mut command).map_err(|error| io::Error::other(self.cannot_start(&error)))
    }

    fn cannot_start(&self, error: &io::Error) -> String {
        let (path, name) = (Path::new(&self.0[0]), self.0[0].display().to_string());
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        let is_bare = path.components().count() == 1;
        let advice = match path.extension().and_then(|extension| extension.to_str()) {
            _ if !path.exists() && name.contains(' ') => {
                "; no shell splits the command, so leave out the quotes around it".to_owned()
            }
            Some("py") => format!("; try `python3 {name}`"),
            Some("java" | "class") => {
                let class = path.file_stem().unwrap_or_default().display();
                format!("; compile it with `javac`, and try `java {class}`")
            }
            _ if !path.is_file() => String::new(),
            _ if is_bare => format!("; for the file in this folder, write `./{name}`"),
            _ if is_missing => "; the file is there, so look at its `#!` line".to_owned(),
            _ => "; make it executable, or name the program that runs it first".to_owned(),
        };
        let cause = if is_missing && is_bare { "no such program".to_owned() } else { cause(error) };
        format!("cannot start {name}: {cause}{advice}")
    }
}

/// Sends what comes from a pipe, with the number of its stream, for as long as anyone listens.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    sender: SyncSender<(usize, Vec<u8>)>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let mut buffer = vec![0; 1 << 16];
    let forwarding = move || {
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {
            // A program that writes a few bytes at a time is slowed by waking a reader for each.
            thread::sleep(MOMENT / 16);
        }
    };
    thread::Builder::new().spawn(forwarding).map(drop)
}
