//! Collects lines until they are a whole entry: statements, or a pasted board.

use std::collections::HashSet;
use std::io;
use std::ops::Range;

use super::Repl;
use super::terminal::Typed;
use super::vocabulary::Vocabulary;
use crate::formats::text::{Likeness, ReadOptions, likeness, read_board};
use crate::interpreter::commands::catalog;
use crate::interpreter::session::Sink;
use crate::interpreter::syntax::ast::StatementKind;
use crate::interpreter::syntax::keywords::Keyword;
use crate::interpreter::syntax::{
    Entry, Extent, FaultKind, Origin, Reader, as_word, first_word, limits,
};
use crate::support::choice::Choice;
use crate::support::status::Status;

const NAME: &str = "<prompt>";

/// What was wrong with the lines of an entry, as they came.
#[derive(Default)]
struct Slips {
    shown: HashSet<(Range<usize>, String)>,
    has_error: bool,
}

impl Repl<'_> {
    /// Gives the exit status, if the session has ended.
    pub(super) fn read_and_run(&mut self) -> io::Result<Option<Status>> {
        // A `def` that was dropped or wrong hides nothing.
        let session = &mut self.runner.session;
        session.names.hides_quiet = session.definitions.find(Keyword::Quiet.name()).is_some();
        let (mut text, mut slips) = (String::new(), Slips::default());
        loop {
            self.signals.resume();
            self.runner.transcript.end_line()?;
            self.runner.transcript.flush()?;
            let vocabulary = Vocabulary::of(&self.runner.session);
            let read = || self.terminal.read_line(!text.is_empty(), vocabulary);
            let Some(typed) = self.signals.idle(read) else { return Ok(Some(Status::INTERRUPTED)) };
            let line = match typed? {
                Typed::Line(line) => line,
                Typed::Dropped => return Ok(None),
                Typed::Garbled => {
                    self.runner.transcript.complain("that was not UTF-8, and is dropped")?;
                    return Ok(None);
                }
                Typed::Unreadable(error) => {
                    return self.runner.unreadable("<stdin>", &error).map(Some);
                }
                Typed::End => {
                    // Whatever is still open is wrong, and the user should hear how.
                    let names = &mut self.runner.session.names;
                    let entry = Reader::read_all(Origin::named(NAME), &text, names);
                    return self.run_entry(entry, Extent::Prompt).map(|_| Some(Status::DONE));
                }
            };
            // The history has a move as it was typed.
            let as_typed = text.is_empty().then(|| line.clone());
            let line = if text.is_empty() { self.with_moves_spelt_out(line)? } else { Some(line) };
            let Some(line) = line else { return Ok(None) };
            let was_board = !text.is_empty() && self.likeness(&text) == Likeness::Begun;
            if was_board && self.starts_with_command(&line) {
                // The paste has ended short. Say so, and go on with the command.
                self.load_pasted(&std::mem::take(&mut text))?;
            }
            let ends_board = was_board && line.trim().is_empty() && text.ends_with('\n');
            text.extend([if text.is_empty() { "" } else { "\n" }, &line]);
            match self.likeness(&text) {
                Likeness::Frame => return Ok(None),
                Likeness::Begun if !ends_board => continue,
                Likeness::Begun | Likeness::Whole => return self.load_pasted(&text).map(|()| None),
                Likeness::Nothing => {}
            }
            let ((mut entry, is_open), was_spoilt) = (self.parse(&text), slips.has_error);
            let has_definition =
                entry.statements.iter().any(|own| matches!(own.kind, StatementKind::Def(_)));
            if is_open || was_spoilt || has_definition {
                self.show_new_slips(std::mem::take(&mut entry), &mut slips)?;
                if !is_open {
                    (entry, _) = self.parse(&text);
                }
            }
            if !is_open {
                self.terminal.remember(as_typed.as_ref().unwrap_or(&text));
                if entry.is_empty() && text.trim_start().starts_with('#') {
                    self.comment.extend([&text, "\n"]);
                } else {
                    self.comment.clear();
                }
                return if slips.has_error {
                    Ok(None)
                } else {
                    self.run_entry(entry, Extent::Prompt)
                };
            }
            // The rest of a pasted block must not run as if it stood alone.
            if slips.has_error && !was_spoilt {
                self.terminal.remember(&text);
                self.note("this block will not run; `end` or Ctrl-C leaves it")?;
            } else if !slips.has_error && !std::mem::replace(&mut self.has_explained_blocks, true) {
                self.note(
                    "this goes on until its `end`, closing bracket or `\"\"\"`; Ctrl-C drops it",
                )?;
            }
        }
    }

    fn show_new_slips(&mut self, entry: Entry, slips: &mut Slips) -> io::Result<()> {
        for slip in self.runner.check_typed(entry).into_iter().take(limits::ERRORS_SHOWN) {
            if slips.shown.insert((slip.site.span.range(), slip.message.clone())) {
                slips.has_error |= slip.kind != FaultKind::Warning;
                self.runner.transcript.error(&slip)?;
            }
        }
        Ok(())
    }

    fn parse(&mut self, text: &str) -> (Entry, bool) {
        let names = &mut self.runner.session.names;
        let hid_quiet = names.hides_quiet;
        let read = Reader::read_typed(Origin::named(NAME), &self.comment, text, names);
        if names.hides_quiet == hid_quiet { read } else { self.parse(text) }
    }

    pub(super) fn starts_with_command(&self, line: &str) -> bool {
        let word = first_word(line);
        catalog().find(word).is_some_and(|own| own.starts_statement())
            || self.runner.session.definitions.find(word).is_some()
    }

    fn likeness(&self, text: &str) -> Likeness {
        // A misspelt command before a board would pass for the board's id.
        let word = first_word(text);
        let is_misspelt = !text.contains('\n')
            && word.len() < 12
            && word.starts_with(char::is_alphabetic)
            && word.len() > 1
            && !word
                .chars()
                .all(|letter| matches!(letter, 'A'..='P' | 'X' | '.' | '_' | '|' | '0'..='9'))
            && !word.contains(':');
        if is_misspelt || text.lines().any(|line| self.starts_with_command(line)) {
            return Likeness::Nothing;
        }
        likeness(text)
    }

    fn load_pasted(&mut self, text: &str) -> io::Result<()> {
        self.terminal.remember(text);
        // A board's fault is shown by itself, as the user typed no statement for it to point into.
        if let Err(error) = read_board(text, ReadOptions::default()) {
            return self.runner.transcript.complain(&error.to_string());
        }
        let (entry, _) = self.parse(&format!("load {}", as_word(text.trim_matches('\n'))));
        let (watching, recorded) =
            (std::mem::take(&mut self.runner.session.is_watching), self.journal.len());
        self.run_entry(entry, Extent::Prompt)?;
        self.runner.session.is_watching = watching;
        if self.journal.len() == recorded || self.runner.session.is_playing() {
            return Ok(());
        }
        self.draw()?;
        if self.runner.session.play.is_some() {
            return self.note("loaded; `play` plays it");
        }
        self.note(
            "loaded; `set 3 4 7` fills a cell, `check` checks the grid, and `help` lists the rest",
        )
    }
}
