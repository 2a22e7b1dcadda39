//! Small helpers for messages that quote users' text.

use std::borrow::Cow;
use std::io;

/// The most characters of a user's text that a message repeats.
const QUOTE_LIMIT: usize = 40;

/// The most bytes of a value that a message shows: enough for any board.
pub const LITERAL_BYTES: usize = 256;

/// The text in backticks, clipped if it is long.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LIMIT) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None if text.is_empty() => "empty text".to_owned(),
        None => format!("`{text}`"),
    }
}

/// The text as an expression would have it, and clipped if it is longer than any board.
pub fn literal(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(LITERAL_BYTES)];
    let escaped = shown.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{escaped}{}\"", if shown.len() < text.len() { "…" } else { "" })
}

/// The text with every character that could steer a terminal spelt out, save those in `kept`.
pub fn escape_controls<'a>(text: &'a str, kept: &[char]) -> Cow<'a, str> {
    let unwanted = |character: char| steers_terminal(character) && !kept.contains(&character);
    if !text.contains(unwanted) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if unwanted(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    Cow::Owned(safe)
}

/// Control characters, and those that reorder the text around them.
pub fn steers_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a capital at its start.
pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// `1 cell`, `2 cells`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a, b or c`, with `conjunction` before the last.
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// The known name that `word` most likely misspells.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > QUOTE_LIMIT {
        return None;
    }
    let word = word.to_lowercase();
    let tolerance = word.len().div_ceil(4);
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let edits = strsim::osa_distance(&word, &name);
        let shortened = word.len() >= 3 && name.starts_with(&word);
        if shortened { edits.min(tolerance) } else { edits }
    };
    let plausible = known.into_iter().filter(|name| name.len() <= QUOTE_LIMIT);
    let (edits, name) = plausible.map(|name| (distance(name), name)).min_by_key(|found| found.0)?;
    (edits <= tolerance && edits < word.len()).then_some(name)
}

/// The cause of an I/O error, in words that are the same on every system where that is possible.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder".to_owned(),
        io::ErrorKind::PermissionDenied => "permission denied".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        _ => {
            let text = error.to_string();
            text.split(" (os error").next().unwrap_or_default().to_owned()
        }
    }
}
