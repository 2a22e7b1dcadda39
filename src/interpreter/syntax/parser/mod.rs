//! The nom parser. It reads one clause at a time: a simple statement, or one line of a block's
//! frame such as `else`. `blocks` puts clauses together, so nesting costs no stack here.

mod brackets;
mod clause;
mod depth;
mod expression;
mod lexical;
mod operand;
mod outcome;
mod word;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use nom::Offset;

pub use clause::{Clause, Header, Parsed};
pub use depth::Depth;
pub use lexical::skip_separators;

use super::{Catalog, Fault, Name, Names, Source, Span, limits};
use outcome::{Outcome, wrong};

/// The grammar's rules are its methods. Every `&str` that they take is a part of the source.
pub struct Grammar<'a> {
    source: &'a Arc<Source>,
    catalog: &'static Catalog,
    names: RefCell<&'a mut Names>,
    depth: Cell<usize>,
    open_brackets: Cell<usize>,
    /// Where the brackets end that a fault was found in.
    resume_at: Cell<Option<&'a str>>,
}

impl<'a> Grammar<'a> {
    pub fn new(source: &'a Arc<Source>, names: &'a mut Names) -> Grammar<'a> {
        let (catalog, (depth, open_brackets, resume_at)) = (names.builtin, Default::default());
        Grammar { source, catalog, names: RefCell::new(names), depth, open_brackets, resume_at }
    }

    fn span(&self, part: &str) -> Span {
        let start = self.source.text.as_str().offset(part);
        Span::new(start..start + part.len())
    }

    /// The span of what was read between `input` and `rest`.
    fn consumed(&self, input: &str, rest: &str) -> Span {
        self.span(&input[..input.offset(rest)])
    }

    fn intern(&self, text: &str) -> Name {
        self.names.borrow_mut().intern(text)
    }

    /// Applies a rule one level deeper.
    fn nested<T>(&self, at: &str, rule: impl FnOnce() -> Outcome<'a, T>) -> Outcome<'a, T> {
        let depth = self.depth.get();
        if depth >= limits::NESTING {
            let message = format!("this is nested deeper than the limit of {}", limits::NESTING);
            return Err(wrong(Fault::new(self.span(lexical::next_token(at)), message)));
        }
        self.depth.set(depth + 1);
        let outcome = limits::with_stack(rule);
        self.depth.set(depth);
        outcome
    }

    /// The fault of finding something else at `input`.
    fn expected(&self, what: &str, input: &str) -> Fault {
        let token = lexical::next_token(input);
        let found = if lexical::at_clause_end(input) {
            "the end of the statement".to_owned()
        } else {
            crate::support::wording::quote(token)
        };
        Fault::new(self.span(token), format!("expected {what}, found {found}"))
            .help_if(super::mistakes::foreign_token(input))
    }
}
