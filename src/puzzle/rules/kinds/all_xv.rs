use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "All Xs and Vs are given.",
    exempts: &[Kind::X, Kind::V],
    breach: |_, filled| filled.wrong_pair(filled.rules.unmarked(RULE.exempts), allows),
    constraints: |_, rules| {
        Constraint::on_pairs(rules.unmarked(RULE.exempts), rules.size(), allows)
    },
    ..Definition::USUAL
};

fn allows(one: u32, other: u32) -> bool {
    ![5, 10].contains(&(one + other))
}
