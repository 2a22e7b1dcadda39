//! A command's options as flags of the command line, read by the same code.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::formats::text::Column;
use crate::interpreter::commands::arguments::{Arguments, FromWords};
use crate::interpreter::commands::words::Seconds;
use crate::interpreter::syntax::{Fault, Kind, Parameter, Span, as_word};
use crate::interpreter::values::Argument;
use crate::support::wording::capitalized;

/// `T` has only options.
#[derive(Default)]
pub struct Shared<T>(pub T);

impl<T: Arguments> Args for Shared<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::parameters().into_iter().filter_map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Arguments> FromArgMatches for Shared<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let word = |(place, parameter): (usize, Parameter)| {
            let texts = matches.get_many::<String>(parameter.option?)?;
            Some(texts.map(move |text| Argument::new(place, text.clone().into(), Span::default())))
        };
        let options = T::from_sorted(&Vec::from_iter(
            T::parameters().into_iter().enumerate().filter_map(word).flatten(),
        ));
        options.map(Shared).map_err(|fault| Error::raw(clap::error::ErrorKind::InvalidValue, fault))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

/// The same flags, as the text that gives them to the command.
pub struct AsWords<T>(pub String, PhantomData<T>);

impl<T: Arguments> Args for AsWords<T> {
    fn augment_args(command: Command) -> Command {
        Shared::<T>::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Arguments> FromArgMatches for AsWords<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut text = String::new();
        for (name, parameter) in
            T::parameters().into_iter().filter_map(|own| Some((own.option?, own)))
        {
            for value in matches.get_many::<String>(name).into_iter().flatten() {
                text += &format!(" --{name}");
                text.extend(parameter.takes_value().then(|| format!(" {}", as_word(value))));
            }
        }
        Ok(AsWords(text, PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

fn flag(parameter: Parameter) -> Option<Arg> {
    let name = parameter.option?;
    let flag = Arg::new(name).long(name).help(capitalized(parameter.summary));
    Some(match parameter.kind {
        Kind::Flag => flag.action(ArgAction::Set).num_args(0).default_missing_value(""),
        kind => (flag.value_name(parameter.name).value_parser(Checked(parameter)))
            .action(ArgAction::Append)
            .allow_hyphen_values(matches!(kind, Kind::Text))
            .hide_possible_values(matches!(kind, Kind::Named(_) | Kind::Usually(_))),
    })
}

#[derive(Clone)]
struct Checked(Parameter);

impl TypedValueParser for Checked {
    type Value = String;

    fn parse_ref(&self, of: &Command, flag: Option<&Arg>, value: &OsStr) -> Result<String, Error> {
        let Parameter { check, kind, .. } = self.0;
        let checked = move |text: &str| check(&[(text, Span::default())]).map(|()| text.to_owned());
        match (checked.parse_ref(of, flag, value), kind) {
            // This error lists the names, and suggests the nearest.
            (Err(_), Kind::Choice(names) | Kind::Named(names)) => {
                PossibleValuesParser::new(names()).parse_ref(of, flag, value)
            }
            (outcome, _) => outcome,
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let (Kind::Choice(names) | Kind::Named(names) | Kind::Usually(names)) = self.0.kind else {
            return None;
        };
        Some(Box::new(names().into_iter().map(PossibleValue::new)))
    }
}

pub fn seconds(text: &str) -> Result<Duration, Fault> {
    Seconds::from_texts(&[(text, Span::default())]).map(|seconds| seconds.0)
}

pub fn column(text: &str) -> Result<Column, Fault> {
    Column::from_texts(&[(text, Span::default())])
}
