//! The shape of an entry in the table.

use super::{Action, Builtin, Keyword, Query};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub action: Action,
    pub parameters: &'static [Parameter],
    pub options: &'static [OptionSpec],
    pub summary: &'static str,
    pub details: &'static str,
    /// Statements that work in a fresh session. A test runs them.
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    pub optional: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// `I J`, or one word such as `r4c5`.
    Cell,
    /// All remaining words, joined.
    Board,
    /// All remaining words.
    Words,
    Text,
    Number,
    Path,
    Choice(fn() -> Vec<&'static str>),
    /// The same, but too many to list.
    Named(fn() -> Vec<&'static str>),
    HelpSubject,
    /// A part of a keyword's own syntax.
    Syntax,
}

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub value: Option<Parameter>,
    pub summary: &'static str,
}

impl Parameter {
    pub const CELL: Parameter = Parameter::new("I J", Kind::Cell);
    pub const BOARD: Parameter = Parameter::new("BOARD", Kind::Board);

    pub const fn new(name: &'static str, kind: Kind) -> Parameter {
        Parameter { name, kind, optional: false }
    }

    pub const fn syntax(name: &'static str) -> Parameter {
        Parameter::new(name, Kind::Syntax)
    }

    pub const fn optional(self) -> Parameter {
        Parameter { optional: true, ..self }
    }

    pub fn usage(&self) -> String {
        if self.optional { format!("[{}]", self.name) } else { self.name.to_owned() }
    }
}

impl OptionSpec {
    pub const fn flag(name: &'static str, summary: &'static str) -> OptionSpec {
        OptionSpec { name, value: None, summary }
    }

    pub const fn valued(
        name: &'static str,
        value: &'static str,
        kind: Kind,
        summary: &'static str,
    ) -> OptionSpec {
        OptionSpec { name, value: Some(Parameter::new(value, kind)), summary }
    }

    /// The summary, with the values that may be chosen.
    pub fn description(&self) -> String {
        match self.value.map(|value| value.kind) {
            Some(Kind::Choice(choices)) => {
                format!("{}: {}", self.summary, crate::support::wording::list(choices(), "or"))
            }
            _ => self.summary.to_owned(),
        }
    }

    pub fn usage(&self) -> String {
        match self.value {
            Some(value) => format!("--{} {}", self.name, value.name),
            None => format!("--{}", self.name),
        }
    }
}

impl Spec {
    pub const fn new(name: &'static str, action: Action, summary: &'static str) -> Spec {
        let (parameters, options) = (&[], &[]);
        Spec { name, alias: None, action, parameters, options, summary, details: "", example: "" }
    }

    pub const fn command(name: &'static str, builtin: Builtin, summary: &'static str) -> Spec {
        Spec::new(name, Action::Command(builtin), summary)
    }

    pub const fn query(name: &'static str, query: Query, summary: &'static str) -> Spec {
        Spec::new(name, Action::Query(query), summary)
    }

    pub const fn keyword(name: &'static str, keyword: Keyword, summary: &'static str) -> Spec {
        Spec::new(name, Action::Keyword(keyword), summary)
    }

    pub const fn alias(self, alias: &'static str) -> Spec {
        Spec { alias: Some(alias), ..self }
    }

    pub const fn takes(self, parameters: &'static [Parameter]) -> Spec {
        Spec { parameters, ..self }
    }

    pub const fn options(self, options: &'static [OptionSpec]) -> Spec {
        Spec { options, ..self }
    }

    pub const fn details(self, details: &'static str) -> Spec {
        Spec { details, ..self }
    }

    pub const fn example(self, example: &'static str) -> Spec {
        Spec { example, ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.alias)
    }

    /// The summary and the details, as sentences.
    pub fn description(&self) -> String {
        let summary = crate::support::wording::capitalized(self.summary);
        let mut text = format!("{summary}. {}", self.details).trim_end().to_owned();
        if let Some(alias) = self.alias {
            text += &format!(" Also `{alias}`.");
        }
        if matches!(self.action, Action::Query(query) if query.is_command()) {
            text += &format!(" In an expression: `{}`.", self.function_usage());
        }
        text
    }

    /// `set I J C`, without options; for what is only a function, `len(X)`.
    pub fn usage(&self) -> String {
        if matches!(self.action, Action::Query(query) if !query.is_command()) {
            return self.function_usage();
        }
        let parameters = self.parameters.iter().map(Parameter::usage);
        [self.name.to_owned()].into_iter().chain(parameters).collect::<Vec<_>>().join(" ")
    }

    /// `cell(I, J)`.
    pub fn function_usage(&self) -> String {
        if self.parameters.is_empty() {
            return self.name.to_owned();
        }
        let parameters: Vec<String> = self.parameters.iter().map(Parameter::usage).collect();
        format!("{}({})", self.name, parameters.join(" ").replace(' ', ", "))
    }
}
