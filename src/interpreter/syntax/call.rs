//! Matches a command's words to the options and parameters that the table gives it.

use super::ast::{Command, Expr, ExprKind, Word};
use super::table::{Kind, OptionSpec, Spec};
use super::{Fault, Span, mistakes, rc_cell};
use crate::support::wording::{list, plural};

/// A command's words, sorted.
#[derive(Debug, Default)]
pub struct Binding<'a> {
    pub positional: Vec<&'a Word>,
    pub options: Vec<(&'static OptionSpec, OptionValue<'a>)>,
}

#[derive(Debug)]
pub enum OptionValue<'a> {
    Absent,
    Word(&'a Word),
    /// The text after the `=` of `--name=VALUE`.
    Attached(&'a str, Span),
}

pub fn bind<'a>(spec: &'static Spec, command: &'a Command) -> Result<Binding<'a>, Fault> {
    let mut binding = Binding::default();
    let mut words = command.words.iter();
    while let Some(word) = words.next() {
        let Some((option, attached)) = as_option(spec, word) else {
            binding.positional.push(word);
            continue;
        };
        let value = match (option.value, attached) {
            (None, _) => OptionValue::Absent,
            (Some(_), Some(text)) => OptionValue::Attached(text, word.expr.span),
            (Some(value), None) => OptionValue::Word(words.next().ok_or_else(|| {
                let message = format!("`--{}` needs its {} after it", option.name, value.name);
                Fault::new(word.expr.span, message)
            })?),
        };
        binding.options.push((option, value));
    }
    check_count(spec, command, &binding.positional)?;
    Ok(binding)
}

fn as_option<'a>(spec: &Spec, word: &'a Word) -> Option<(&'static OptionSpec, Option<&'a str>)> {
    let text = word.bare()?.strip_prefix("--")?;
    let (name, attached) =
        text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
    let option = spec.options.iter().find(|option| option.name == name)?;
    (attached.is_none() || option.value.is_some()).then_some((option, attached))
}

/// The fewest and the most arguments, where a cell takes between `cell.0` and `cell.1` of them.
fn count_range(spec: &Spec, cell: (usize, usize), open_ended: usize) -> (usize, usize) {
    spec.parameters.iter().fold((0, 0), |(fewest, most), parameter| {
        let (low, high) = match parameter.kind {
            Kind::Cell => cell,
            Kind::Board | Kind::Words => (1, open_ended),
            _ => (1, 1),
        };
        (fewest + if parameter.optional { 0 } else { low }, most.saturating_add(high))
    })
}

fn check_count(spec: &Spec, command: &Command, words: &[&Word]) -> Result<(), Fault> {
    // An expanded word may turn out to be either spelling of a cell.
    let cell = match words.first().map(|word| word.literal().map(rc_cell)) {
        Some(Some(Some(_))) => (1, 1),
        Some(None) => (1, 2),
        _ => (2, 2),
    };
    let (fewest, most) = count_range(spec, cell, usize::MAX);
    if (fewest..=most).contains(&words.len()) {
        return Ok(());
    }
    let last = words.last().map_or(command.name_span, |word| word.expr.span);
    let first = words.get(most).map_or(command.name_span, |extra| extra.expr.span);
    let fault = count_fault(spec.name, (fewest, most), words.len(), first.through(last));
    Err(fault.help(format!("write `{}`", spec.usage())).help_if(mistakes::wrong_words(spec, words)))
}

pub fn check_function(spec: &Spec, arguments: &[Expr], span: Span) -> Result<(), Fault> {
    let starts_with_row =
        arguments.first().is_some_and(|first| matches!(first.kind, ExprKind::Integer(_)));
    let (count, (fewest, most)) =
        (arguments.len(), count_range(spec, (1 + usize::from(starts_with_row), 2), 1));
    if (fewest..=most).contains(&count) {
        return Ok(());
    }
    let help = format!("in an expression, write `{}`", spec.function_usage());
    Err(count_fault(spec.name, (fewest, most), count, span).help(help))
}

pub fn count_fault(name: &str, range: (usize, usize), count: usize, span: Span) -> Fault {
    let wanted = match range {
        (_, 0) => "no arguments".to_owned(),
        (fewest, usize::MAX) => format!("at least {}", plural(fewest, "argument")),
        (0, most) => format!("at most {}", plural(most, "argument")),
        (fewest, most) if fewest == most => plural(most, "argument"),
        (fewest, most) => format!("{} arguments", list(fewest..=most, "or")),
    };
    Fault::new(
        span,
        format!("{} takes {wanted}, not {count}", crate::support::wording::quote(name)),
    )
}
