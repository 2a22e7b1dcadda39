//! Fitting text to a width.

use super::{Markup, Role};

/// The width of help that goes to a file, and the most that it takes of a terminal.
pub const PAGE_WIDTH: usize = 80;
const USAGE_COLUMN: usize = 28;

/// Whether no line of a drawing is too wide.
pub fn fits(drawing: &Markup, width: Option<usize>) -> bool {
    width.is_none_or(|width| drawing.text().lines().all(|line| line.len() <= width))
}

/// A line of a list in the help.
pub fn row(markup: &mut Markup, usage: &str, summary: &str, width: usize) {
    markup.new_line().plain("  ").push(Role::Command, usage);
    let used = usage.len() + 2;
    if width < 2 * USAGE_COLUMN {
        markup.new_line().plain(&wrap(summary, "    ", Some(width)));
        return;
    }
    let lines = wrap(summary, &" ".repeat(USAGE_COLUMN), Some(width));
    if used < USAGE_COLUMN {
        markup.plain(&lines[used..]);
    } else {
        markup.new_line().plain(&lines);
    }
}

/// The text after `lead`, with its later lines under its first, if it must fit a terminal.
pub fn wrap(text: &str, lead: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return format!("{lead}{text}") };
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&glued(text), options).replace('\u{a0}', " ")
}

/// With a no-break space in each cell's name.
pub fn glued(text: &str) -> String {
    let mut glued = text.to_owned();
    for (place, _) in text.rmatch_indices(", ") {
        let is_in_cell =
            text[..place].trim_end_matches(|digit: char| digit.is_ascii_digit()).ends_with('(');
        if is_in_cell {
            glued.replace_range(place + 1..place + 2, "\u{a0}");
        }
    }
    glued
}
