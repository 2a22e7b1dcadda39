//! What Tab offers: commands, options and their values, variables, functions and paths.

use std::fs::DirEntry;
use std::path::{self, Path};

use rustyline::completion::Pair;

use super::tokens::Place;
use super::vocabulary::Vocabulary;
use crate::interpreter::commands::catalog;
use crate::interpreter::commands::shell::help;
use crate::interpreter::syntax::keywords::Keyword;
use crate::interpreter::syntax::{Kind, as_word, is_name_character};
use crate::puzzle::rules;
use crate::support::choice::Choice;
use crate::support::sort::sort_by_key;

/// Where the text to replace starts, and what may replace it. `line` ends at the cursor.
pub fn candidates(line: &str, vocabulary: &Vocabulary) -> (usize, Vec<Pair>) {
    let Some(place) = Place::at_end_of(line) else { return (0, Vec::new()) };
    let before_name = line.trim_end_matches(is_name_character);
    let name = &line[before_name.len()..];
    if before_name.ends_with('$') || before_name.ends_with("${") {
        return (before_name.len(), starting_with(name, &vocabulary.variables, ""));
    }
    let start = line.len() - place.partial.len();
    let defined = vocabulary.commands.iter().map(|(name, _)| name.as_str());
    let is_prefix =
        |word: &str| matches!(Keyword::named(word), Some(Keyword::Try | Keyword::Quiet));
    let Some(command) = place.words.first().filter(|word| !is_prefix(word)) else {
        let names = catalog().commands().chain(defined);
        return (start, starting_with(&place.partial.to_lowercase(), names, " "));
    };
    let builtin = catalog().find(command).filter(|_| vocabulary.parameters_of(command).is_none());
    let parameters = builtin.map_or(&[][..], |own| &own.parameters);
    if place.partial.contains("$(")
        || parameters.last().is_some_and(|own| own.name.contains("EXPR"))
    {
        return in_expression_at(line, before_name.len(), vocabulary);
    }
    let parameter =
        builtin.and_then(|own| place.open_option(own).or(place.remaining(own).first().copied()));
    let words = |words: Vec<&str>| starting_with(place.partial, words, " ");
    let options = parameters.iter().filter_map(|own| Some(format!("--{}", own.option?)));
    let options = || starting_with(place.partial, options, " ");
    let found = match parameter.map(|parameter| parameter.kind) {
        _ if place.partial.starts_with('-') => options(),
        Some(Kind::Choice(choices) | Kind::Named(choices) | Kind::Usually(choices)) => {
            words(choices())
        }
        Some(Kind::HelpSubject) => words(defined.chain(help::subjects(catalog())).collect()),
        Some(Kind::Path) => {
            paths(place.partial.trim_matches(['\'', '"']), place.partial.starts_with(['\'', '"']))
        }
        Some(_) if place.words == ["rule"] => words(rules::Kind::names()),
        Some(_) => Vec::new(),
        None => options(),
    };
    (start, found)
}

/// Functions; or, inside the quotes of a function that takes one, a path.
fn in_expression_at(line: &str, name_start: usize, vocabulary: &Vocabulary) -> (usize, Vec<Pair>) {
    if let Some(quote) = line.rfind(['\'', '"']).filter(|&quote| line[..quote].ends_with('(')) {
        return (quote, paths(&line[quote + 1..], true));
    }
    let functions = catalog().functions().map(|signature| {
        let needs_brackets = signature.parameters.iter().any(|parameter| !parameter.is_optional);
        format!("{}{}", signature.name, if needs_brackets { "(" } else { "" })
    });
    (
        name_start,
        starting_with(&line[name_start..], functions.chain(vocabulary.functions.clone()), ""),
    )
}

fn starting_with(prefix: &str, names: impl IntoIterator<Item: ToString>, end: &str) -> Vec<Pair> {
    let names = names.into_iter().map(|name| name.to_string());
    let mut names: Vec<String> = names.filter(|name| name.starts_with(prefix)).collect();
    sort_by_key(&mut names, String::clone);
    names.dedup();
    names.into_iter().map(|name| Pair { replacement: name.clone() + end, display: name }).collect()
}

/// rustyline's own completer quotes as a Unix shell does, which this language does not read.
fn paths(typed: &str, quoted: bool) -> Vec<Pair> {
    let (folder, prefix) =
        typed.split_at(typed.rfind(path::is_separator).map_or(0, |last| last + 1));
    let entries = Path::new(if folder.is_empty() { "." } else { folder }).read_dir();
    let name = |entry: DirEntry| {
        Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" })
    };
    let mut names: Vec<String> = entries.into_iter().flatten().flatten().filter_map(name).collect();
    names.retain(|name| {
        name.starts_with(prefix) && name.starts_with('.') == prefix.starts_with('.')
    });
    sort_by_key(&mut names, String::clone);
    // All are quoted or none, so that they keep their common start.
    let quoted =
        quoted || names.iter().any(|name| as_word(&format!("{folder}{name}")).starts_with('"'));
    let pair = |name: String| {
        let word = as_word(&format!("{folder}{name}"));
        let mut replacement =
            if quoted && !word.starts_with('"') { format!("\"{word}\"") } else { word };
        if quoted && name.ends_with('/') {
            replacement.pop();
        }
        Pair { display: name, replacement }
    };
    names.into_iter().map(pair).collect()
}
