//! Replies and errors to words: plain, in colour or as JSON.

mod board;
mod diagnosis;
mod diagnostic;
mod diagram;
pub mod game;
mod grid;
mod help;
pub mod json;
mod layout;
mod marks;
mod markup;
mod outlines;
mod steps;
mod teaching;
mod theme;

pub use diagnosis::mistakes;
pub use diagnostic::{diagnostic, headline};
pub use diagram::diagram;
pub use markup::{Markup, Role, Surface};

use crate::interpreter::session::Reply;
use crate::interpreter::values::Value;
use crate::support::wording::escape_controls;
use layout::wrap;

/// The words for a reply. `width` is that of the terminal, if they go to one.
pub fn reply(reply: &Reply<'_>, width: Option<usize>) -> Markup {
    match reply {
        Reply::Message(text) | Reply::Fragment(text) | Reply::Aside(text) => {
            Markup::of(Role::Plain, text)
        }
        Reply::Value(value @ Value::Boolean(truth)) => {
            Markup::of(if *truth { Role::Good } else { Role::Bad }, &value.text())
        }
        Reply::Value(value) => Markup::of(Role::Plain, &value.text()),
        Reply::AtLeast(value) => Markup::of(Role::Plain, &format!("{value}+")),
        Reply::FullRating(rating) => Markup::of(Role::Plain, &rating.to_string()),
        Reply::Diagnosis { diagnosis, grid, notation } => {
            diagnosis::words(diagnosis, grid, *notation, width)
        }
        Reply::Marks { view, givens } => marks::draw(view, givens, None, width),
        Reply::Places { view, givens, symbol } => marks::places(view, givens, *symbol, width),
        Reply::Hint { view, givens, step, stage } => {
            teaching::hint(view, givens, step, *stage, width)
        }
        Reply::Step { view, step, number } => teaching::narrator(view).step(step, *number, width),
        Reply::Brief { view, steps } => teaching::narrator(view).brief(steps),
        Reply::Tally { counts, rating, is_full, position } => {
            teaching::tally(counts, *rating, *is_full, position)
        }
        Reply::Lesson { lesson, notation } => teaching::lesson(lesson, *notation, width),
        Reply::Check(None) => Markup::of(Role::Good, "The sudoku is legal."),
        Reply::Check(Some(violation)) => Markup::of(Role::Bad, violation),
        Reply::Rules(grid) => {
            let mut markup = Markup::default();
            grid::add_rules(&mut markup, grid, "", |_| true);
            markup
        }
        Reply::Grid(view) if view.is_played || view.marks => board::draw(view, width),
        Reply::Grid(view) => grid::draw(view, width),
        Reply::Help(page) => help::page(*page, width),
        Reply::Statement(text) => Markup::of(Role::Dim, &format!("> {text}")),
        Reply::Warning(text) => {
            Markup::of(Role::Dim, &format!("warning: {}", escape_controls(text, &[])))
        }
        Reply::Note(text) => Markup::of(Role::Dim, &wrap(text, "note: ", width)),
    }
}
