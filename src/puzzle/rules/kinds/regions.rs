use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Each outlined region holds each digit once.",
    takes: Takes::Labels,
    refusal,
    ..Definition::USUAL
};

/// The geometry checks and enforces them, as it does the blocks that they replace.
fn refusal(rule: &Rule, size: Size) -> Option<String> {
    let (labels, side, cells) = (rule.labels(), size.side(), size.cell_count());
    if labels.len() != cells {
        return Some(format!("a {size} grid needs {cells} labels, and these are {}", labels.len()));
    }
    size.cells().zip(labels).find_map(|(cell, label)| {
        let count = labels.iter().filter(|&own| own == label).count();
        let (first, found) = (Notation::RowColumn.cell(cell), plural(count, "cell"));
        (count != side).then(|| format!("the region of {first} has {found}, and each needs {side}"))
    })
}
