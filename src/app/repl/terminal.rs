//! Lines from the user: through rustyline with a lasting history, or plainly on a dumb terminal.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use rustyline::Behavior::{PreferTerm, Stdio};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor, EventHandler, KeyEvent};

use super::editor::{Assistant, LiteralTab};
use super::history;
use super::vocabulary::Vocabulary;
use crate::interpreter::syntax::limits;
use crate::support::budget::{Budget, GaveUp};
use crate::support::files::{Input, Lines, StandardInput};
use crate::support::wording::cause;

const PROMPT: &str = "sudoku> ";
const CONTINUATION: &str = "   ...> ";

pub enum Typed {
    Line(String),
    /// Ctrl-C.
    Dropped,
    Garbled,
    End,
    /// A pipe can be read no further.
    Unreadable(io::Error),
}

pub enum Terminal {
    Editing {
        editor: Box<Editor<Assistant, MemHistory>>,
        tab: LiteralTab,
        history: Option<PathBuf>,
        /// Why some of the history was not saved.
        failure: Option<String>,
    },
    /// rustyline's own fallback would not notice Ctrl-C.
    Dumb(Lines),
    /// The moves of a game, with no prompt.
    Piped(StandardInput, Budget),
}

impl Terminal {
    pub fn new(color: bool, budget: &Budget) -> io::Result<Terminal> {
        let term = env::var("TERM").unwrap_or_default().to_ascii_lowercase();
        if ["dumb", "cons25", "emacs"].contains(&term.as_str()) {
            let input = Box::new(Input::stdin(budget)?);
            return Ok(Terminal::Dumb(Lines::new(input, limits::TEXT_BYTES)));
        }
        let config = Config::builder()
            .max_history_size(history::ENTRIES)
            .map_err(io::Error::other)?
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            // Only then is the line shown through the assistant, which must make it harmless, colour or not.
            .color_mode(ColorMode::Forced)
            .behavior(if io::stdout().is_terminal() { Stdio } else { PreferTerm })
            .build();
        let mut editor = Editor::with_history(config.clone(), MemHistory::with_config(&config))
            .map_err(io::Error::other)?;
        editor.set_helper(Some(Assistant::new(color)));
        let tab = LiteralTab::default();
        editor
            .bind_sequence(KeyEvent::from('\t'), EventHandler::Conditional(Box::new(tab.clone())));
        let history = history::path();
        for entry in history.iter().flat_map(|path| history::load(path)) {
            editor.add_history_entry(entry).map_err(io::Error::other)?;
        }
        Ok(Terminal::Editing { editor: Box::new(editor), tab, history, failure: None })
    }

    pub fn read_line(&mut self, continues: bool, vocabulary: Vocabulary) -> io::Result<Typed> {
        let prompt = if continues { CONTINUATION } else { PROMPT };
        let (editor, tab) = match self {
            Terminal::Editing { editor, tab, .. } => (editor, tab),
            Terminal::Dumb(lines) => return read_plainly(lines, prompt),
            Terminal::Piped(input, budget) => {
                return Ok(match input.next_line(limits::TEXT_BYTES, budget) {
                    Ok(Some((line, _))) => {
                        String::from_utf8(line).map_or(Typed::Garbled, Typed::Line)
                    }
                    Ok(None) => Typed::End,
                    Err(error) => Typed::Unreadable(error),
                });
            }
        };
        tab.set_continuing(continues);
        if let Some(assistant) = editor.helper_mut() {
            assistant.vocabulary = vocabulary;
        }
        match editor.readline(prompt) {
            Ok(line) => Ok(Typed::Line(line)),
            Err(ReadlineError::Interrupted) => Ok(Typed::Dropped),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Typed::Garbled)
            }
            Err(ReadlineError::Eof) => Ok(Typed::End),
            Err(other) => Err(io::Error::other(other)),
        }
    }

    pub fn remember(&mut self, entry: &str) {
        let Terminal::Editing { editor, history, failure, .. } = self else { return };
        let entry = entry.trim_matches('\n');
        if !entry.trim().is_empty()
            && editor.add_history_entry(entry).unwrap_or(false)
            && let Some(path) = history
            && let Err(error) = history::add(path, entry)
        {
            *failure =
                Some(format!("the history was not saved to {}: {}", path.display(), cause(&error)));
        }
    }
}

fn read_plainly(lines: &mut Lines, prompt: &str) -> io::Result<Typed> {
    io::stderr().write_all(prompt.as_bytes())?;
    let typed = match lines.next_line() {
        Ok(Some(line)) => {
            return Ok(String::from_utf8(line.to_vec()).map_or(Typed::Garbled, Typed::Line));
        }
        Ok(None) => Typed::End,
        Err(error) if GaveUp::behind(&error).is_some() => Typed::Dropped,
        Err(error) => return Err(error),
    };
    io::stderr().write_all(b"\n").map(|()| typed)
}
