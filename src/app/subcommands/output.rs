//! Where a subcommand's output goes: standard output, a file, or the pages of a booklet.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use same_file::Handle;

use crate::app::batch::Destination;
use crate::app::console::Console;
use crate::formats::pages::{Booklet, Medium};
use crate::interpreter::session::{Reply, Sink, for_print};
use crate::support::budget::{Budget, GaveUp};
use crate::support::choice::Choice;
use crate::support::files::{Packer, Replacement, resolved, unless_closed};
use crate::support::status::Status;
use crate::support::wording::cause;

/// A portion's output is often longer, and then is not copied to memory that the threads share.
const BUFFER: usize = 1 << 14;

pub struct Output<'a> {
    pub file: Option<&'a Path>,
    pub console: &'a Console,
    pub booklet: Option<Booklet>,
    /// For finding the level and answer of each of its puzzles.
    pub timeout: Duration,
    /// Whether the output of a run that ends early cannot be had again, and is kept too.
    pub keeps_partial: bool,
}

impl Output<'_> {
    /// Runs `work` with standard output, or with a file that is replaced only if the run goes well.
    pub fn write(
        &self,
        work: impl FnOnce(&Budget, &mut Destination<'_>) -> io::Result<Status>,
    ) -> io::Result<Status> {
        let (console, budget) = (self.console, self.console.signals.budget());
        let errors = console.surface(&io::stderr());
        let work = |mut to: Destination<'_>| {
            let status = work(&budget, &mut to)?;
            self.print(status, &budget, to)
        };
        let Some(path) = self.file.filter(|path| *path != Path::new("-")) else {
            let is_terminal = io::stdout().is_terminal();
            let medium = self.booklet.as_ref().map(|own| own.medium);
            if is_terminal
                && let Some(name) = medium.filter(|&own| own != Medium::Svg).map(Medium::name)
            {
                let kind = name.to_uppercase();
                return console.refuse(&format!(
                    "a {kind} cannot be shown in a terminal; add `-o FILE.{name}`"
                ));
            }
            let answers = &mut BufWriter::with_capacity(BUFFER, io::stdout());
            let status = work(Destination { is_terminal, ..Destination::new(answers, errors) })?;
            return unless_closed(answers.flush()).map(|()| status);
        };
        let has_old_contents = path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        let written = Replacement::begin(path).and_then(|replacement| {
            if matches!(replacement, Replacement::Staged { .. }) {
                console.signals.ignore_repeats();
            }
            let mut answers = BufWriter::with_capacity(BUFFER, Packer::new(path, replacement));
            let status = work(Destination::new(&mut answers, errors))?;
            unless_closed(answers.flush())?;
            let packer = answers.into_parts().0;
            let (is_empty, replacement) = (packer.is_empty, packer.finish()?);
            let is_empty = is_empty && matches!(replacement, Replacement::Staged { .. });
            let is_partial = status == Status::INTERRUPTED && !self.keeps_partial;
            if status < Status::ERROR || !(has_old_contents || is_partial || is_empty) {
                return replacement.commit().map(|()| status);
            }
            let keeps = self.keeps_partial && !is_empty;
            let kept = if keeps { replacement.keep_beside()? } else { None };
            let aside = kept.map(|kept| format!("; what was made is in {}", kept.display()));
            let message =
                format!("{} is left as it was{}", path.display(), aside.unwrap_or_default());
            // After a hang-up there is no terminal to tell.
            let _ = console.refuse(&message);
            Ok(status)
        });
        written.or_else(|error| console.cannot_write(&path.display().to_string(), &error))
    }

    /// Refuses a file that cannot be written, or that is the other output too.
    pub fn check_beside(&self, other: &Output<'_>) -> Result<(), String> {
        let path = self.file.unwrap_or(Path::new("-"));
        let (name, other) = (path.display(), other.file.unwrap_or(Path::new("-")));
        let is_standard_output = |own: Handle| Handle::stdout().is_ok_and(|stream| stream == own);
        let is_same = match other == Path::new("-") {
            true => {
                path == other
                    || (path.is_file() && Handle::from_path(path).is_ok_and(is_standard_output))
            }
            false => resolved(path) == resolved(other),
        };
        if is_same {
            return Err(format!("{name} cannot take both outputs"));
        }
        // Opening a pipe just to try it would end what its reader reads.
        if path != Path::new("-") && (path.is_file() || path.is_dir() || !path.exists()) {
            Replacement::begin(path)
                .map_err(|error| format!("cannot write {name}: {}", cause(&error)))?;
        }
        Ok(())
    }

    /// Lays out the boards that the run has kept, if they are for a booklet.
    fn print(&self, status: Status, budget: &Budget, to: Destination<'_>) -> io::Result<Status> {
        let is_interrupted = status == Status::INTERRUPTED;
        let is_wanted = !to.games.is_empty() && (self.keeps_partial || !is_interrupted);
        let Some(booklet) = self.booklet.as_ref().filter(|_| is_wanted) else { return Ok(status) };
        // A signal has ended the making. Another ends this too.
        if is_interrupted {
            self.console.signals.resume();
        }
        if let Err(cause) = booklet.check(to.games.len()) {
            return self.console.refuse(&cause);
        }
        let mut puzzles = Vec::new();
        for (number, game) in (booklet.first_number..).zip(to.games) {
            let budget = budget.limited_to(Some(self.timeout));
            let (puzzle, warning) = match for_print(game, booklet, &budget) {
                Ok(assessed) => assessed,
                Err(GaveUp::Interrupted) => return Ok(Status::INTERRUPTED),
                Err(reason) => return self.console.refuse(&format!("puzzle {number}: {reason}")),
            };
            if let Some(warning) = warning {
                self.console
                    .transcript()
                    .reply(Reply::Warning(&format!("puzzle {number} {warning}")))?;
            }
            puzzles.push(puzzle);
        }
        match booklet.print(&puzzles) {
            Ok(bytes) => unless_closed(to.answers.write_all(&bytes)).map(|()| status),
            Err(cause) => self.console.refuse(&cause),
        }
    }
}
