//! What operators work on: literals, variables, calls and brackets.

use std::sync::Arc;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1};
use nom::combinator::{opt, recognize};

use super::Grammar;
use super::lexical::{keyword, name, skip_spaces};
use super::outcome::{Outcome, Problem, wrong};
use crate::interpreter::syntax::ast::{Call, Expr, ExprKind};
use crate::interpreter::syntax::{Fault, Site, is_name_character, mistakes, rc_cell};
use crate::support::wording::quote;

impl<'a> Grammar<'a> {
    pub(super) fn operand(&self, input: &'a str) -> Outcome<'a, Expr> {
        let mut any = alt((
            |input| self.number(input),
            |input| self.expansion(input),
            |input| self.bracketed(input),
            |input| self.quoted(input),
            |input| self.named(input),
        ));
        any.parse(input).map_err(|problem| match problem {
            nom::Err::Error(Problem::Mismatch) => wrong(self.expected("a value", input)),
            other => other,
        })
    }

    pub(super) fn bracketed(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, _) = char('(')(input)?;
        let (rest, inner) = self.nested(input, || self.expression(rest))?;
        let rest = self.closing_bracket(rest, "`)`")?;
        Ok((rest, Expr { span: self.consumed(input, rest), kind: inner.kind }))
    }

    fn closing_bracket(&self, input: &'a str, what: &str) -> Result<&'a str, nom::Err<Problem>> {
        let input = skip_spaces(input);
        input.strip_prefix(')').ok_or_else(|| wrong(self.expected(what, input)))
    }

    fn number(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, text) =
            recognize((opt(char('-')), digit1, opt((char('.'), digit1)))).parse(input)?;
        let span = self.span(text);
        let kind = if text.contains('.') {
            text.parse().ok().filter(|number: &f64| number.is_finite()).map(ExprKind::Decimal)
        } else {
            text.parse().ok().map(ExprKind::Integer)
        };
        let too_large = || {
            let fault = Fault::new(span, "this number does not fit in 64 bits");
            wrong(fault.help_if(mistakes::foreign_token(input)))
        };
        Ok((rest, Expr { span, kind: kind.ok_or_else(too_large)? }))
    }

    /// `true`, `false` or a call.
    fn named(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, word) = name(input)?;
        let span = self.span(word);
        if let Ok(truth) = word.to_ascii_lowercase().parse() {
            return Ok((rest, Expr { span, kind: ExprKind::Boolean(truth) }));
        }
        let builtin = self.catalog.find(word).filter(|signature| signature.has_value());
        let (rest, arguments) = match skip_spaces(rest).strip_prefix('(') {
            Some(inside) => self.nested(input, || self.arguments(inside))?,
            None if builtin.is_none() && starts_with_value(skip_spaces(rest)) => {
                let fault = Fault::new(span, format!("{} is not a function", quote(word)));
                let help = "text needs quotes, and a function's arguments need brackets";
                return Err(wrong(fault.help(help)));
            }
            None => (rest, Vec::new()),
        };
        let span = self.consumed(input, rest);
        let site = Site { source: Arc::clone(self.source), span };
        let call = Call { name: self.intern(&word.to_lowercase()), site, builtin, arguments };
        Ok((rest, Expr { span, kind: ExprKind::Call(call.into()) }))
    }

    /// An expression, or a cell such as `r4c5`.
    fn argument(&self, input: &'a str) -> Outcome<'a, Expr> {
        match name(skip_spaces(input)) {
            Ok((rest, word))
                if rc_cell(word).is_some() && skip_spaces(rest).starts_with([',', ')']) =>
            {
                Ok((rest, Expr { span: self.span(word), kind: ExprKind::Text(word.into()) }))
            }
            _ => self.expression(input),
        }
    }

    /// What follows the `(` of a call.
    fn arguments(&self, mut input: &'a str) -> Outcome<'a, Vec<Expr>> {
        let mut arguments = Vec::new();
        if let Some(rest) = skip_spaces(input).strip_prefix(')') {
            return Ok((rest, arguments));
        }
        loop {
            let (rest, argument) = self.argument(input)?;
            arguments.push(argument);
            match skip_spaces(rest).strip_prefix(',') {
                Some(rest) => input = rest,
                None => return Ok((self.closing_bracket(rest, "`,` or `)`")?, arguments)),
            }
        }
    }
}

/// Whether a word or a value comes next, where only an operator could.
fn starts_with_value(input: &str) -> bool {
    let is_operator = ["and", "or", "in", "not"].iter().any(|own| keyword(own, input).is_ok());
    !is_operator && input.starts_with(|first| is_name_character(first) || "$\"'".contains(first))
}
