//! Operators, from the loosest to the tightest. Each rule passes over the spaces before it.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{opt, value};
use strum::IntoEnumIterator;

use super::Grammar;
use super::lexical::keyword;
use super::outcome::{Outcome, Problem, wrong};
use crate::interpreter::syntax::ast::{Comparison, Connective, Expr, ExprKind, Operator};
use crate::interpreter::syntax::{Fault, limits};
use crate::support::choice::Choice;
use Operator::{Add, Divide, Multiply, Remainder, Subtract};

type Rule<'a> = fn(&Grammar<'a>, &'a str) -> Outcome<'a, Expr>;

impl<'a> Grammar<'a> {
    pub(super) fn expression(&self, input: &'a str) -> Outcome<'a, Expr> {
        self.logic(input, Connective::Or, Self::conjunction)
    }

    pub fn lone_expression(&self, input: &'a str) -> Result<Expr, Fault> {
        match self.expression(input) {
            Ok((rest, expr)) if rest.trim().is_empty() => Ok(expr),
            Ok((rest, _)) => Err(self.expected("the end of the expression", self.gap(rest))),
            Err(nom::Err::Failure(Problem::Wrong(fault) | Problem::Unfinished(fault, _))) => {
                Err(fault)
            }
            Err(_) => Err(self.expected("an expression", input)),
        }
    }

    fn conjunction(&self, input: &'a str) -> Outcome<'a, Expr> {
        self.logic(input, Connective::And, Self::negation)
    }

    fn negation(&self, input: &'a str) -> Outcome<'a, Expr> {
        let input = self.gap(input);
        let Ok((rest, _)) = keyword("not", input) else { return self.comparison(input) };
        let (rest, operand) = self.nested(input, || self.negation(rest))?;
        Ok((rest, Expr { span: self.consumed(input, rest), kind: ExprKind::Not(operand.into()) }))
    }

    fn comparison(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, left) = self.range(input)?;
        let Some((rest, comparison)) = comparison_operator(self.gap(rest)) else {
            return Ok((rest, left));
        };
        let (rest, right) = self.range(rest)?;
        let span = left.span.through(right.span);
        if comparison_operator(self.gap(rest)).is_some() {
            let fault = Fault::new(span, "comparisons cannot be chained");
            return Err(wrong(fault.help("join them with `and`")));
        }
        Ok((rest, Expr { span, kind: ExprKind::Compare(comparison, [left, right].into()) }))
    }

    fn range(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, start) = self.sum(input)?;
        let Some(rest) = self.gap(rest).strip_prefix("..") else { return Ok((rest, start)) };
        if rest.starts_with(']') {
            let help = "a slice needs its end, which may be past the last item";
            return Err(wrong(self.expected("a value", rest).help(help)));
        }
        let (rest, end) = self.sum(rest)?;
        let span = start.span.through(end.span);
        Ok((rest, Expr { span, kind: ExprKind::Range([start, end].into()) }))
    }

    fn sum(&self, input: &'a str) -> Outcome<'a, Expr> {
        let operator = alt((value(Add, char('+')), value(Subtract, char('-'))));
        self.row(input, operator, Self::product, arithmetic)
    }

    fn product(&self, input: &'a str) -> Outcome<'a, Expr> {
        let operator = alt((
            value(Multiply, char('*')),
            value(Divide, char('/')),
            value(Remainder, char('%')),
        ));
        self.row(input, operator, Self::signed, arithmetic)
    }

    fn signed(&self, input: &'a str) -> Outcome<'a, Expr> {
        let input = self.gap(input);
        // A sign before a digit belongs to the number, or the smallest integer could not be written.
        let negated = input.strip_prefix('-').filter(|rest| !rest.starts_with(char::is_numeric));
        let Some(rest) = negated else { return self.item(input) };
        let (rest, operand) = self.nested(input, || self.signed(rest))?;
        let kind = ExprKind::Negate(operand.into());
        Ok((rest, Expr { span: self.consumed(input, rest), kind }))
    }

    fn logic(&self, input: &'a str, kind: Connective, operand: Rule<'a>) -> Outcome<'a, Expr> {
        let operator = |input| keyword(kind.into(), input);
        self.row(input, operator, operand, |first, others| {
            let others = others.into_iter().map(|(_, operand)| operand);
            ExprKind::Logic(kind, [first].into_iter().chain(others).collect())
        })
    }

    /// Operands with operators of one precedence between them.
    fn row<O>(
        &self,
        input: &'a str,
        operator: impl Parser<&'a str, Output = O, Error = Problem>,
        operand: Rule<'a>,
        combine: impl FnOnce(Expr, Vec<(O, Expr)>) -> ExprKind,
    ) -> Outcome<'a, Expr> {
        let (mut rest, first) = operand(self, input)?;
        let (mut operator, mut others) = (opt(operator), Vec::new());
        while let (after_operator, Some(found)) = operator.parse(self.gap(rest))? {
            let (after_operand, next) = operand(self, after_operator)?;
            if others.len() + 1 >= limits::TERMS {
                let message = format!("this has more terms than the limit of {}", limits::TERMS);
                return Err(wrong(Fault::new(next.span, message)));
            }
            others.push((found, next));
            rest = after_operand;
        }
        let Some((_, last)) = others.last() else { return Ok((rest, first)) };
        let span = first.span.through(last.span);
        others.shrink_to_fit();
        Ok((rest, Expr { span, kind: combine(first, others) }))
    }
}

fn arithmetic(first: Expr, others: Vec<(Operator, Expr)>) -> ExprKind {
    ExprKind::Arithmetic(first.into(), others)
}

fn comparison_operator(input: &str) -> Option<(&str, Comparison)> {
    if let Ok((rest, _)) = keyword(Comparison::In.name(), input) {
        return Some((rest, Comparison::In));
    }
    let read = |comparison: Comparison| Some((input.strip_prefix(comparison.name())?, comparison));
    Comparison::iter().filter(|&own| own != Comparison::In).find_map(read)
}
