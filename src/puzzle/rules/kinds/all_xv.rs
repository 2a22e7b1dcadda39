use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "All Xs and Vs are given.",
    breach: |_, filled| filled.wrong_pair(filled.rules.unmarked(&[Kind::X, Kind::V]), allows),
    constraints: |_, rules| {
        Constraint::on_pairs(rules.unmarked(&[Kind::X, Kind::V]), rules.size(), allows)
    },
    ..Definition::USUAL
};

fn allows(one: u32, other: u32) -> bool {
    ![5, 10].contains(&(one + other))
}
