use crate::puzzle::grid::Grid;
use crate::puzzle::rules::{Kind, Parameter, Rule};

/// Every dot that a solved grid has, and the rule that none is missing. 1 and 2 could have
/// either, and get both in turn, so that neither gives them away.
pub fn dots(solution: &Grid) -> Vec<Rule> {
    let dots = solution.size().neighbours().filter_map(|[one, other]| {
        let (this, that) = (solution.number(one), solution.number(other));
        let kind = match (this.abs_diff(that) == 1, this == 2 * that || that == 2 * this) {
            (true, true) if (one.row() + one.column()) % 2 == 0 => Kind::White,
            (_, true) => Kind::Black,
            (true, false) => Kind::White,
            (false, false) => return None,
        };
        Some(solution.rule(kind, Parameter::None, &[one, other]))
    });
    dots.chain([solution.rule(Kind::AllDots, Parameter::None, &[])]).collect()
}
