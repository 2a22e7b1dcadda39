//! Matches a command's words to its parameters.

use super::ast::{Command, Expr, ExprKind, Word};
use super::{Fault, Kind, Signature, Span, mistakes, rc_cell};
use crate::support::wording::{list, plural, quote};

/// What a parameter was given. A flag is given its own word.
#[derive(Clone, Copy, Debug)]
pub enum Given<'a> {
    Word(&'a Word),
    /// The text after the `=` of `--name=VALUE`.
    Attached(&'a str, Span),
}

impl<'a> Given<'a> {
    pub fn literal(self) -> Option<(&'a str, Span)> {
        match self {
            Given::Word(word) => Some((word.literal()?, word.expr.span)),
            Given::Attached(text, span) => Some((text, span)),
        }
    }
}

/// The positional words and then the options, each with the place of its parameter.
type Binding<'a> = Vec<(usize, Given<'a>)>;

pub fn bind<'a>(signature: &Signature, command: &'a Command) -> Result<Binding<'a>, Fault> {
    let (mut positional, mut options, mut words) = (Vec::new(), Vec::new(), command.words.iter());
    while let Some(word) = words.next() {
        let Some((place, attached)) = as_option(signature, word) else {
            positional.push(word);
            continue;
        };
        let option = &signature.parameters[place];
        let given = match attached {
            Some(text) => Given::Attached(text, word.expr.span),
            None if !option.takes_value() => Given::Word(word),
            None => Given::Word(words.next().ok_or_else(|| {
                let name = word.bare().unwrap_or_default();
                Fault::new(word.expr.span, format!("`{name}` needs its {} after it", option.name))
            })?),
        };
        options.push((place, given));
    }
    check_count(signature, command, &positional)?;
    let mut binding = Vec::with_capacity(command.words.len());
    binding.extend(signature.places(positional.len()).zip(positional.into_iter().map(Given::Word)));
    binding.append(&mut options);
    Ok(binding)
}

fn as_option<'a>(signature: &Signature, word: &'a Word) -> Option<(usize, Option<&'a str>)> {
    let text = word.bare()?.strip_prefix("--")?;
    let (name, attached) =
        text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
    let place = signature.option(name)?;
    (attached.is_none() || signature.parameters[place].takes_value()).then_some((place, attached))
}

/// The fewest and the most arguments, where a cell takes between `cell.0` and `cell.1` of them.
fn count_range(signature: &Signature, cell: (usize, usize), open_ended: usize) -> (usize, usize) {
    signature.positional().fold((0, 0), |(fewest, most), parameter| {
        let (low, high) = match parameter.kind {
            Kind::Cell => cell,
            Kind::Words => (1, open_ended),
            _ => (1, 1),
        };
        (fewest + if parameter.is_optional { 0 } else { low }, most.saturating_add(high))
    })
}

fn check_count(signature: &Signature, command: &Command, words: &[&Word]) -> Result<(), Fault> {
    // An expanded word may turn out to be either spelling of a cell.
    let cell = match words.first().map(|word| word.literal().map(rc_cell)) {
        Some(Some(Some(_))) => (1, 1),
        Some(None) => (1, 2),
        _ => (2, 2),
    };
    let (fewest, most) = count_range(signature, cell, usize::MAX);
    if (fewest..=most).contains(&words.len()) {
        return Ok(());
    }
    let last = words.last().map_or(command.name_span, |word| word.expr.span);
    let first = words.get(most).map_or(command.name_span, |extra| extra.expr.span);
    let fault = count_fault(signature.name, (fewest, most), words.len(), first.through(last));
    Err(fault
        .help(format!("write `{}`", signature.usage()))
        .help_if(mistakes::wrong_words(signature, words)))
}

pub fn check_function(signature: &Signature, arguments: &[Expr], span: Span) -> Result<(), Fault> {
    let starts_with_row =
        arguments.first().is_some_and(|first| matches!(first.kind, ExprKind::Integer(_)));
    // The many words of a query are the parts of one text.
    let open_ended = if signature.starts_statement() { 1 } else { usize::MAX };
    let cell = (1 + usize::from(starts_with_row), 2);
    let (count, (fewest, most)) = (arguments.len(), count_range(signature, cell, open_ended));
    if (fewest..=most).contains(&count) {
        return Ok(());
    }
    let help = format!("in an expression, write `{}`", signature.function_usage());
    Err(count_fault(signature.name, (fewest, most), count, span).help(help))
}

pub fn count_fault(name: &str, range: (usize, usize), count: usize, span: Span) -> Fault {
    let wanted = match range {
        (_, 0) => "no arguments".to_owned(),
        (fewest, usize::MAX) => format!("at least {}", plural(fewest, "argument")),
        (0, most) => format!("at most {}", plural(most, "argument")),
        (fewest, most) if fewest == most => plural(most, "argument"),
        (fewest, most) => format!("{} arguments", list(fewest..=most, "or")),
    };
    Fault::new(span, format!("{} takes {wanted}, not {count}", quote(name)))
}
