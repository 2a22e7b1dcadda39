use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Neighbours with no dot between them are not consecutive.",
    exempts: &[Kind::White, Kind::Black],
    breach: |_, filled| filled.wrong_pair(filled.rules.unmarked(RULE.exempts), allows),
    constraints: |_, rules| {
        Constraint::on_pairs(rules.unmarked(RULE.exempts), rules.size(), allows)
    },
    ..Definition::USUAL
};

fn allows(one: u32, other: u32) -> bool {
    one.abs_diff(other) != 1
}
