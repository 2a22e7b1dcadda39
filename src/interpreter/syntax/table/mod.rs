//! The one table of commands, queries and keywords. It feeds the parser's names, help,
//! completion, hints, did-you-mean and the reference in `docs/`.

/// The puzzle that examples use. It is a macro so that `concat!` can take it.
macro_rules! sample {
    () => {
        "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5"
    };
}

/// An example that starts by loading the sample.
macro_rules! loaded {
    ($statements:literal) => {
        concat!("load ", sample!(), "\n", $statements)
    };
}

mod actions;
mod files;
mod grid;
mod logic;
mod queries;
mod scripting;
mod search;
mod setting;
mod shell;
mod spec;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::puzzle::techniques::Technique;

pub use actions::{Action, Builtin, Keyword, PromptCommand, Query};
pub use spec::{Kind, OptionSpec, Parameter, Spec};

/// The entries that `help` and the reference show under one heading.
pub struct Topic {
    pub name: &'static str,
    pub title: &'static str,
    pub specs: &'static [Spec],
}

pub const TOPICS: &[Topic] = &[
    Topic { name: "grid", title: "The grid", specs: grid::SPECS },
    Topic { name: "queries", title: "Queries", specs: queries::SPECS },
    Topic { name: "search", title: "Search", specs: search::SPECS },
    Topic { name: "logic", title: "Logic", specs: logic::SPECS },
    Topic { name: "setting", title: "Setting", specs: setting::SPECS },
    Topic { name: "files", title: "Files", specs: files::SPECS },
    Topic { name: "scripting", title: "Scripting", specs: scripting::STATEMENTS },
    Topic { name: "functions", title: "Functions", specs: scripting::FUNCTIONS },
    Topic { name: "shell", title: "The shell", specs: shell::SPECS },
];

pub fn all() -> impl Iterator<Item = &'static Spec> {
    TOPICS.iter().flat_map(|topic| topic.specs)
}

/// The entry with this name, in any letter case.
pub fn find(name: &str) -> Option<&'static Spec> {
    static BY_NAME: LazyLock<HashMap<&str, &Spec>> = LazyLock::new(|| {
        all().flat_map(|spec| spec.names().map(move |name| (name, spec))).collect()
    });
    if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        return BY_NAME.get(name.to_ascii_lowercase().as_str()).copied();
    }
    BY_NAME.get(name).copied()
}

/// What `help` can be asked about.
#[derive(Clone, Copy)]
pub enum Subject {
    Everything,
    Topic(&'static Topic),
    Entry(&'static Spec),
    Techniques,
    Technique(Technique),
}

impl Subject {
    pub fn find(name: &str) -> Option<Subject> {
        let topic = || TOPICS.iter().find(|topic| topic.name.eq_ignore_ascii_case(name));
        let techniques = || name.eq_ignore_ascii_case("techniques").then_some(Subject::Techniques);
        (find(name).map(Subject::Entry).or_else(|| topic().map(Subject::Topic)))
            .or_else(techniques)
            .or_else(|| Technique::named(name).map(Subject::Technique))
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        let topics = TOPICS.iter().map(|topic| topic.name).chain(["techniques"]);
        all().flat_map(Spec::names).chain(topics).chain(Technique::words())
    }
}
