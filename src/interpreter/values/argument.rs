//! Evaluated arguments, and the things that commands and functions read from them.

use std::borrow::Cow;
use std::mem::replace;

use super::bounds::{check_size, list_of};
use super::items::Items;
use super::{Value, Variables};
use crate::formats::text::{Board, ReadOptions, read_board, read_plain};
use crate::interpreter::syntax::ast::{Expr, ExprKind};
use crate::interpreter::syntax::{Fault, Span, limits};
use crate::support::budget::Budget;

/// What a word looks like, should it turn out to be wrong.
#[derive(Clone, Copy, Debug)]
enum Slip {
    /// The name of a variable, without its `$`.
    Name,
    /// `$xs[0]`, outside `$(…)`.
    Index,
}

#[derive(Clone, Debug)]
pub struct Argument {
    /// The place of the parameter that it is for.
    pub parameter: usize,
    pub value: Value,
    pub span: Span,
    /// Where the text stands in the source, if it stands there letter for letter.
    verbatim_at: Option<u32>,
    slip: Option<Slip>,
}

impl Argument {
    #[inline(always)]
    pub fn new(parameter: usize, value: Value, span: Span) -> Argument {
        Argument { parameter, value, span, verbatim_at: None, slip: None }
    }

    /// Notes what errors need to know of the text or the template that it was written as.
    #[inline(never)]
    pub fn note_wording(&mut self, expr: &Expr, variables: &Variables) {
        if let ExprKind::Text(text) = &expr.kind {
            let written = expr.span.range();
            let quotes = written.len() - text.len();
            self.verbatim_at =
                matches!(quotes, 0 | 2).then_some((written.start + quotes / 2) as u32);
            self.slip = (quotes == 0 && variables.has_named(text)).then_some(Slip::Name);
        } else if let ExprKind::Template(pieces) = &expr.kind {
            let is_index = |pair: &[Expr]| match (&pair[0].kind, &pair[1].kind) {
                (ExprKind::Variable(name), ExprKind::Text(next)) => {
                    next.starts_with('[') && variables.get(name).is_some_and(Value::has_items)
                }
                _ => false,
            };
            self.slip = pieces.windows(2).any(is_index).then_some(Slip::Index);
        }
    }

    /// Advice, if the word lacks only a `$` or a `$(…)` to mean something else.
    pub fn forgotten_dollar(&self) -> Option<String> {
        Some(match self.slip? {
            Slip::Name => format!("the variable is read as `${}`", self.value),
            Slip::Index => "in a word, an item is written `$($NAME[KEY])`".to_owned(),
        })
    }

    pub fn mismatch(&self, wanted: &str) -> Fault {
        self.value.mismatch(wanted, self.span).help_if(self.forgotten_dollar())
    }

    pub fn integer_in<T: TryFrom<i64> + PartialOrd>(
        &self,
        allowed: impl std::ops::RangeBounds<T>,
        wanted: &str,
    ) -> Result<T, Fault> {
        let number = self.value.integer(self.span).ok().and_then(|number| T::try_from(number).ok());
        number.filter(|number| allowed.contains(number)).ok_or_else(|| self.mismatch(wanted))
    }

    /// What `for` would go over, until the budget ends.
    pub fn items<'a>(&'a self, budget: &'a Budget) -> Result<Items<'a>, Fault> {
        let items = self.value.items(budget, self.span)?;
        Ok(Box::new(items.map(|item| budget.check().map_err(Fault::from).and(item))))
    }

    /// The same, all at once.
    pub fn list(&self, budget: &Budget) -> Result<Cow<'_, [Value]>, Fault> {
        match &self.value {
            Value::List(list) => return Ok(Cow::Borrowed(list)),
            Value::Sequence(sequence) => check_size(sequence.least_bytes(budget)?, self.span)?,
            _ => {}
        }
        list_of(self.items(budget)?, self.span).map(Cow::Owned)
    }

    /// What `read` makes of its text.
    pub fn parsed<T>(&self, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Fault> {
        read(&self.value.text()).ok_or_else(|| self.mismatch(wanted))
    }
}

/// The board that one or more words spell.
pub fn board_of(words: &[Argument], options: ReadOptions) -> Result<Board, Fault> {
    let (whole, notation) = (words[0].span.through(words[words.len() - 1].span), options.notation);
    // Not a plain space, which could be taken for an empty cell.
    const GAP: &str = "\u{a0}";
    let mut text = words[0].value.text();
    limits::check_text_length(text.len(), whole)?;
    for word in &words[1..] {
        text.to_mut().extend([GAP, &word.value.text()]);
        limits::check_text_length(text.len(), whole)?;
    }
    // A file's line may have more than its board, but a command's further words are a mistake.
    let has_extra_words =
        words.len() > 1 && words.iter().any(|word| read_plain(&word.value.text()).is_ok());
    let board = match read_board(&text, options) {
        Ok(jigsaw) if !jigsaw.grid.rules().is_empty() => Ok(jigsaw),
        _ if has_extra_words => read_plain(&text).map(Board::from),
        other => other,
    };
    board.map_err(|error| {
        let narrow = error.offset.and_then(|offset| {
            let starts = words.iter().scan(0, |next, word| {
                Some((word, replace(next, *next + word.value.text().len() + GAP.len())))
            });
            let (word, start) = starts.take_while(|&(_, start)| start <= offset).last()?;
            let width = text[offset..].chars().next()?.len_utf8();
            let at = word.verbatim_at? as usize + offset - start;
            Some(Span::new(at..at + width))
        });
        Fault::new(narrow.unwrap_or(whole), error.cause.in_notation(notation))
            .help_if(words[0].forgotten_dollar())
    })
}
