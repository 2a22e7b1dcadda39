//! What Tab offers: commands, options and their values, variables, functions and paths.

use std::path::{self, Path};

use rustyline::completion::Pair;

use super::tokens::Place;
use super::vocabulary::Vocabulary;
use crate::interpreter::commands::catalog;
use crate::interpreter::commands::shell::help;
use crate::interpreter::syntax::{Kind, as_word, is_name_character};

/// Where the text to replace starts, and what may replace it. `line` ends at the cursor.
pub fn candidates(line: &str, vocabulary: &Vocabulary) -> (usize, Vec<Pair>) {
    let Some(place) = Place::at_end_of(line) else { return (0, Vec::new()) };
    let before_name = line.trim_end_matches(is_name_character);
    let name = &line[before_name.len()..];
    if before_name.ends_with('$') || before_name.ends_with("${") {
        return (before_name.len(), starting_with(name, vocabulary.variables.iter().cloned(), ""));
    }
    let start = line.len() - place.partial.len();
    let Some(command) = place.words.first().filter(|word| !word.eq_ignore_ascii_case("try")) else {
        let defined = vocabulary.commands.iter().map(|(name, _)| name.clone());
        let names = catalog().commands().map(str::to_owned).chain(defined);
        return (start, starting_with(&place.partial.to_lowercase(), names, " "));
    };
    let signature = catalog().find(command).filter(|_| vocabulary.parameters_of(command).is_none());
    let parameter = signature.and_then(|signature| {
        place.open_option(signature).or(place.remaining(signature).first().copied())
    });
    let in_expression = place.partial.contains("$(")
        || signature.is_some_and(|signature| {
            signature.parameters.last().is_some_and(|last| last.name.contains("EXPR"))
        });
    if in_expression {
        return in_expression_at(line, before_name.len());
    }
    let words =
        |words: Vec<&str>| starting_with(place.partial, words.into_iter().map(str::to_owned), " ");
    let options = || {
        let names =
            signature.iter().flat_map(|signature| signature.options()).filter_map(|own| own.option);
        let options = names.map(|name| format!("--{name}"));
        starting_with(place.partial, options, " ")
    };
    let found = match parameter.map(|parameter| parameter.kind) {
        _ if place.partial.starts_with('-') => options(),
        Some(Kind::Choice(choices) | Kind::Named(choices)) => words(choices()),
        Some(Kind::HelpSubject) => words(help::subjects(catalog())),
        Some(Kind::Path) => {
            paths(place.partial.trim_matches(['\'', '"']), place.partial.starts_with(['\'', '"']))
        }
        Some(_) => Vec::new(),
        None => options(),
    };
    (start, found)
}

/// Functions; or, inside the quotes of a function that takes one, a path.
fn in_expression_at(line: &str, name_start: usize) -> (usize, Vec<Pair>) {
    if let Some(quote) = line.rfind(['\'', '"']).filter(|&quote| line[..quote].ends_with('(')) {
        return (quote, paths(&line[quote + 1..], true));
    }
    let functions = catalog().functions().map(|signature| {
        let needs_brackets = signature.parameters.iter().any(|parameter| !parameter.is_optional);
        format!("{}{}", signature.name, if needs_brackets { "(" } else { "" })
    });
    (name_start, starting_with(&line[name_start..], functions, ""))
}

fn starting_with(prefix: &str, names: impl Iterator<Item = String>, ending: &str) -> Vec<Pair> {
    let mut names: Vec<String> = names.filter(|name| name.starts_with(prefix)).collect();
    names.sort_unstable();
    names.dedup();
    names
        .into_iter()
        .map(|name| Pair { replacement: format!("{name}{ending}"), display: name })
        .collect()
}

/// rustyline's own completer quotes as a Unix shell does, which this language does not read.
fn paths(typed: &str, quoted: bool) -> Vec<Pair> {
    let (folder, prefix) =
        typed.split_at(typed.rfind(path::is_separator).map_or(0, |last| last + 1));
    let entries = Path::new(if folder.is_empty() { "." } else { folder }).read_dir();
    let mut names: Vec<String> = (entries.into_iter().flatten().flatten())
        .filter_map(|entry| {
            Some(
                entry.file_name().into_string().ok()?
                    + if entry.path().is_dir() { "/" } else { "" },
            )
        })
        .filter(|name| {
            name.starts_with(prefix) && (!name.starts_with('.') || prefix.starts_with('.'))
        })
        .collect();
    names.sort_unstable();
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
