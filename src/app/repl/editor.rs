//! What rustyline calls while a line is edited.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Context, Event, EventContext, Helper,
    RepeatCount, Result,
};

use super::vocabulary::Vocabulary;
use super::{complete, highlight, hint};
use crate::interpreter::render::{Markup, Role, Surface};
use crate::support::wording::steers_terminal;

/// A longer line gets no colours or hints, which are worked out again at every key.
const LONGEST_ASSISTED: usize = 2_000;

pub struct Assistant {
    surface: Surface,
    pub vocabulary: Vocabulary,
}

impl Assistant {
    pub fn new(color: bool) -> Assistant {
        Assistant { surface: Surface { color, terminal: true }, vocabulary: Vocabulary::default() }
    }

    fn paint(&self, role: Role, text: &str) -> Cow<'static, str> {
        Markup::of(role, &visible(text)).painted(self.surface).into()
    }
}

/// The text with one harmless character for each control character, so the cursor stays in place.
fn visible(text: &str) -> String {
    text.replace(|character| steers_terminal(character) && !"\n\t".contains(character), "\u{fffd}")
}

impl Helper for Assistant {}

impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, line: &str, end: usize, _: &Context<'_>) -> Result<(usize, Vec<Pair>)> {
        Ok(complete::candidates(&line[..end], &self.vocabulary))
    }
}

/// The arguments still to come. They are shown, and never inserted.
pub struct Reminder(String);

impl Hint for Reminder {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Reminder;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Reminder> {
        // Without grey, a hint would look like something typed.
        let is_wanted =
            self.surface.color && cursor == line.len() && line.len() <= LONGEST_ASSISTED;
        is_wanted.then(|| hint::still_to_come(line, &self.vocabulary))?.map(Reminder)
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if line.len() > LONGEST_ASSISTED {
            return self.paint(Role::Plain, line);
        }
        highlight::marked(&visible(line), &self.vocabulary).painted(self.surface).into()
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.paint(Role::Strong, prompt)
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.paint(Role::Dim, hint)
    }

    fn highlight_candidate<'c>(&self, candidate: &'c str, _: CompletionType) -> Cow<'c, str> {
        self.paint(Role::Plain, candidate)
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        let is_colored = self.surface.color && line.len() <= LONGEST_ASSISTED;
        kind != CmdKind::MoveCursor && (is_colored || line.ends_with(steers_terminal))
    }
}

/// Without bracketed paste, a pasted tab looks like the key. Where there is nothing to complete,
/// in a spreadsheet's row or a block's indentation, it stays a tab.
#[derive(Clone, Default)]
pub struct LiteralTab {
    continuing: Arc<AtomicBool>,
}

impl LiteralTab {
    pub fn set_continuing(&self, continuing: bool) {
        self.continuing.store(continuing, Ordering::Relaxed);
    }
}

impl ConditionalEventHandler for LiteralTab {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, at: &EventContext<'_>) -> Option<Cmd> {
        let line = at.line();
        let only_cells = line.chars().all(|cell| matches!(cell, '0'..='9' | '.' | ' ' | '\t'));
        let is_literal =
            only_cells && (!line.is_empty() || self.continuing.load(Ordering::Relaxed));
        is_literal.then(|| Cmd::Insert(1, "\t".to_owned()))
    }
}
