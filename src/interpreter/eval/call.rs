//! Calls of commands and functions, built in or defined, and of sourced scripts.

use std::iter::from_fn;
use std::sync::Arc;

use super::run::Run;
use crate::interpreter::commands::{self, catalog};
use crate::interpreter::session::{Outcome, Reply};
use crate::interpreter::syntax::ast::{
    Call, Command, Definition, Expr, ExprKind, Include, Statement, Word,
};
use crate::interpreter::syntax::{
    self, Fault, FaultKind, Given, Kind, Parameter, Signature, Site, limits,
};
use crate::interpreter::values::{Argument, Value};
use crate::support::sort::sort_by_key;
use crate::support::wording::quote;

impl Run<'_> {
    #[inline(never)]
    pub fn command(&mut self, command: &Command, site: &Site) -> Outcome {
        let definitions = &self.shell.session.definitions;
        match (definitions.get(&command.name).map(Arc::clone), command.builtin) {
            (Some(definition), _) => {
                definition.check_count(command.words.len(), command.span())?;
                let words = command.words.iter().map(|word| &word.expr);
                let value = self.atomically(|run| run.defined(&definition, words, site))?;
                let Some(value) = value else { return Ok(()) };
                limits::check_text_length(value.text().len(), site.span)?;
                self.shell.reply(Reply::Value(&value))
            }
            (None, Some(signature)) if signature.starts_statement() => {
                self.with_arguments(|run, first| {
                    run.push_words(signature, command, first)?;
                    if signature.name == "rule" {
                        run.table_pairs(first, site)?;
                    }
                    run.shell.span = site.span;
                    commands::run(signature, &mut run.shell, &run.arguments[first..])
                })
            }
            (None, _) => Err(command.unknown(catalog(), definitions.all()).into()),
        }
    }

    #[inline(never)]
    pub fn function(&mut self, call: &Call) -> Outcome<Value> {
        let (definitions, span) = (&self.shell.session.definitions, call.site.span);
        let signature = match (definitions.get(&call.name), call.builtin) {
            (Some(own), _) if own.has_value => {
                return self.defined_function(&Arc::clone(own), call);
            }
            // A `def` of this name may have had a value when the call was checked.
            (Some(_), Some(own)) => {
                syntax::check_function(own, &call.arguments, span).map(|()| own)?
            }
            (None, Some(own)) => own,
            (_, None) => return Err(call.unknown(catalog(), definitions.all()).into()),
        };
        self.with_arguments(|run, first| {
            for (place, expr) in call.places.iter().zip(&call.arguments) {
                run.push_argument(*place, expr)?;
            }
            // A query that takes long checks for itself, and the clock costs more than the others.
            if !call.arguments.is_empty() {
                run.shell.budget.check()?;
            }
            run.shell.span = span;
            let answer = commands::evaluate(signature, &run.shell, &run.arguments[first..])?;
            Ok(answer.value.checked(span)?)
        })
    }

    #[inline(never)]
    pub fn source(&mut self, include: &Include, site: &Site) -> Outcome {
        let script =
            include.identity.get().and_then(|identity| self.shell.session.included.get(identity));
        let script =
            script.cloned().ok_or_else(|| Fault::new(include.span, "this was not read"))?;
        self.atomically(|run| run.enter(&script, site))
    }

    fn defined_function(&mut self, definition: &Definition, call: &Call) -> Outcome<Value> {
        definition.check_count(call.arguments.len(), call.site.span)?;
        self.value_of(definition, |run| run.defined(definition, call.arguments.iter(), &call.site))
    }

    pub fn function_of_values(
        &mut self,
        own: &Definition,
        values: [Value; 2],
        site: &Site,
    ) -> Outcome<Value> {
        self.arguments.extend(values.map(|value| Argument::new(0, value, site.span)));
        self.value_of(own, |run| run.with_parameters(own, site))
    }

    /// It works on a copy of the grid, so that an expression changes none.
    #[inline]
    fn value_of(
        &mut self,
        definition: &Definition,
        call: impl FnOnce(&mut Self) -> Outcome<Option<Value>>,
    ) -> Outcome<Value> {
        let before = self.shell.session.snapshot();
        let outcome = self.strictly(call);
        self.shell.session.restore(before);
        outcome?.ok_or_else(|| {
            let message = format!("{} ended without a value", quote(definition.name.text()));
            Fault::of_call(message).help("every way through it needs a `return EXPR`").into()
        })
    }

    #[inline]
    fn defined<'e>(
        &mut self,
        own: &Definition,
        mut arguments: impl Iterator<Item = &'e Expr>,
        site: &Site,
    ) -> Outcome<Option<Value>> {
        let first = self.arguments.len();
        let pushed = arguments.try_for_each(|expr| self.push_argument(0, expr));
        pushed.inspect_err(|_| self.arguments.truncate(first))?;
        self.with_parameters(own, site)
    }

    /// Runs the body, with the last arguments for its parameters.
    #[inline(always)]
    fn with_parameters(&mut self, own: &Definition, site: &Site) -> Outcome<Option<Value>> {
        let variables = &mut self.shell.session.variables;
        variables.enter_command();
        for (name, argument) in own.parameters.iter().rev().zip(from_fn(|| self.arguments.pop())) {
            variables.set(name, argument.value);
        }
        let outcome = self.enter(&own.body, site);
        self.shell.session.variables.leave_command();
        outcome.map(|()| self.returned.take())
    }

    #[inline]
    fn enter(&mut self, body: &[Statement], site: &Site) -> Outcome {
        if self.calls.len() >= limits::CALL_DEPTH {
            let message = format!("calls go deeper than the limit of {}", limits::CALL_DEPTH);
            return Err(Fault::new(site.span, message).of_kind(FaultKind::Recursion).into());
        }
        self.calls.push(site.clone());
        let outcome = self.deeper(|run| run.block(body));
        self.calls.pop();
        outcome.map(drop)
    }

    /// `call` is told where its arguments will start, and they are gone afterwards.
    #[inline]
    fn with_arguments<T>(
        &mut self,
        call: impl FnOnce(&mut Self, usize) -> Outcome<T>,
    ) -> Outcome<T> {
        let first = self.arguments.len();
        let outcome = call(self, first);
        self.arguments.truncate(first);
        outcome
    }

    /// In the order of their parameters.
    fn push_words(&mut self, signature: &Signature, command: &Command, first: usize) -> Outcome {
        if signature.parameters.is_empty() && command.words.is_empty() {
            return Ok(());
        }
        // Where all words must go to the first parameter, there is nothing to match.
        let may_be_option = |word: &Word| word.bare().is_some_and(|text| text.starts_with("--"));
        if let [Parameter { kind: Kind::Words, option: None, .. }, others @ ..] =
            &signature.parameters[..]
            && others.iter().all(|other| other.option.is_some())
            && !command.words.is_empty()
            && (others.is_empty() || !command.words.iter().any(may_be_option))
        {
            return command.words.iter().try_for_each(|word| self.push_argument(0, &word.expr));
        }
        for (place, given) in syntax::bind(signature, command)? {
            match given {
                Given::Word(word) => self.push_argument(place, &word.expr)?,
                Given::Attached(text, span) => {
                    self.arguments.push(Argument::new(place, text.into(), span))
                }
            }
        }
        let words = &mut self.arguments[first..];
        if !words.is_sorted_by_key(|own| own.parameter) {
            sort_by_key(words, |own| own.parameter);
        }
        Ok(())
    }

    #[inline(always)]
    fn push_argument(&mut self, parameter: usize, expr: &Expr) -> Outcome {
        let value = self.evaluate(expr)?;
        let argument = self.arguments.push_mut(Argument::new(parameter, value, expr.span));
        if matches!(expr.kind, ExprKind::Text(_) | ExprKind::Template(_)) {
            argument.note_wording(expr, &self.shell.session.variables);
        }
        Ok(())
    }
}
