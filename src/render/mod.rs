//! Replies and errors to words: plain, in colour or as JSON.

mod diagnostic;
mod grid;
mod help;
pub mod json;
mod markup;
mod theme;

pub use diagnostic::{diagnostic, headline};
pub use markup::{Markup, Role, Surface};

use crate::eval::Value;
use crate::session::Reply;
use crate::wording::defuse;

/// The words for a reply. `width` is that of the terminal, if they go to one.
pub fn reply(reply: &Reply<'_>, width: Option<usize>) -> Markup {
    match reply {
        Reply::Message(text) => Markup::of(Role::Plain, text),
        Reply::Value(value @ Value::Boolean(truth)) => {
            Markup::of(if *truth { Role::Good } else { Role::Bad }, &value.text())
        }
        Reply::Value(value) => Markup::of(Role::Plain, &value.text()),
        Reply::Check(Ok(())) => Markup::of(Role::Good, "The sudoku is legal."),
        Reply::Check(Err(conflict)) => Markup::of(Role::Bad, &conflict.to_string()),
        Reply::Grid(view) => grid::draw(view, width),
        Reply::Help(subject) => help::page(*subject, width),
        Reply::Statement(text) => Markup::of(Role::Dim, &format!("> {text}")),
        Reply::Warning(text) => Markup::of(Role::Dim, &format!("warning: {}", defuse(text, &[]))),
        Reply::Note(text) => Markup::of(Role::Dim, &wrap(text, "note: ", width)),
    }
}

/// The text after `lead`, with its later lines under its first, if it must fit a terminal.
fn wrap(text: &str, lead: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return format!("{lead}{text}") };
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .break_words(false);
    textwrap::fill(text, options)
}
