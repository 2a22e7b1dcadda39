use crate::interpreter::eval::Scope;
use crate::interpreter::syntax::ast::Command;
use crate::interpreter::syntax::table::Spec;
use crate::interpreter::syntax::{Fault, OptionValue, Span, bind};
use crate::interpreter::values::{Argument, Value};
use crate::support::choice::Choice;
use crate::support::wording::list;

/// A built-in command's words, sorted and evaluated. Their number fits the table.
pub struct Invocation {
    pub arguments: Vec<Argument>,
    options: Vec<(&'static str, Option<Argument>)>,
    /// The whole statement.
    pub span: Span,
}

impl Invocation {
    pub fn new(
        spec: &'static Spec,
        command: &Command,
        span: Span,
        scope: &Scope<'_>,
    ) -> Result<Invocation, Fault> {
        let binding = bind(spec, command)?;
        let arguments = binding.positional.iter().map(|word| scope.argument(&word.expr));
        let options = binding.options.iter().map(|(option, value)| {
            let argument = match value {
                OptionValue::Absent => None,
                OptionValue::Word(word) => Some(scope.argument(&word.expr)?),
                OptionValue::Attached(text, span) => {
                    Some(Argument::new(Value::Text((*text).into()), *span))
                }
            };
            Ok((option.name, argument))
        });
        Ok(Invocation {
            arguments: arguments.collect::<Result<_, Fault>>()?,
            options: options.collect::<Result<_, Fault>>()?,
            span,
        })
    }

    /// The option's value; the last one, if it was given twice.
    pub fn option(&self, option: &str) -> Option<&Argument> {
        self.options.iter().rfind(|(name, _)| *name == option)?.1.as_ref()
    }

    pub fn choice<T: Choice>(&self, option: &str) -> Result<Option<T>, Fault> {
        let pick = |own: &Argument| {
            T::named(&own.value.text()).ok_or_else(|| own.mismatch(&list(T::names(), "or")))
        };
        self.option(option).map(pick).transpose()
    }

    /// The option's value, read by a function whose error says what it wanted.
    pub fn parsed<T>(
        &self,
        option: &str,
        parse: fn(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>, Fault> {
        self.option(option)
            .map(|own| parse(&own.value.text()).map_err(|wanted| own.mismatch(wanted)))
            .transpose()
    }

    pub fn has(&self, option: &str) -> bool {
        self.options.iter().any(|(name, _)| *name == option)
    }
}
