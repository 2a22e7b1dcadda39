//! What `--pattern` takes: a board, or a file with one.

use std::path::Path;

use super::arguments::FromWords;
use super::words::FileName;
use crate::formats::text::read_pattern;
use crate::interpreter::session::Context;
use crate::interpreter::syntax::Fault;
use crate::interpreter::values::Argument;
use crate::puzzle::grid::{Grid, Size};
use crate::support::budget::Budget;

/// A grid with a clue in each cell of the pattern. It has the `size`, if one is asked for.
pub fn pattern_of(
    word: &Argument,
    size: Option<Size>,
    context: &Context,
    budget: &Budget,
) -> Result<Grid, Fault> {
    let (text, fault) = (word.value.text(), |message: String| Fault::new(word.span, message));
    let (text, place) = if text == "-" || Path::new(&*text).exists() {
        let contents = FileName::from_words(std::slice::from_ref(word))?.text(context, budget)?;
        (contents.into(), format!("there is no pattern in {text}"))
    } else {
        (text, "the pattern is neither a file nor a board".to_owned())
    };
    let grid = read_pattern(&text, size).or_else(|_| read_pattern(&text, None));
    // A dry run ends here, as the script may yet write the file.
    grid.as_ref().map(drop).or_else(|_| budget.check())?;
    let grid = grid.map_err(|cause| fault(format!("{place}: {cause}")))?;
    let (own, values) = (grid.size(), grid.values());
    if let Some(size) = size.filter(|size| size.side() != own.side()) {
        return Err(fault(format!("the pattern is {own}, not {size}")));
    }
    if !grid.rules().is_empty() {
        let help = "give only its cells; `--variant NAME` adds rules";
        return Err(
            fault("the pattern has rules, which a new puzzle cannot keep".into()).help(help)
        );
    }
    // Most likely they were meant as empty cells, as they are on any other board.
    if !values.contains(&0) && !grid.is_legal() && values.iter().any(|&own| own != values[0]) {
        let help = "in a pattern, `x` and `*` mark clues; write `.` for an empty cell";
        return Err(fault("the pattern has no empty cell".into()).help(help));
    }
    Ok(Grid::from_values(size.unwrap_or(own), values))
}
