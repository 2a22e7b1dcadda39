//! What is known of a command, function or keyword without running it.

use super::{Fault, Span};
use crate::support::wording::{capitalized, list};

/// The puzzle that examples use.
const SAMPLE: &str =
    "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5";

#[derive(Debug, Default)]
pub struct Signature {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub category: Category,
    /// The positional ones and the options, in the order of their fields.
    pub parameters: Vec<Parameter>,
    pub summary: &'static str,
    pub details: &'static str,
    pub example: &'static str,
    /// Whether the example starts by loading a puzzle.
    pub needs_sample: bool,
    /// Whether the first screen of `help` describes it.
    pub is_common: bool,
    /// Whether its faults depend on its words alone, so that a dry run finds them.
    pub stands_alone: bool,
    /// Its place in the list of all.
    pub number: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Category {
    #[default]
    Command,
    /// A command that scripts cannot use.
    Prompt,
    /// A command that only a `def` can use.
    Definition,
    /// A function that is also a command, which prints its value.
    Query,
    Function,
    Keyword,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// What stands for its value in the help, such as `FILE`.
    pub name: &'static str,
    /// The option's name, without its dashes, if it is one.
    pub option: Option<&'static str>,
    pub kind: Kind,
    pub is_optional: bool,
    pub summary: &'static str,
    pub check: Check,
}

/// Whether these words can be read as a parameter's type.
type Check = fn(&[(&str, Span)]) -> Result<(), Fault>;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// An option with no value.
    Flag,
    Word,
    /// A word that may well have spaces.
    Text,
    Path,
    /// `I J`, or one word such as `r4c5`.
    Cell,
    /// All remaining words.
    Words,
    Choice(fn() -> Vec<&'static str>),
    /// The same, but too many to list.
    Named(fn() -> Vec<&'static str>),
    /// A word that is often one of these.
    Usually(fn() -> Vec<&'static str>),
    HelpSubject,
}

impl Parameter {
    /// `--to FORMAT`, `--force`, `FILE` or `[N]`.
    pub fn usage(&self) -> String {
        match self.option {
            Some(option) => format!("--{option} {}", self.name).trim_end().to_owned(),
            None if self.is_optional => format!("[{}]", self.name),
            None => self.name.to_owned(),
        }
    }

    pub fn takes_value(&self) -> bool {
        !matches!(self.kind, Kind::Flag)
    }

    /// The summary, with the values that may be chosen.
    pub fn description(&self) -> String {
        match self.kind {
            Kind::Choice(names) => format!("{}: {}", self.summary, list(names(), "or")),
            _ => self.summary.to_owned(),
        }
    }
}

impl Signature {
    pub fn new(name: &'static str, summary: &'static str) -> Signature {
        Signature { name, summary, ..Signature::default() }
    }

    pub fn alias(self, alias: &'static str) -> Signature {
        Signature { alias: Some(alias), ..self }
    }

    pub fn common(self) -> Signature {
        Signature { is_common: true, ..self }
    }

    pub fn stands_alone(self) -> Signature {
        Signature { stands_alone: true, ..self }
    }

    pub fn details(self, details: &'static str) -> Signature {
        Signature { details, ..self }
    }

    pub fn example(self, example: &'static str) -> Signature {
        Signature { example, ..self }
    }

    pub fn example_on_sample(self, example: &'static str) -> Signature {
        Signature { example, needs_sample: true, ..self }
    }

    /// Statements that work in a fresh session. A test runs them.
    pub fn whole_example(&self) -> String {
        if self.needs_sample {
            format!("load {SAMPLE}\n{}", self.example)
        } else {
            self.example.to_owned()
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.alias)
    }

    pub fn starts_statement(&self) -> bool {
        self.category != Category::Function
    }

    pub fn has_value(&self) -> bool {
        matches!(self.category, Category::Query | Category::Function)
    }

    pub fn positional(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|parameter| parameter.option.is_none())
    }

    pub fn options(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|parameter| parameter.option.is_some())
    }

    /// The place among the parameters of the option with this name.
    pub fn option(&self, name: &str) -> Option<usize> {
        self.parameters.iter().position(|parameter| parameter.option == Some(name))
    }

    /// The place of the parameter that each of so many positional words goes to.
    pub fn places(&self, words: usize) -> impl Iterator<Item = usize> {
        let spare = words.saturating_sub(self.positional().count());
        self.parameters.iter().enumerate().flat_map(move |(place, parameter)| {
            let share = match parameter.kind {
                _ if parameter.option.is_some() => 0,
                Kind::Cell | Kind::Words => 1 + spare,
                _ => 1,
            };
            std::iter::repeat_n(place, share)
        })
    }

    /// The summary and the details, as sentences.
    pub fn description(&self) -> String {
        let mut text =
            format!("{}. {}", capitalized(self.summary), self.details).trim_end().to_owned();
        if let Some(alias) = self.alias {
            text += &format!(" Also `{alias}`.");
        }
        if self.category == Category::Query {
            text += &format!(" In an expression: `{}`.", self.function_usage());
        }
        text
    }

    /// `set I J C`, without options; for what is only a function, `len(X)`.
    pub fn usage(&self) -> String {
        if !self.starts_statement() {
            return self.function_usage();
        }
        self.positional().fold(self.name.to_owned(), |usage, own| usage + " " + &own.usage())
    }

    /// `cell(I, J)`.
    pub fn function_usage(&self) -> String {
        let parameters: Vec<String> = self.positional().map(Parameter::usage).collect();
        if parameters.is_empty() {
            return self.name.to_owned();
        }
        format!("{}({})", self.name, parameters.join(" ").replace(' ', ", "))
    }
}
