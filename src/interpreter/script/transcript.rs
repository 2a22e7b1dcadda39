use std::io::{self, Write};

use crate::interpreter::render::{self, Markup, Surface, json};
use crate::interpreter::session::{Reply, Sink};
use crate::interpreter::syntax::Diagnostic;
use crate::support::files::unless_closed;
use crate::support::status::Status;

/// A stream, with what it can show.
pub struct Channel<'a> {
    writer: Box<dyn Write + 'a>,
    surface: Surface,
    /// Asked each time, because a window can be resized.
    pub width: fn() -> Option<usize>,
    /// Whether a closed pipe is no error.
    pub outlives_reader: bool,
    is_mid_line: bool,
}

impl<'a> Channel<'a> {
    pub fn new(writer: impl Write + 'a, surface: Surface) -> Channel<'a> {
        let writer = Box::new(writer);
        Channel { writer, surface, width: || None, outlives_reader: false, is_mid_line: false }
    }

    fn write_line(&mut self, markup: &Markup) -> io::Result<()> {
        self.write(markup, "\n")
    }

    fn write(&mut self, markup: &Markup, end: &str) -> io::Result<()> {
        let last = end.bytes().chain(markup.text().bytes().next_back()).next();
        self.is_mid_line = last.map_or(self.is_mid_line, |last| last != b'\n');
        let written = markup.write(&mut self.writer, self.surface);
        let written = written.and_then(|()| self.writer.write_all(end.as_bytes()));
        if self.outlives_reader { unless_closed(written) } else { written }?;
        if self.surface.terminal { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.outlives_reader { unless_closed(self.writer.flush()) } else { self.writer.flush() }
    }
}

/// Writes answers and errors, in order.
pub struct Transcript<'a> {
    answers: Channel<'a>,
    /// Without a channel of their own, errors stand among the answers.
    errors: Option<Channel<'a>>,
    pub json: bool,
    pub shows_notes: bool,
    pub last_error: Option<Diagnostic>,
}

impl<'a> Transcript<'a> {
    pub fn new(answers: Channel<'a>, errors: Channel<'a>) -> Transcript<'a> {
        Transcript { errors: Some(errors), ..Transcript::to(answers) }
    }

    /// Answers and errors together, with no colour: what a golden file holds.
    pub fn merged(writer: impl Write + 'a) -> Transcript<'a> {
        Transcript::to(Channel::new(writer, Surface::default()))
    }

    fn to(answers: Channel<'a>) -> Transcript<'a> {
        Transcript { answers, errors: None, json: false, shows_notes: false, last_error: None }
    }

    pub fn say(&mut self, markup: &Markup) -> io::Result<()> {
        self.answers.write_line(markup)
    }

    /// Reports an error that has no place in a script.
    pub fn complain(&mut self, message: &str) -> io::Result<()> {
        if self.json {
            return self.write_json(&json::headline(message));
        }
        self.write_error(|_| render::headline(message))
    }

    /// Tells a program that drives this one that a statement has ended.
    pub fn statement_done(&mut self, ok: bool) -> io::Result<()> {
        if self.json {
            self.write_json(&json::done(ok))?;
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.answers.flush()
    }

    /// Writes something that is no answer, where errors go.
    pub fn remark(&mut self, markup: &Markup) -> io::Result<()> {
        self.write_error(|_| markup.clone())
    }

    fn write_json(&mut self, object: &serde_json::Value) -> io::Result<()> {
        self.answers.write_line(&Markup::of(render::Role::Plain, &json::line(object)))
    }

    /// Ends the line that `write` has left open, if that is in the way of what comes next.
    pub fn end_line(&mut self) -> io::Result<()> {
        let is_shared = self.errors.is_none() || self.answers.surface.terminal;
        if self.answers.is_mid_line && is_shared { self.say(&Markup::default()) } else { Ok(()) }
    }

    fn write_aside(&mut self, markup: &Markup) -> io::Result<()> {
        let Some(errors) = &mut self.errors else { return self.answers.write(markup, "") };
        self.answers.flush()?;
        self.answers.is_mid_line = false;
        errors.write(markup, "")?;
        errors.flush()
    }

    fn write_error(&mut self, render: impl FnOnce(Option<usize>) -> Markup) -> io::Result<()> {
        self.end_line()?;
        let Some(errors) = &mut self.errors else { return self.answers.write_line(&render(None)) };
        // Both may lead to one place, where the answers so far must come first.
        self.answers.flush()?;
        errors.write_line(&render((errors.width)()))?;
        errors.flush()
    }
}

impl Sink for Transcript<'_> {
    fn reply(&mut self, reply: Reply<'_>) -> io::Result<()> {
        if matches!(reply, Reply::Note(_)) && !self.shows_notes() {
            return Ok(());
        }
        if let Reply::Aside(text) = reply {
            return self.write_aside(&Markup::of(render::Role::Plain, text));
        }
        if self.json {
            return self.write_json(&json::reply(&reply));
        }
        if matches!(reply, Reply::Note(_) | Reply::Warning(_)) {
            return self.write_error(|width| render::reply(&reply, width));
        }
        self.answers.write(&render::reply(&reply, (self.answers.width)()), reply.line_end())
    }

    fn shows_notes(&self) -> bool {
        self.shows_notes && !self.json
    }

    fn words(&self, reply: &Reply<'_>) -> String {
        if self.json {
            return json::line(&json::reply(reply)) + "\n";
        }
        [render::reply(reply, None).text(), reply.line_end()].concat()
    }

    fn error(&mut self, diagnostic: &Diagnostic) -> io::Result<()> {
        self.last_error = Some(diagnostic.clone());
        if self.json {
            return self.write_json(&json::diagnostic(diagnostic));
        }
        let on_terminal = self.errors.as_ref().is_some_and(|errors| errors.surface.terminal);
        if on_terminal && diagnostic.kind.status() == Status::INTERRUPTED {
            // The terminal has echoed ^C on this line.
            self.remark(&Markup::default())?;
        }
        self.write_error(|width| render::diagnostic(diagnostic, width))
    }
}
