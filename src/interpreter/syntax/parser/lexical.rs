//! Spaces, names and the ends of statements.

use nom::Parser;
use nom::bytes::complete::{take_till, take_while};
use nom::character::complete::satisfy;
use nom::combinator::{recognize, verify};

use super::outcome::Outcome;
use crate::interpreter::syntax::{ends_word, is_name_character};

/// Passes over white space within a line.
#[inline]
pub fn skip_spaces(input: &str) -> &str {
    // Nearly always there is one plain space, or none.
    let input = input.strip_prefix(' ').unwrap_or(input);
    if input.as_bytes().first().is_some_and(|&first| first.is_ascii_graphic() || first == b'\n') {
        return input;
    }
    input.trim_start_matches(|character: char| character.is_whitespace() && character != '\n')
}

/// Passes over white space and comments, from line to line.
pub fn skip_blank(mut input: &str) -> &str {
    loop {
        input = input.trim_start();
        if !input.starts_with('#') {
            return input;
        }
        input = skip_line(input);
    }
}

/// Passes over all that can stand between statements.
pub fn skip_separators(mut input: &str) -> &str {
    loop {
        input = input.trim_start_matches(ends_word);
        if !input.starts_with('#') {
            return input;
        }
        input = skip_line(input);
    }
}

fn skip_line(input: &str) -> &str {
    &input[input.find('\n').unwrap_or(input.len())..]
}

pub fn at_clause_end(input: &str) -> bool {
    input.is_empty() || input.starts_with(['\n', ';', '#'])
}

pub fn name(input: &str) -> Outcome<'_, &str> {
    let first = satisfy(|character| character.is_alphabetic() || character == '_');
    recognize((first, take_while(is_name_character))).parse(input)
}

/// Reads a whole name before matching it, so that `order` is not `or`.
pub fn keyword<'a>(spelling: &'static str, input: &'a str) -> Outcome<'a, &'a str> {
    verify(name, |found: &str| found.eq_ignore_ascii_case(spelling)).parse(input)
}

pub fn raw_word(input: &str) -> Outcome<'_, &str> {
    take_till(ends_word)(input)
}

/// What an error at `input` underlines.
pub fn next_token(input: &str) -> &str {
    let name_length = input.find(|character| !is_name_character(character)).unwrap_or(input.len());
    match input.chars().next() {
        Some(first) if name_length == 0 && first != '\n' => &input[..first.len_utf8()],
        _ => &input[..name_length],
    }
}

/// Passes over a clause that could not be read, so that later ones are still checked.
pub fn skip_clause(mut input: &str) -> &str {
    loop {
        input = skip_spaces(input);
        if at_clause_end(input) {
            return input;
        }
        input = skip_quoted(input).unwrap_or(input);
        input = input.trim_start_matches(|character| !ends_word(character));
    }
}

/// Passes over the quoted text that `input` starts with, even if it is never closed.
pub fn skip_quoted(input: &str) -> Option<&str> {
    if let Some(inside) = input.strip_prefix("\"\"\"") {
        return Some(&inside[inside.find("\"\"\"").map_or(inside.len(), |end| end + 3)..]);
    }
    let quote = input.chars().next().filter(|first| "'\"".contains(*first))?;
    let (inside, mut is_escaped) = (&input[1..], false);
    let end = inside.find(|character| {
        let ends = character == '\n' || (character == quote && !is_escaped);
        is_escaped = character == '\\' && quote == '"' && !is_escaped;
        ends
    });
    let rest = &inside[end.unwrap_or(inside.len())..];
    Some(rest.strip_prefix(quote).unwrap_or(rest))
}
