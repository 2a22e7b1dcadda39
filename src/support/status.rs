use std::process::ExitCode;

/// How a run ended. A greater status is a worse one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Status(u8);

impl Status {
    pub(crate) const DONE: Status = Status(0);
    pub(crate) const FAILED: Status = Status(1);
    pub(crate) const ERROR: Status = Status(2);
    pub(crate) const INTERRUPTED: Status = Status(130);
    /// As for a program that SIGPIPE has ended.
    pub(crate) const CUT_OFF: Status = Status(141);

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

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status.0)
    }
}
