//! `save`, and `print --to`.

use std::io;
use std::path::Path;

use super::execute::Stop;
use super::opening::has_statements;
use super::{Invocation, Reply, Run};
use crate::formats::Target;
use crate::formats::pages::{Booklet, Medium, Paper};
use crate::formats::text::{Alphabet, Board, BoardReader, Format, ReadOptions, Style};
use crate::interpreter::syntax::Fault;
use crate::support::budget::Budget;
use crate::support::choice::Choice;
use crate::support::files::{self, Input};
use crate::support::wording::list;

/// What a file that is about to be written holds now.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Nothing,
    Script,
    /// `as_lines` if one more board on a line of its own would fit in.
    Boards {
        several: bool,
        as_lines: bool,
    },
    Other,
}

impl Run<'_> {
    pub(super) fn print_as(&mut self, call: &Invocation) -> Result<(), Stop> {
        let format = call.choice::<Format>("to")?.unwrap_or(Format::Grid);
        let text = self.document(call, format)?;
        self.reply(Reply::Message(text.strip_suffix('\n').unwrap_or(&text)))
    }

    pub(super) fn save(&mut self, call: &Invocation) -> Result<(), Stop> {
        let (path, span) = (call.arguments[0].path()?, call.arguments[0].span);
        let (name, appends) = (self.session.context.naming.name(&path), call.has("append"));
        let by_name =
            if appends { Some(Target::Text(Format::Line)) } else { Target::for_extension(&path) };
        let target = call.choice::<Target>("to")?.or(by_name).ok_or_else(|| {
            let help = format!(
                "end it with .sdk, or add `--to` and one of {}",
                list(Target::names(), "or")
            );
            Fault::new(span, "this name does not say which format to write").help(help)
        })?;
        if appends && target != Target::Text(Format::Line) {
            return Err(Fault::new(call.span, "`--append` adds a line, and no other format").into());
        }
        let bytes = match target {
            Target::Pages(medium) => self.pages(call, medium)?,
            _ if ["per-page", "paper", "title", "solutions"]
                .iter()
                .any(|option| call.has(option)) =>
            {
                return Err(
                    Fault::new(call.span, "the options for pages need a PDF or an SVG").into()
                );
            }
            Target::Text(format) => self.document(call, format)?.into_bytes(),
        };
        if self.session.policy.dry_run {
            return Ok(());
        }
        let unwritable = |error: io::Error| Fault::io(span, "write", &name, &error);
        // Pages replace pages, as a board replaces a board.
        let replaces_pages = matches!(target, Target::Pages(_)) && by_name == Some(target);
        if appends || !(call.has("force") || replaces_pages) {
            check_may_write(contents_of(&path, self.budget).map_err(unwritable)?, appends)
                .map_err(|(what, help)| Fault::new(span, format!("{name} {what}")).help(help))?;
        }
        if appends {
            files::append_line(&path, bytes.strip_suffix(b"\n").unwrap_or(&bytes))
                .map_err(unwritable)?;
        } else {
            files::write_whole(&path, &bytes).map_err(unwritable)?;
        }
        let game = self.session.history.game();
        let mixes_entries = matches!(target, Target::Text(format) if format != Format::SadMan)
            && game.givens != game.grid;
        let caveat = if mixes_entries { "; only .sdk keeps givens and entries apart" } else { "" };
        self.reply(Reply::Note(&format!("saved to {name}{caveat}")))
    }

    fn document(&self, call: &Invocation, format: Format) -> Result<String, Fault> {
        let style = Style {
            format,
            empty: call.option("empty").map(|empty| empty.character()).transpose()?,
            symbols: call.choice::<Alphabet>("symbols")?,
        };
        let board = Board::from(self.session.history.game().clone());
        style.document(&board).map_err(|cause| Fault::new(call.span, cause))
    }

    fn pages(&mut self, call: &Invocation, medium: Medium) -> Result<Vec<u8>, Stop> {
        let booklet = Booklet {
            medium,
            per_page: call.choice("per-page")?,
            paper: call.choice::<Paper>("paper")?.unwrap_or_default(),
            title: call.option("title").map(|title| title.value.to_string()),
            solutions: call.has("solutions"),
        };
        let assessed = crate::interpreter::session::for_print(
            self.session.history.game().clone(),
            self.budget,
        );
        let (puzzle, warning) = assessed.map_err(|reason| Fault::gave_up(call.span, reason))?;
        let bytes = booklet.print(&[puzzle]).map_err(|cause| Fault::new(call.span, cause))?;
        warning
            .map(|warning| self.reply(Reply::Warning(&format!("the grid {warning}"))))
            .transpose()?;
        Ok(bytes)
    }
}

/// The error says what the file is, and what to do.
fn check_may_write(contents: Contents, appends: bool) -> Result<(), (&'static str, &'static str)> {
    const FORCE: &str = "`--force` replaces it";
    match (contents, appends) {
        (Contents::Nothing, _)
        | (Contents::Boards { as_lines: true, .. }, true)
        | (Contents::Boards { several: false, .. }, false) => Ok(()),
        (_, true) => {
            Err(("is not a plain file with a board on each line", "`sudoku convert` makes one"))
        }
        (Contents::Script, _) => Err(("is a script", FORCE)),
        (Contents::Boards { as_lines: true, .. }, _) => {
            Err(("is a collection", "`--append` adds to it, and `--force` replaces it"))
        }
        (Contents::Boards { .. }, _) => Err(("is a collection", FORCE)),
        (Contents::Other, _) => Err(("holds something other than a board", FORCE)),
    }
}

fn contents_of(path: &Path, budget: &Budget) -> io::Result<Contents> {
    if !path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
        return Ok(Contents::Nothing);
    }
    let mut input = Input::open(path, budget)?;
    let is_plain = input.is_plain_text()?;
    let options = ReadOptions { keep_text: true, ..ReadOptions::default() };
    let Ok(mut reader) = BoardReader::from_input(input, options) else {
        return Ok(Contents::Other);
    };
    let (first, second) = (reader.next_board(), reader.next_board());
    let several = !matches!(second, Ok(None));
    let starts_with_board = reader.text.shape().is_some_and(|shape| shape.fields_before == 0);
    // A long collection is not searched for statements at every append: a script's first
    // record would have its command before the board.
    let as_lines = is_plain && starts_with_board;
    Ok(match first {
        _ if !(as_lines && several && reader.text.passed_over == 0)
            && has_statements(path, budget) =>
        {
            Contents::Script
        }
        Ok(Some(Ok(_))) => Contents::Boards { several, as_lines },
        _ => Contents::Other,
    })
}
