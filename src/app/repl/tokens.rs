//! Cuts a line into words for highlighting, hints and completion. Unlike the parser it never
//! fails, because a line is wrong for most of the time that it is being typed.

use std::ops::Range;

use crate::interpreter::syntax::keywords::Keyword;
use crate::interpreter::syntax::{Kind, Parameter, Signature, ends_word, rc_cell};
use crate::support::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// The first word of a statement.
    Head,
    Word,
    Comment,
    Separator,
}

pub fn tokens(line: &str) -> Vec<(TokenKind, Range<usize>)> {
    let (mut tokens, mut start, mut at_head) = (Vec::new(), 0, true);
    while let Some(first) = line[start..].chars().next() {
        let rest = &line[start..];
        let (kind, length) = match first {
            ';' | '\n' => (TokenKind::Separator, 1),
            '#' => (TokenKind::Comment, rest.find('\n').unwrap_or(rest.len())),
            _ if first.is_whitespace() => {
                start += first.len_utf8();
                continue;
            }
            _ if at_head => (TokenKind::Head, word_length(rest)),
            _ => (TokenKind::Word, word_length(rest)),
        };
        let leads_on = kind == TokenKind::Head
            && matches!(
                Keyword::named(&rest[..length]),
                Some(Keyword::Try | Keyword::Quiet | Keyword::Else)
            );
        at_head = kind == TokenKind::Separator || leads_on;
        tokens.push((kind, start..start + length));
        start += length;
    }
    tokens
}

/// A word runs to a space, but not to one inside its quotes or `$(…)`.
fn word_length(text: &str) -> usize {
    if let Some(inside) = text.strip_prefix("\"\"\"") {
        return inside.find("\"\"\"").map_or(text.len(), |end| end + 6);
    }
    let (mut quote, mut depth, mut previous) = (None, 0usize, ' ');
    for (offset, character) in text.char_indices() {
        match (quote, character) {
            (_, '\n') => return offset,
            (Some(open), _) if character == open && (previous != '\\' || open == '\'') => {
                quote = None
            }
            (Some(_), _) => {}
            (None, '\'' | '"') if offset == 0 || depth > 0 || previous == '(' => {
                quote = Some(character)
            }
            (None, '(') if previous == '$' || depth > 0 => depth += 1,
            (None, ')') => depth = depth.saturating_sub(1),
            (None, _) if depth == 0 && ends_word(character) => return offset,
            _ => {}
        }
        previous = character;
    }
    text.len()
}

/// The statement that the cursor is at the end of.
pub struct Place<'a> {
    /// Its finished words, from the command on.
    pub words: Vec<&'a str>,
    /// The word being typed, which may be empty.
    pub partial: &'a str,
}

impl<'a> Place<'a> {
    /// `None` inside a comment.
    pub fn at_end_of(line: &'a str) -> Option<Place<'a>> {
        let mut place = Place { words: Vec::new(), partial: "" };
        for (kind, range) in tokens(line) {
            match kind {
                TokenKind::Comment if range.end == line.len() => return None,
                TokenKind::Comment => continue,
                TokenKind::Head | TokenKind::Separator => place.words.clear(),
                TokenKind::Word => {}
            }
            match kind {
                TokenKind::Separator => {}
                _ if range.end == line.len() => place.partial = &line[range],
                _ => place.words.push(&line[range]),
            }
        }
        Some(place)
    }

    /// The option whose value the word being typed is.
    pub fn open_option(&self, signature: &Signature) -> Option<Parameter> {
        option_named(signature, self.words.last()?).filter(|option| option.takes_value())
    }

    /// The parameters from the one being typed on, with `I J` as two.
    pub fn remaining(&self, signature: &Signature) -> Vec<Parameter> {
        let (mut positional, mut words) = (Vec::new(), self.words.iter().skip(1));
        while let Some(word) = words.next() {
            match option_named(signature, word) {
                Some(option) if option.takes_value() => drop(words.next()),
                Some(_) => {}
                None => positional.push(*word),
            }
        }
        let first = positional.first().copied().unwrap_or(self.partial);
        let cell_is_one_word = rc_cell(first).is_some() || first.starts_with('r');
        let parameters = signature.positional().flat_map(|&parameter| match parameter.kind {
            Kind::Cell if !cell_is_one_word => vec![
                Parameter { name: "I", ..parameter },
                Parameter { name: "J", is_optional: false, ..parameter },
            ],
            _ => vec![parameter],
        });
        parameters.skip(positional.len()).collect()
    }
}

fn option_named(signature: &Signature, word: &str) -> Option<Parameter> {
    Some(signature.parameters[signature.option(word.strip_prefix("--")?)?])
}
