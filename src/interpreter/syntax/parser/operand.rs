//! What operators work on: literals, variables, calls and brackets.

use std::sync::Arc;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, recognize};

use super::Grammar;
use super::lexical::{keyword, name, skip_spaces};
use super::outcome::{Outcome, Problem, wrong};
use crate::interpreter::syntax::ast::{Call, Expr, ExprKind};
use crate::interpreter::syntax::{Fault, Site, is_name_character, mistakes, rc_cell};
use crate::support::wording::quote;

impl<'a> Grammar<'a> {
    /// An operand, and the keys in square brackets that follow it.
    pub(super) fn item(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, whole) = self.operand(input)?;
        let (rest, keys) = self.keys(rest)?;
        if keys.is_empty() {
            return Ok((rest, whole));
        }
        Ok((
            rest,
            Expr { span: self.consumed(input, rest), kind: ExprKind::Item(whole.into(), keys) },
        ))
    }

    pub(super) fn keys(&self, mut input: &'a str) -> Outcome<'a, Vec<Expr>> {
        let mut keys = Vec::new();
        while input.starts_with('[') {
            let (rest, key) = self.enclosed(input, |inside| {
                let (rest, key) = self.expression(inside)?;
                if rest.starts_with(':') {
                    return Err(wrong(
                        self.expected("`]`", rest).help("a slice is written `[1..3]`"),
                    ));
                }
                Ok((self.closing(']', "`]`", rest)?, key))
            })?;
            keys.push(key);
            input = rest;
        }
        Ok((input, keys))
    }

    fn operand(&self, input: &'a str) -> Outcome<'a, Expr> {
        let mut any = alt((
            |input| self.number(input),
            |input| self.expansion(input),
            |input| self.bracketed(input),
            |input| self.collection(input),
            |input| self.quoted(input),
            |input| self.named(input),
        ));
        any.parse(input).map_err(|problem| match problem {
            nom::Err::Error(Problem::Mismatch) => wrong(self.expected("a value", input)),
            other => other,
        })
    }

    pub(super) fn bracketed(&self, input: &'a str) -> Outcome<'a, Expr> {
        char('(')(input)?;
        let (rest, inner) = self.enclosed(input, |inside| {
            let (rest, inner) = self.expression(inside)?;
            Ok((self.closing(')', "`)`", rest)?, inner))
        })?;
        Ok((rest, Expr { span: self.consumed(input, rest), kind: inner.kind }))
    }

    fn collection(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, kind) = match one_of("[{")(input)?.1 {
            '[' => self
                .listed(input, ']', Self::expression)
                .map(|(rest, items)| (rest, ExprKind::List(items))),
            _ => self
                .listed(input, '}', Self::entry)
                .map(|(rest, entries)| (rest, ExprKind::Map(entries))),
        }?;
        Ok((rest, Expr { span: self.consumed(input, rest), kind }))
    }

    fn entry(&self, input: &'a str) -> Outcome<'a, [Expr; 2]> {
        let (rest, key) = self.expression(input)?;
        let (rest, value) = self.expression(self.closing(':', "`:`", rest)?)?;
        Ok((rest, [key, value]))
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
        let builtin = self.catalog.find_function(word);
        let (rest, arguments) = match skip_spaces(rest) {
            bracket if bracket.starts_with('(') => self.listed(bracket, ')', Self::argument)?,
            _ if builtin.is_none() && starts_with_value(skip_spaces(rest)) => {
                let fault = Fault::new(span, format!("{} is not a function", quote(word)));
                let help = "text needs quotes, and a function's arguments need brackets";
                return Err(wrong(fault.help(help)));
            }
            _ => (rest, Vec::new()),
        };
        let span = self.consumed(input, rest);
        let site = Site { source: Arc::clone(self.source), span };
        let places = builtin
            .iter()
            .flat_map(|own| own.places(arguments.len()))
            .take(arguments.len())
            .collect();
        let call =
            Call { name: self.intern(&word.to_lowercase()), site, builtin, arguments, places };
        Ok((rest, Expr { span, kind: ExprKind::Call(call.into()) }))
    }

    /// An expression, or a cell such as `r4c5`.
    fn argument(&self, input: &'a str) -> Outcome<'a, Expr> {
        match name(self.gap(input)) {
            Ok((rest, word))
                if rc_cell(word).is_some() && self.gap(rest).starts_with([',', ')']) =>
            {
                Ok((rest, Expr { span: self.span(word), kind: ExprKind::Text(word.into()) }))
            }
            _ => self.expression(input),
        }
    }
}

/// Whether a word or a value comes next, where only an operator could.
fn starts_with_value(input: &str) -> bool {
    let is_operator = ["and", "or", "in", "not"].iter().any(|own| keyword(own, input).is_ok());
    !is_operator && input.starts_with(|first| is_name_character(first) || "$\"'".contains(first))
}
