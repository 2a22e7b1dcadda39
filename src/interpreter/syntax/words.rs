//! What a name, a word and a cell look like.

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && text.chars().all(is_name_character)
}

pub fn ends_word(character: char) -> bool {
    character.is_whitespace() || character == ';'
}

/// The first word of a line.
pub fn first_word(line: &str) -> &str {
    line.trim_start().split(ends_word).next().unwrap_or_default()
}

/// A word that stands for exactly this text.
pub fn as_word(text: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "._-/*+".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    if text.contains('\n') && !text.contains('"') {
        return format!("\"\"\"{text}\"\"\"");
    }
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
    format!("\"{}\"", escaped.replace('\n', "\\n"))
}

/// The digits of the row and the column, if the text has the form `r4c5`.
pub fn rc_cell(text: &str) -> Option<(&str, &str)> {
    let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (is_number(row) && is_number(column)).then_some((row, column))
}
