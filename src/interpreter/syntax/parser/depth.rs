use super::lexical::{at_clause_end, skip_quoted};

/// The number of open brackets, as far as that can be told without parsing.
#[derive(Clone, Copy, Debug)]
pub struct Depth(pub usize);

impl Depth {
    /// Follows them to the end of the statement's line, or until all are closed, and gives the rest.
    pub fn follow_line<'a>(&mut self, mut input: &'a str) -> &'a str {
        while !at_clause_end(input) {
            let first = input.chars().next().unwrap_or_default();
            input = skip_quoted(input).unwrap_or(&input[first.len_utf8()..]);
            match first {
                '(' | '[' | '{' => self.0 += 1,
                ')' | ']' | '}' => self.0 = self.0.saturating_sub(1),
                _ => {}
            }
            if self.0 == 0 {
                break;
            }
        }
        input
    }
}
