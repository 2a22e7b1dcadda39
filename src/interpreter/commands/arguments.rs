//! Typed arguments. A struct declares them once, for the prompt and for the command line.

use crate::interpreter::syntax::{Fault, Kind, Parameter, Span};
use crate::interpreter::values::{Argument, Value};

/// The type of one parameter.
pub trait FromWords: Sized {
    const KIND: Kind = Kind::Word;
    const IS_OPTIONAL: bool = false;

    /// `words` is empty only if the parameter is optional. Of a repeated option, the last counts.
    fn from_words(words: &[Argument]) -> Result<Self, Fault>;

    fn from_texts(texts: &[(&str, Span)]) -> Result<Self, Fault> {
        let word = |&(text, span): &(&str, Span)| Argument::new(0, Value::Text(text.into()), span);
        Self::from_words(&texts.iter().map(word).collect::<Vec<_>>())
    }
}

/// One parameter, or a struct of them.
pub trait Arguments: Sized + 'static {
    /// `usage` is `NAME`, `--flag` or `--option NAME`; a struct has none.
    fn declare(usage: &'static str, summary: &'static str, parameters: &mut Vec<Parameter>);

    /// Takes its parameters' words from `words`. `place` is that of its first parameter.
    fn take(words: &mut &[Argument], place: &mut usize) -> Result<Self, Fault>;

    fn parameters() -> Vec<Parameter> {
        let mut parameters = Vec::new();
        Self::declare("", "", &mut parameters);
        parameters
    }

    /// The words are in the order of their parameters.
    fn from_sorted(mut words: &[Argument]) -> Result<Self, Fault> {
        Self::take(&mut words, &mut 0)
    }
}

impl<T: FromWords + 'static> Arguments for T {
    fn declare(usage: &'static str, summary: &'static str, parameters: &mut Vec<Parameter>) {
        let (option, name) = match usage.strip_prefix("--") {
            Some(rest) => {
                rest.split_once(' ').map_or((Some(rest), ""), |(option, name)| (Some(option), name))
            }
            None => (None, usage),
        };
        let check = |texts: &[(&str, Span)]| T::from_texts(texts).map(drop);
        let (kind, is_optional, summary) = (T::KIND, T::IS_OPTIONAL, summary.trim_start());
        parameters.push(Parameter { name, option, kind, is_optional, summary, check });
    }

    #[inline]
    fn take(words: &mut &[Argument], place: &mut usize) -> Result<T, Fault> {
        let (own, rest) =
            words.split_at(words.iter().take_while(|word| word.parameter <= *place).count());
        (*words, *place) = (rest, *place + 1);
        T::from_words(own)
    }
}

impl Arguments for () {
    fn declare(_: &str, _: &str, _: &mut Vec<Parameter>) {}

    fn take(_: &mut &[Argument], _: &mut usize) -> Result<(), Fault> {
        Ok(())
    }
}

/// Declares a struct of arguments. A field is `name: Type = "usage"`, and an option's comment is
/// its help. A field with no usage is another such struct, whose parameters it brings along.
macro_rules! arguments {
    ($name:ident {
        $($(#[doc = $summary:literal])* $field:ident: $type:ty $(= $usage:literal)?),* $(,)?
    }) => {
        pub struct $name {
            $(pub $field: $type),*
        }

        const _: () = {
            use $crate::interpreter::commands::arguments::Arguments;
            use $crate::interpreter::syntax::{Fault, Parameter};

            impl Arguments for $name {
                fn declare(_: &str, _: &str, all: &mut Vec<Parameter>) {
                    $(<$type>::declare(concat!($($usage)?), concat!($($summary),*), all);)*
                }

                fn take(words: &mut &[Argument], place: &mut usize) -> Result<Self, Fault> {
                    Ok($name { $($field: Arguments::take(words, place)?),* })
                }
            }
        };
    };
}

/// Declares a type that is read from one word, by a function of its `Argument`.
macro_rules! word_type {
    ($name:ident($type:ty), $read:expr) => {
        #[derive(Clone, Debug)]
        pub struct $name(pub $type);

        impl FromWords for $name {
            fn from_words(words: &[Argument]) -> Result<Self, Fault> {
                let read: fn(&Argument) -> Result<$type, Fault> = $read;
                read(&words[words.len() - 1]).map($name)
            }
        }
    };
}

pub(super) use {arguments, word_type};
