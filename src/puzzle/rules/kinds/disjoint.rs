use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "No digit repeats at the same place of two blocks.",
    breach: |_, filled| groups(filled.rules).find_map(|cells| filled.repeat(&cells)),
    constraints: |_, rules| groups(rules).map(Constraint::Distinct).collect(),
    ..Definition::USUAL
};

fn groups(rules: &Rules) -> impl Iterator<Item = Vec<Cell>> {
    let (geometry, blocks) = (rules.geometry(), &[HouseKind::Block]);
    let group = |place| geometry.houses(blocks).map(|block| geometry.cell(block, place)).collect();
    (0..rules.size().side()).map(group)
}
