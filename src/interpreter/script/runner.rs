use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::load::as_text;
use super::prepare::check;
use super::{Script, Transcript};
use crate::interpreter::commands::catalog;
use crate::interpreter::eval::{Ending, execute};
use crate::interpreter::session::{Context, Policy, Reply, Session, Sink};
use crate::interpreter::syntax::ast::{Block, StatementKind};
use crate::interpreter::syntax::{
    Diagnostic, Entry, Extent, Origin, Reader, Usage, limits, read_again,
};
use crate::support::budget::{Budget, GaveUp};
use crate::support::status::Status;
use crate::support::wording::cause;

/// A session and its transcript. Every `io::Error` here is the transcript's own.
pub struct Runner<'a> {
    pub session: Session,
    pub transcript: Transcript<'a>,
    pub budget: Budget,
    /// For a whole script, or for each statement of a stream.
    pub timeout: Option<Duration>,
    /// With this, statements are only checked.
    pub usage: Option<Usage>,
}

impl<'a> Runner<'a> {
    pub fn new(
        context: Context,
        policy: Policy,
        transcript: Transcript<'a>,
        budget: Budget,
    ) -> Runner<'a> {
        let session = Session::new(catalog(), context, policy);
        Runner { session, transcript, budget, timeout: None, usage: None }
    }

    /// Checks the whole script, and then runs it.
    pub fn run_script(&mut self, script: Script) -> io::Result<Ending> {
        let budget = self.budget.limited_to(self.timeout);
        let entry = script.parse(&mut self.session.names);
        let ending = self.run_within(entry, Extent::File, &budget)?;
        let status = self.end_output()?;
        Ok(if status.success() { ending } else { Ending::Failed(status.max(ending.status())) })
    }

    /// Writes the file of `output`, if there is one, as a script ends.
    pub fn end_output(&mut self) -> io::Result<Status> {
        match self.session.end_output() {
            Ok(None) => Ok(Status::DONE),
            Ok(Some(text)) => self.transcript.reply(Reply::Warning(&text)).map(|()| Status::DONE),
            Err(fault) => self.transcript.complain(&fault.to_string()).map(|()| Status::ERROR),
        }
    }

    /// Answers each statement as it arrives.
    pub fn run_standard_input(&mut self) -> io::Result<Status> {
        const NAME: &str = "<stdin>";
        let (mut worst, origin) = (Status::DONE, Origin::named(NAME));
        let mut reader = Reader::new(Arc::clone(&origin));
        let (lines, mut expected) = (self.session.context.standard_input.clone(), 1);
        loop {
            if !lines.has_line_ready() {
                self.transcript.flush()?;
            }
            let names = &mut self.session.names;
            let (entries, at_end) = match lines.next_line(limits::SCRIPT_BYTES, &self.budget) {
                Ok(Some((line, number))) => {
                    // The script may have read some lines itself.
                    reader.pass_over(
                        number.saturating_sub(std::mem::replace(&mut expected, number + 1)),
                    );
                    match as_text(&line, &origin, number) {
                        Ok(text) => (reader.read_lines(text, names), false),
                        Err(error) => (reader.skip_line(*error).into_iter().collect(), false),
                    }
                }
                Ok(None) => (vec![reader.finish(names)], true),
                Err(error) => return self.unreadable(NAME, &error),
            };
            for entry in entries.into_iter().filter(|entry| !entry.is_empty()) {
                let ending =
                    self.run_within(entry, Extent::Stream, &self.budget.limited_to(self.timeout))?;
                worst = ending.status().max(worst);
                let quits = matches!(ending, Ending::Quit(_));
                self.transcript.statement_done(quits || ending.status().success())?;
                let goes_on = matches!(ending, Ending::Finished(_))
                    || self.session.policy.keep_going
                    || self.usage.is_some();
                if quits || worst == Status::INTERRUPTED || !goes_on {
                    return Ok(worst);
                }
            }
            if at_end {
                break;
            }
        }
        Ok(worst)
    }

    /// Reports that a script could not be read.
    pub fn unreadable(&mut self, name: &str, error: &io::Error) -> io::Result<Status> {
        self.session.set_output_incomplete(true);
        if GaveUp::behind(error) == Some(GaveUp::Interrupted) {
            return Ok(Status::INTERRUPTED);
        }
        self.transcript.complain(&format!("cannot read {name}: {}", cause(error)))?;
        Ok(Status::ERROR)
    }

    fn run_within(&mut self, entry: Entry, extent: Extent, budget: &Budget) -> io::Result<Ending> {
        match self.prepare(entry, extent, budget)? {
            Ok(_) if self.usage.is_some() => Ok(Ending::Finished(Status::DONE)),
            Ok(statements) => self.run_statements(statements, budget),
            Err(status) => Ok(Ending::Failed(status)),
        }
    }

    /// The errors and warnings of what has been typed so far.
    pub fn check_typed(&mut self, entry: Entry) -> Vec<Diagnostic> {
        check(entry, Extent::Typing, None, &mut self.session, &self.budget.limited_to(self.timeout))
            .errors
    }

    /// Shows the likely mistakes of all that was only checked.
    pub fn warn_of_usage(&mut self) -> io::Result<()> {
        let warnings = self.usage.take().map(Usage::warnings).unwrap_or_default();
        warnings.iter().try_for_each(|warning| self.transcript.error(warning))
    }

    /// The entry's statements, ready to run; or, once its errors are shown, their status.
    pub fn prepare(
        &mut self,
        entry: Entry,
        extent: Extent,
        budget: &Budget,
    ) -> io::Result<Result<Block, Status>> {
        let checked = check(entry, extent, self.usage.as_mut(), &mut self.session, budget);
        if checked.errors.is_empty() {
            return Ok(Ok(checked.install(&mut self.session)));
        }
        let errors = checked.errors;
        self.session.set_output_incomplete(true);
        for error in errors.iter().take(limits::ERRORS_SHOWN) {
            self.transcript.error(error)?;
        }
        Ok(Err(errors.iter().map(|error| error.kind.status()).fold(Status::ERROR, Status::max)))
    }

    fn run_statements(&mut self, statements: Block, budget: &Budget) -> io::Result<Ending> {
        let mut worst = Status::DONE;
        let mut to_come = VecDeque::from(statements);
        while let Some(statement) = to_come.pop_front() {
            // Each of those that it stands for fails, and is rolled back, by itself.
            if let StatementKind::Deferred(count) = statement.kind {
                let statements = read_again(&statement.site, count, &mut self.session.names);
                statements.into_iter().rev().for_each(|own| to_come.push_front(own));
                continue;
            }
            let ending = execute(&statement, &mut self.session, budget, &mut self.transcript)?;
            worst = worst.max(ending.status());
            match ending {
                Ending::Finished(_) => {}
                Ending::Failed(_) if self.session.policy.keep_going => {}
                Ending::Failed(_) => return Ok(Ending::Failed(worst)),
                Ending::GaveUp(_) => return Ok(Ending::GaveUp(worst)),
                Ending::Quit(_) => return Ok(Ending::Quit(worst)),
            }
        }
        Ok(Ending::Finished(worst))
    }
}
