//! The variants that can be generated, and a solved grid with their rules.

use strum::{EnumIter, IntoStaticStr};

use super::tabu::filled;
use super::{jigsaw, kropki, thermo};
use crate::puzzle::grid::{Grid, Size};
use crate::puzzle::rules::{Kind, Parameter, Rule, RuleError};
use crate::support::budget::{Budget, GaveUp};
use crate::support::choice::Choice;
use crate::support::random::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    Diagonal,
    Windoku,
    AntiKnight,
    Jigsaw,
    Killer,
    Thermo,
    Kropki,
}

impl Choice for Variant {}

impl Variant {
    /// Those whose rules are about the symbols' values.
    pub(super) const COUNTING: &[Variant] = &[Variant::Killer, Variant::Thermo, Variant::Kropki];
}

/// The rules that are the same in every puzzle of these variants.
pub fn fixed_rules(size: Size, variants: &[Variant]) -> Result<Vec<Rule>, RuleError> {
    let kinds = [
        (Variant::Diagonal, Kind::Diagonal),
        (Variant::Windoku, Kind::Windoku),
        (Variant::AntiKnight, Kind::AntiKnight),
    ];
    let asked = kinds.into_iter().filter(|(variant, _)| variants.contains(variant));
    asked.map(|(_, kind)| Rule::new(kind, Parameter::None, Vec::new(), size)).collect()
}

/// A random solved grid. It has all their rules but a killer's cages, which are cut to a level.
pub fn solved(
    size: Size,
    variants: &[Variant],
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Grid, GaveUp> {
    let empty = Grid::empty(size).and_rules(fixed_rules(size, variants).unwrap_or_default());
    let mut grid = loop {
        let attempt = if variants.contains(&Variant::Jigsaw) { jigsaw::solved } else { filled };
        if let Some(grid) = attempt(&empty, rng, budget)? {
            break grid;
        }
    };
    if variants.contains(&Variant::Thermo) {
        grid = grid.and_rules(thermo::thermometers(&grid, rng));
    }
    if variants.contains(&Variant::Kropki) {
        grid = grid.and_rules(kropki::dots(&grid));
    }
    Ok(grid)
}
