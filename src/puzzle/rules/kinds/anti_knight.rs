use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Cells a knight's move apart differ.",
    breach: |_, filled| filled.size().pairs(MOVES).find_map(|pair| filled.repeat(&pair)),
    constraints: |_, rules| {
        rules.size().pairs(MOVES).map(|pair| Constraint::Distinct(pair.into())).collect()
    },
    ..Definition::USUAL
};

/// Those that go down.
const MOVES: &[(i64, i64)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
