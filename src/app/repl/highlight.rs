use super::tokens::{TokenKind, tokens};
use super::vocabulary::Vocabulary;
use crate::interpreter::commands::catalog;
use crate::interpreter::render::{Markup, Role};
use crate::interpreter::syntax::is_name_character;

/// The line, with its words marked by what they are.
pub fn marked(line: &str, vocabulary: &Vocabulary) -> Markup {
    let (mut markup, mut end) = (Markup::default(), 0);
    for (kind, range) in tokens(line) {
        let word = &line[range.clone()];
        markup.plain(&line[end..range.start]);
        end = range.end;
        match kind {
            TokenKind::Head => markup.push(head_role(word, end == line.len(), vocabulary), word),
            TokenKind::Comment | TokenKind::Separator => markup.push(Role::Dim, word),
            TokenKind::Word if word.starts_with(['\'', '"']) => markup.push(Role::Quoted, word),
            TokenKind::Word => mark_variables(&mut markup, word),
        };
    }
    markup.plain(&line[end..]);
    markup
}

fn head_role(word: &str, is_being_typed: bool, vocabulary: &Vocabulary) -> Role {
    if catalog().find(word).is_some() || vocabulary.parameters_of(word).is_some() {
        return Role::Command;
    }
    // A pasted board or a move is no mistake, nor is a name that is not finished.
    let is_move = vocabulary.has_moves && word.starts_with('r') && word.contains(char::is_numeric);
    if is_being_typed || is_move || !word.starts_with(char::is_lowercase) {
        Role::Plain
    } else {
        Role::Bad
    }
}

fn mark_variables<'a>(markup: &'a mut Markup, word: &str) -> &'a mut Markup {
    let mut in_variable = false;
    for (offset, character) in word.char_indices() {
        in_variable = character == '$'
            || (in_variable && (is_name_character(character) || "{}".contains(character)));
        let role = if in_variable { Role::Variable } else { Role::Plain };
        markup.push(role, &word[offset..offset + character.len_utf8()]);
    }
    markup
}
