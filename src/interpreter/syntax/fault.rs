use std::io;
use std::sync::Arc;

use super::{Site, Source, Span};
use crate::support::budget::GaveUp;
use crate::support::status::Status;
use crate::support::wording::cause;

/// Decides a failure's exit status, and who may go on after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Error,
    /// A likely mistake, which stops nothing.
    Warning,
    Assertion,
    /// A value grew past its limit.
    Size,
    /// Calls went too deep.
    Recursion,
    GaveUp(GaveUp),
}

impl FaultKind {
    pub fn status(self) -> Status {
        match self {
            FaultKind::Warning => Status::DONE,
            FaultKind::Assertion => Status::FAILED,
            FaultKind::GaveUp(GaveUp::Interrupted) => Status::INTERRUPTED,
            _ => Status::ERROR,
        }
    }
}

/// Something wrong, at a span of whichever source is being read or run.
/// It is boxed so that results stay small on the paths that succeed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: FaultKind,
    span: Option<Span>,
    message: String,
    help: Option<String>,
}

impl Fault {
    pub fn new(span: Span, message: impl ToString) -> Fault {
        Fault::of_call(message).or_at(span)
    }

    /// The fault of a whole statement or call, whose caller knows where that is.
    pub fn of_call(message: impl ToString) -> Fault {
        let message = message.to_string();
        Fault(Box::new(Details { kind: FaultKind::Error, span: None, message, help: None }))
    }

    /// Gives it this place, unless it has one.
    pub fn or_at(mut self, span: Span) -> Fault {
        self.0.span.get_or_insert(span);
        self
    }

    /// `verb` is what could not be done to the file, such as `read`.
    pub fn io(span: Span, verb: &str, file: &str, error: &io::Error) -> Fault {
        const LONGEST_NAME: usize = 200;
        let file = &file[..file.floor_char_boundary(LONGEST_NAME)];
        match GaveUp::behind(error) {
            Some(reason) => Fault::from(reason).or_at(span),
            None => Fault::new(span, format!("cannot {verb} {file}: {}", cause(error))),
        }
    }

    pub fn span(&self) -> Span {
        self.0.span.unwrap_or_default()
    }

    pub fn kind(&self) -> FaultKind {
        self.0.kind
    }

    pub fn of_kind(mut self, kind: FaultKind) -> Fault {
        self.0.kind = kind;
        self
    }

    pub fn help(self, help: impl Into<String>) -> Fault {
        self.help_if(Some(help))
    }

    /// Replaces the help, if there is a better one.
    pub fn help_if(mut self, help: Option<impl Into<String>>) -> Fault {
        self.0.help = help.map(Into::into).or(self.0.help.take());
        self
    }

    pub fn within(self, source: &Arc<Source>) -> Diagnostic {
        let Details { kind, span, message, help } = *self.0;
        let site = Site { source: Arc::clone(source), span: span.unwrap_or_default() };
        Diagnostic { kind, site, message, help, callers: Vec::new() }
    }
}

impl From<GaveUp> for Fault {
    fn from(reason: GaveUp) -> Fault {
        Fault::of_call(reason).of_kind(FaultKind::GaveUp(reason))
    }
}

/// A fault with all that is needed to show it.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub kind: FaultKind,
    pub site: Site,
    pub message: String,
    pub help: Option<String>,
    /// Some of the calls that led here, innermost first.
    pub callers: Vec<Site>,
}
