use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Each shaded window holds each digit once.",
    refusal: |_, size| {
        let is_square = size.side().isqrt().pow(2) == size.side();
        (!is_square).then(|| "`windoku` needs a side of 4, 9, 16 or 25".to_owned())
    },
    breach: |_, filled| windows(filled.rules.size()).find_map(|cells| filled.repeat(&cells)),
    constraints: |_, rules| windows(rules.size()).map(Constraint::Distinct).collect(),
    ..Definition::USUAL
};

/// Squares of a side of cells, with one line between them and around them.
pub fn windows(size: Size) -> impl Iterator<Item = Vec<Cell>> {
    let width = size.side().isqrt();
    let starts = (1..size.side() - width).step_by(width + 1);
    starts.clone().flat_map(move |top| {
        starts.clone().map(move |left| {
            (0..size.side()).map(|own| Cell::new(top + own / width, left + own % width)).collect()
        })
    })
}
