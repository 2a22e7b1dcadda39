use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Along a named line, each digit and the next keep the setter's rule of that name.",
    takes: Takes::Function,
    place: Place::Path,
    breach: |rule, filled| filled.wrong_pair(rule.steps(), allows(rule)),
    constraints: |rule, rules| Constraint::on_pairs(rule.steps(), rules.size(), allows(rule)),
    ..Definition::USUAL
};

fn allows(rule: &Rule) -> impl Fn(u32, u32) -> bool {
    |one, other| {
        let [one, other] = [one, other].map(|number| Symbol::new(number as usize - 1));
        matches!(rule.parameter(), Parameter::Function(_, table) if table.partners(one).contains(other))
    }
}
