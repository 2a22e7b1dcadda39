//! Text marked by meaning. Colour is decided last, at the stream.

use std::io::{self, Write};

use owo_colors::OwoColorize;

use super::theme;
pub use super::theme::{CellLook, Role};
use crate::support::wording::escape_controls;

/// What a stream is, and can show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surface {
    pub color: bool,
    pub terminal: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Markup {
    text: String,
    /// Each role, with the end of its stretch of the text. The rest is plain, so that plain
    /// text needs no list.
    runs: Vec<(Role, usize)>,
}

impl Markup {
    pub fn of(role: Role, text: &str) -> Markup {
        let mut markup = Markup::default();
        markup.push(role, text);
        markup
    }

    pub fn push(&mut self, role: Role, text: &str) -> &mut Markup {
        if text.is_empty() {
            return self;
        }
        let start = self.text.len();
        self.text.push_str(text);
        let end = self.text.len();
        match self.runs.last_mut() {
            _ if role == Role::Plain => {}
            Some(last) if *last == (role, start) => last.1 = end,
            _ => self.runs.extend([(Role::Plain, start), (role, end)]),
        }
        self
    }

    /// Each stretch of the text, with its role. A plain one may be empty.
    fn stretches(&self) -> impl Iterator<Item = (Role, &str)> {
        let runs = self.runs.iter().copied().chain([(Role::Plain, self.text.len())]);
        runs.scan(0, |start, (role, end)| {
            Some((role, &self.text[std::mem::replace(start, end)..end]))
        })
    }

    pub fn append(&mut self, other: &Markup) -> &mut Markup {
        for (role, text) in other.stretches() {
            self.push(role, text);
        }
        self
    }

    pub fn plain(&mut self, text: &str) -> &mut Markup {
        self.push(Role::Plain, text)
    }

    /// Ends the current line, unless nothing has been written yet.
    pub fn new_line(&mut self) -> &mut Markup {
        if self.text.is_empty() { self } else { self.plain("\n") }
    }

    /// What `write` would write.
    pub fn painted(&self, surface: Surface) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes, surface)
            .map(|()| String::from_utf8_lossy(&bytes).into_owned())
            .unwrap_or_default()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Writes it without a line end. Only a terminal gets control characters spelt out.
    pub fn write(&self, out: &mut dyn Write, surface: Surface) -> io::Result<()> {
        if !surface.color && !surface.terminal {
            return out.write_all(self.text.as_bytes());
        }
        for (role, text) in self.stretches() {
            let text = escape_controls(text, &['\n', '\t']);
            if surface.color && role != Role::Plain {
                write!(out, "{}", text.style(theme::style(role)))?;
            } else {
                out.write_all(text.as_bytes())?;
            }
        }
        Ok(())
    }
}
