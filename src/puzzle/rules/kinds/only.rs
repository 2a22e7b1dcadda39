use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "A cell with small digits holds one of them.",
    takes: Takes::Symbols,
    place: Place::Cells(1),
    refusal: |rule, _| {
        rule.symbols().is_empty().then(|| "`only` takes at least 1 symbol".to_owned())
    },
    breach: |rule, filled| {
        filled.wrong_cells(rule.cells(), |own| {
            rule.symbols().iter().any(|symbol| symbol.number() == own)
        })
    },
    constraints: |rule, _| Constraint::only(rule.cells(), rule.symbols().iter().copied().collect()),
    ..Definition::USUAL
};
