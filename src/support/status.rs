use std::error::Error;
use std::process::ExitCode;
use std::{fmt, io};

/// How a run ended. A greater status is a worse one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Status(u8);

impl Status {
    pub(crate) const DONE: Status = Status(0);
    pub(crate) const FAILED: Status = Status(1);
    pub(crate) const ERROR: Status = Status(2);
    pub(crate) const INTERRUPTED: Status = Status(130);

    pub(crate) const fn with_code(code: u8) -> Status {
        Status(code)
    }

    /// The exit status: 0 done, 1 a failed `assert`, 2 an error, or what `quit` was given.
    pub const fn code(self) -> u8 {
        self.0
    }

    /// Whether the exit status is 0.
    pub const fn success(self) -> bool {
        self.0 == 0
    }
}

/// The status of a run so far, inside the error of a pipe that has closed on it.
#[derive(Debug)]
struct SoFar(Status);

impl fmt::Display for SoFar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the output was closed, at status {}", self.0.0)
    }
}

impl Error for SoFar {}

impl Status {
    /// The status to end with, if the error only says that the reader has seen enough.
    pub(crate) fn after_closed_pipe(error: &io::Error) -> Option<Status> {
        let so_far = error.get_ref().and_then(|inner| inner.downcast_ref::<SoFar>());
        (error.kind() == io::ErrorKind::BrokenPipe)
            .then(|| so_far.map_or(Status::DONE, |so_far| so_far.0))
    }

    /// The same error of the output, which now remembers this status: a closed pipe must not
    /// turn a failure into a success.
    pub(crate) fn kept_in(self, error: io::Error) -> io::Error {
        match Status::after_closed_pipe(&error) {
            Some(earlier) => io::Error::new(io::ErrorKind::BrokenPipe, SoFar(self.max(earlier))),
            None => error,
        }
    }

    /// This status, once the last of the output has been written.
    pub(crate) fn after(self, written: io::Result<()>) -> io::Result<Status> {
        written.map(|()| self).map_err(|error| self.kept_in(error))
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status.0)
    }
}
