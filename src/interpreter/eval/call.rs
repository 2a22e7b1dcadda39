//! Calls of commands and functions, built in or defined, and of sourced scripts.

use std::sync::Arc;

use super::run::Run;
use crate::interpreter::commands::{self, catalog};
use crate::interpreter::session::{Outcome, Reply};
use crate::interpreter::syntax::ast::{Call, Command, Definition, Expr, Include, Statement};
use crate::interpreter::syntax::{self, Fault, FaultKind, Given, Signature, Site, limits};
use crate::interpreter::values::{Argument, Value};
use crate::support::wording::quote;

impl Run<'_> {
    pub fn command(&mut self, command: &Command, site: &Site) -> Outcome {
        let definitions = &self.shell.session.definitions;
        match (definitions.get(&command.name).map(Arc::clone), command.builtin) {
            (Some(definition), _) => {
                definition.check_count(command.words.len(), command.span())?;
                let values = self.values(command.words.iter().map(|word| &word.expr))?;
                let value = self.atomically(|run| run.defined(&definition, values, site))?;
                let Some(value) = value else { return Ok(()) };
                limits::check_text_length(value.text().len(), site.span)?;
                self.shell.reply(Reply::Value(&value))
            }
            (None, Some(signature)) if signature.starts_statement() => {
                let arguments = self.words(signature, command)?;
                self.shell.span = site.span;
                commands::run(signature, &mut self.shell, arguments)
            }
            (None, _) => Err(command.unknown(catalog(), definitions.all()).into()),
        }
    }

    pub fn function(&mut self, call: &Call) -> Outcome<Value> {
        let (definitions, span) = (&self.shell.session.definitions, call.site.span);
        if let Some(definition) = definitions.get(&call.name).filter(|own| own.has_value) {
            return self.defined_function(&Arc::clone(definition), call);
        }
        let signature = call.builtin.ok_or_else(|| call.unknown(catalog(), definitions.all()))?;
        // A `def` of this name may have had a value when the call was checked.
        if definitions.get(&call.name).is_some() {
            syntax::check_function(signature, &call.arguments, span)?;
        }
        let mut arguments = Vec::with_capacity(call.arguments.len());
        for (place, expr) in signature.places(call.arguments.len()).zip(&call.arguments) {
            arguments.push(self.argument(place, expr)?);
        }
        self.shell.budget.check()?;
        self.shell.span = span;
        Ok(commands::evaluate(signature, &self.shell, arguments)?.value.checked(span)?)
    }

    pub fn source(&mut self, include: &Include, site: &Site) -> Outcome {
        let script =
            include.identity.get().and_then(|identity| self.shell.session.included.get(identity));
        let script =
            script.cloned().ok_or_else(|| Fault::new(include.span, "this was not read"))?;
        self.atomically(|run| run.enter(&script, site))
    }

    /// It works on a copy of the grid, so that an expression changes none.
    fn defined_function(&mut self, definition: &Definition, call: &Call) -> Outcome<Value> {
        definition.check_count(call.arguments.len(), call.site.span)?;
        let values = self.values(call.arguments.iter())?;
        let before = self.shell.session.snapshot();
        let outcome = self.strictly(|run| run.defined(definition, values, &call.site));
        self.shell.session.restore(before);
        outcome?.ok_or_else(|| {
            let message = format!("{} ended without a value", quote(call.name.text()));
            Fault::of_call(message).help("every way through it needs a `return EXPR`").into()
        })
    }

    fn defined(
        &mut self,
        own: &Definition,
        values: Vec<Value>,
        site: &Site,
    ) -> Outcome<Option<Value>> {
        let variables = &mut self.shell.session.variables;
        variables.enter_command();
        for (name, value) in own.parameters.iter().zip(values) {
            variables.set(name, value);
        }
        let outcome = self.enter(&own.body, site);
        self.shell.session.variables.leave_command();
        outcome.map(|()| self.returned.take())
    }

    fn enter(&mut self, body: &[Statement], site: &Site) -> Outcome {
        if self.calls.len() >= limits::CALL_DEPTH {
            let message = format!("calls go deeper than the limit of {}", limits::CALL_DEPTH);
            return Err(Fault::new(site.span, message).of_kind(FaultKind::Recursion).into());
        }
        self.calls.push(site.clone());
        let outcome = limits::with_stack(|| self.block(body));
        self.calls.pop();
        outcome.map(drop)
    }

    fn words(&mut self, signature: &Signature, command: &Command) -> Outcome<Vec<Argument>> {
        let mut arguments = Vec::with_capacity(command.words.len());
        for (place, given) in syntax::bind(signature, command)? {
            arguments.push(match given {
                Given::Word(word) => self.argument(place, &word.expr)?,
                Given::Attached(text, span) => Argument::new(place, Value::Text(text.into()), span),
            });
        }
        Ok(arguments)
    }

    #[inline]
    fn argument(&mut self, parameter: usize, expr: &Expr) -> Outcome<Argument> {
        let value = self.evaluate(expr)?;
        Ok(Argument::written(parameter, value, expr, &self.shell.session.variables))
    }
}
