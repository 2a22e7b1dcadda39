//! Where a subcommand's output goes: standard output, a file, or the pages of a booklet.

use std::io::{self, BufWriter, IsTerminal};
use std::path::Path;
use std::time::Duration;

use super::console::Console;
use crate::app::batch::Streams;
use crate::formats::pages::{Booklet, Medium};
use crate::formats::text::read_plain;
use crate::interpreter::session::{Reply, Sink};
use crate::puzzle::grid::Game;
use crate::support::budget::{Budget, GaveUp};
use crate::support::files::Replacement;
use crate::support::status::Status;
use crate::support::wording::cause;

const BUFFER: usize = 1 << 16;

pub struct Output<'a> {
    pub file: Option<&'a Path>,
    pub console: &'a Console,
    /// Whether the output of a run that ends early cannot be had again, and is kept too.
    pub keeps_partial: bool,
}

impl Output<'_> {
    /// Runs `work` with standard output, or with a file that is replaced only if the run goes well.
    pub fn write(
        &self,
        work: impl FnOnce(Streams<'_>) -> io::Result<Status>,
    ) -> io::Result<Status> {
        let console = self.console;
        let (errors, errors_surface) = (&mut io::stderr(), console.surface(&io::stderr()));
        let Some(path) = self.file.filter(|path| *path != Path::new("-")) else {
            let answers = &mut BufWriter::with_capacity(BUFFER, io::stdout());
            return work(Streams {
                answers,
                answers_are_shown: io::stdout().is_terminal(),
                errors,
                errors_surface,
            });
        };
        let has_old_contents = path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        let written = Replacement::begin(path).and_then(|replacement| {
            let mut answers = BufWriter::with_capacity(BUFFER, replacement);
            let status = work(Streams {
                answers: &mut answers,
                answers_are_shown: false,
                errors,
                errors_surface,
            })?;
            let (replacement, name) = (answers.into_inner()?, path.display());
            let is_partial = status == Status::INTERRUPTED && !self.keeps_partial;
            if status < Status::ERROR || !(has_old_contents || is_partial || replacement.is_empty())
            {
                return replacement.commit().map(|()| status);
            }
            let kept = if self.keeps_partial && !replacement.is_empty() {
                replacement.keep_beside()?
            } else {
                None
            };
            let aside = kept
                .map(|kept| format!("; what was made is in {}", kept.display()))
                .unwrap_or_default();
            console
                .transcript()
                .complain(&format!("{name} is left as it was{aside}"))
                .map(|()| status)
        });
        written.or_else(|error| {
            console.refuse(&format!("cannot write {}: {}", path.display(), cause(&error)))
        })
    }

    /// Runs `work`, which writes a board on each line in letters, and prints those boards.
    pub fn print(
        &self,
        booklet: &Booklet,
        timeout: Duration,
        work: impl FnOnce(Streams<'_>) -> io::Result<Status>,
    ) -> io::Result<Status> {
        if booklet.medium == Medium::Pdf && self.file.is_none() && io::stdout().is_terminal() {
            return self.console.refuse("a PDF cannot be shown in a terminal; add `-o FILE.pdf`");
        }
        self.write(|streams| {
            let mut lines = Vec::new();
            let status = work(Streams {
                answers: &mut lines,
                answers_are_shown: false,
                errors: streams.errors,
                ..streams
            })?;
            if lines.is_empty() || (status == Status::INTERRUPTED && !self.keeps_partial) {
                return Ok(status);
            }
            // Ctrl-C has ended the making. A second one ends this too.
            let budget = if status == Status::INTERRUPTED {
                Budget::default()
            } else {
                self.console.same_budget()
            };
            let mut puzzles = Vec::new();
            for (number, grid) in (1..).zip(
                String::from_utf8_lossy(&lines).lines().filter_map(|line| read_plain(line).ok()),
            ) {
                let (puzzle, warning) = match crate::interpreter::session::for_print(
                    Game::start(grid),
                    &budget.limited_to(Some(timeout)),
                ) {
                    Ok(assessed) => assessed,
                    Err(GaveUp::Interrupted) => return Ok(Status::INTERRUPTED),
                    Err(reason) => {
                        return self.console.refuse(&format!("puzzle {number}: {reason}"));
                    }
                };
                warning
                    .map(|warning| {
                        self.console
                            .transcript()
                            .reply(Reply::Warning(&format!("puzzle {number} {warning}")))
                    })
                    .transpose()?;
                puzzles.push(puzzle);
            }
            match booklet.print(&puzzles) {
                Ok(bytes) => streams
                    .answers
                    .write_all(&bytes)
                    .and_then(|()| streams.answers.flush())
                    .map(|()| status),
                Err(cause) => self.console.refuse(&cause),
            }
        })
    }
}
