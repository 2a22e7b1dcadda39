use super::tokens::Place;
use super::vocabulary::Vocabulary;
use crate::interpreter::commands::catalog;
use crate::interpreter::syntax::Parameter;

/// The arguments that the statement at the end of the line still lacks.
pub fn still_to_come(line: &str, vocabulary: &Vocabulary) -> Option<String> {
    let mut place = Place::at_end_of(line)?;
    let in_word = !place.partial.is_empty();
    if place.words.is_empty() {
        place.words.push(std::mem::take(&mut place.partial));
    }
    let command = place.words[0];
    let mut names: Vec<String> = match vocabulary.parameters_of(command) {
        Some(parameters) => parameters.iter().skip(place.words.len() - 1).cloned().collect(),
        None => {
            let signature = catalog().find(command)?;
            match place.open_option(signature) {
                Some(option) => vec![option.name.to_owned()],
                None if place.partial.starts_with("--") => return None,
                None => place.remaining(signature).iter().map(Parameter::usage).collect(),
            }
        }
    };
    if !place.partial.is_empty() && !names.is_empty() {
        names.remove(0);
    }
    (!names.is_empty()).then(|| format!("{}{}", if in_word { " " } else { "" }, names.join(" ")))
}
