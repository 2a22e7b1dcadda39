//! Brackets, inside which an expression goes on over lines.

use nom::Offset;

use super::Grammar;
use super::depth::Depth;
use super::lexical::{skip_blank, skip_spaces};
use super::outcome::{Outcome, Problem, wrong};
use crate::interpreter::syntax::{Category, Fault, first_word};

impl<'a> Grammar<'a> {
    /// Passes over what may stand between two parts of an expression.
    pub(super) fn gap(&self, input: &'a str) -> &'a str {
        if self.open_brackets.get() == 0 { skip_spaces(input) } else { skip_blank(input) }
    }

    /// The text after `mark`, which must come next.
    pub(super) fn closing(
        &self,
        mark: char,
        what: &str,
        input: &'a str,
    ) -> Result<&'a str, nom::Err<Problem>> {
        let input = self.gap(input);
        input.strip_prefix(mark).ok_or_else(|| wrong(self.expected(what, input)))
    }

    /// Items with commas between them, and perhaps one after. `input` starts with their bracket.
    pub(super) fn listed<T>(
        &self,
        input: &'a str,
        closer: char,
        item: fn(&Self, &'a str) -> Outcome<'a, T>,
    ) -> Outcome<'a, Vec<T>> {
        self.enclosed(input, |mut inside| {
            let mut items = Vec::new();
            while !self.gap(inside).starts_with(closer) {
                let (rest, own) = item(self, inside)?;
                items.push(own);
                inside = self.gap(rest);
                let Some(rest) = inside.strip_prefix(',') else { break };
                inside = rest;
            }
            items.shrink_to_fit();
            match self.gap(inside).strip_prefix(closer) {
                Some(rest) => Ok((rest, items)),
                None => Err(wrong(self.expected(&format!("`,` or `{closer}`"), inside))),
            }
        })
    }

    /// Applies a rule to what follows the bracket that `input` starts with.
    pub(super) fn enclosed<T>(
        &self,
        input: &'a str,
        rule: impl FnOnce(&'a str) -> Outcome<'a, T>,
    ) -> Outcome<'a, T> {
        let outside = self.open_brackets.replace(self.open_brackets.get() + 1);
        let outcome = self.nested(input, || rule(&input[1..]));
        self.open_brackets.set(outside);
        match outcome {
            Err(nom::Err::Failure(Problem::Wrong(fault))) if outside == 0 => {
                Err(nom::Err::Failure(self.blame(input, fault)))
            }
            other => other,
        }
    }

    /// What a fault inside the bracket at `input` means, and where the next statement may start.
    /// A forgotten bracket must not hide the statements after it, nor get them the blame.
    fn blame(&self, input: &'a str, fault: Fault) -> Problem {
        let (mut depth, mut rest) = (Depth(0), input);
        let at = fault.span().range().start.saturating_sub(self.source.text.as_str().offset(input));
        let is_on_first_line = !input[..at].contains('\n');
        loop {
            rest = depth.follow_line(rest);
            let next = skip_blank(rest);
            let has_passed = input.offset(rest) > at;
            if depth.0 == 0 || next.starts_with(';') || (has_passed && is_on_first_line) {
                self.resume_at.set(Some(rest));
                return Problem::Wrong(fault);
            }
            if next.is_empty() || self.starts_statement(next) {
                let message = format!("this `{}` is never closed", &input[..1]);
                let fault =
                    if has_passed { fault } else { Fault::new(self.span(&input[..1]), message) };
                self.resume_at.set(Some(rest));
                return if next.is_empty() {
                    Problem::Unfinished(fault, depth.0)
                } else {
                    Problem::Wrong(fault)
                };
            }
            rest = next;
        }
    }

    fn starts_statement(&self, line: &str) -> bool {
        let found = self.catalog.find(first_word(line));
        found.is_some_and(|own| matches!(own.category, Category::Command | Category::Keyword))
    }
}
