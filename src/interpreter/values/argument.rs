//! Evaluated arguments, and the things that commands and functions read from them.

use std::path::PathBuf;

use super::Value;
use crate::formats::text::{Alphabet, Board, read_board, read_plain};
use crate::interpreter::eval::Scope;
use crate::interpreter::syntax::ast::{Expr, ExprKind};
use crate::interpreter::syntax::{Fault, Span, limits};
use crate::puzzle::techniques::Technique;
use crate::support::wording::{list, nearest};

#[derive(Clone, Debug)]
pub struct Argument {
    pub value: Value,
    pub span: Span,
    /// Where the text stands in the source, if it stands there letter for letter.
    verbatim_at: Option<usize>,
    /// Whether it is a plain word that is also a variable's name.
    names_variable: bool,
}

impl Scope<'_> {
    pub fn argument(&self, expr: &Expr) -> Result<Argument, Fault> {
        let mut argument = Argument::new(self.evaluate(expr)?, expr.span);
        if let ExprKind::Text(text) = &expr.kind {
            let written = expr.span.range();
            let quotes = written.len() - text.len();
            argument.verbatim_at = matches!(quotes, 0 | 2).then_some(written.start + quotes / 2);
            argument.names_variable = quotes == 0 && self.variables.has_named(text);
        }
        Ok(argument)
    }
}

impl Argument {
    pub fn new(value: Value, span: Span) -> Argument {
        Argument { value, span, verbatim_at: None, names_variable: false }
    }

    /// Advice, if the word lacks only its `$` to be a variable.
    pub fn forgotten_dollar(&self) -> Option<String> {
        self.names_variable.then(|| format!("the variable is read as `${}`", self.value))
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

    pub fn character(&self) -> Result<char, Fault> {
        self.value.text().parse().map_err(|_| self.mismatch("one character"))
    }

    /// The place in `choices` of the one that it names.
    pub fn choice(&self, choices: &[&str]) -> Result<usize, Fault> {
        let text = self.value.text();
        let found = choices.iter().position(|choice| choice.eq_ignore_ascii_case(&text));
        found.ok_or_else(|| self.mismatch(&list(choices, "or")))
    }

    pub fn technique(&self) -> Result<Technique, Fault> {
        let text = self.value.text();
        Technique::named(&text).ok_or_else(|| {
            let meant =
                nearest(&text, Technique::words()).map(|word| format!("did you mean `{word}`?"));
            self.mismatch("a technique").help("`help techniques` lists them").help_if(meant)
        })
    }

    pub fn path(&self) -> Result<PathBuf, Fault> {
        match &self.value {
            Value::Sequence(_) => Err(self.mismatch("a file's name")),
            value if value.text().is_empty() => Err(self.mismatch("a file's name")),
            value => Ok(PathBuf::from(&*value.text())),
        }
    }
}

/// The board that one or more words spell. `told` is its alphabet, if the user has named it.
pub fn board_of(words: &[Argument], told: Option<Alphabet>) -> Result<Board, Fault> {
    let whole = words[0].span.through(words[words.len() - 1].span);
    let (mut text, mut starts) = (String::new(), Vec::new());
    for word in words {
        if !starts.is_empty() {
            // Not a plain space, which could be taken for an empty cell.
            text.push('\u{a0}');
        }
        starts.push(text.len());
        text.push_str(&word.value.text());
        limits::check_text_length(text.len(), whole)?;
    }
    // A file's line may have more than its board, but a command's further words are a mistake.
    let has_extra_words =
        words.len() > 1 && words.iter().any(|word| read_plain(&word.value.text()).is_ok());
    let board =
        if has_extra_words { read_plain(&text).map(Board::from) } else { read_board(&text, told) };
    board.map_err(|error| {
        let narrow = error.offset.and_then(|offset| {
            let number = starts.iter().rposition(|&start| start <= offset)?;
            let width = text[offset..].chars().next()?.len_utf8();
            let at = words[number].verbatim_at? + offset - starts[number];
            Some(Span::new(at..at + width))
        });
        Fault::new(narrow.unwrap_or(whole), error.cause).help_if(words[0].forgotten_dollar())
    })
}
