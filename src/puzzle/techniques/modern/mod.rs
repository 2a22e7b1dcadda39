//! The techniques that players use, in the order in which a good player looks for them.

mod basics;
mod blossom;
mod chains;
mod colouring;
mod finned;
mod graph;
mod links;
mod rectangles;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod turbots;
mod w_wing;

use super::chains::forcing;
use super::scale::{Entry, Scale};
use super::variants::{arrangements, clash, innies, pointing, rule};
use super::{Technique, fish, intersections, singles, subsets, wings};

/// This scale only orders its techniques: a rating of 0 is none.
const fn stage(technique: Technique) -> Entry {
    Entry::stage(technique, 0..=0)
}

const fn for_rules(technique: Technique) -> Entry {
    Entry::for_rules(technique, 0..=0)
}

pub static MODERN: Scale = Scale {
    entries: &[
        for_rules(rule::RULE_SINGLE),
        stage(basics::FULL_HOUSE),
        stage(singles::NAKED_SINGLE),
        stage(singles::HIDDEN_SINGLE),
        for_rules(innies::INNIE),
        for_rules(arrangements::COMBINATIONS),
        for_rules(rule::RULE_ELIMINATION),
        stage(basics::LOCKED_PAIR),
        stage(basics::LOCKED_TRIPLE),
        stage(intersections::POINTING),
        stage(intersections::CLAIMING),
        for_rules(intersections::INTERSECTION),
        for_rules(arrangements::REQUIRED_DIGIT),
        stage(basics::NAKED_PAIR),
        stage(basics::NAKED_TRIPLE),
        stage(subsets::HIDDEN_PAIR),
        stage(basics::HIDDEN_TRIPLE),
        for_rules(innies::INNIES),
        for_rules(pointing::RULE_POINTING),
        for_rules(arrangements::ARRANGEMENTS),
        stage(basics::NAKED_QUAD),
        stage(subsets::HIDDEN_QUAD),
        stage(fish::X_WING),
        stage(fish::SWORDFISH),
        stage(fish::JELLYFISH),
        for_rules(clash::CLASH),
        stage(colouring::REMOTE_PAIR),
        stage(basics::BUG_PLUS_1),
        stage(turbots::SKYSCRAPER),
        stage(turbots::KITE),
        stage(turbots::TURBOT_FISH),
        stage(turbots::EMPTY_RECTANGLE),
        stage(w_wing::W_WING),
        stage(chains::XY_WING),
        stage(wings::XYZ_WING),
        stage(rectangles::UNIQUE_RECTANGLE),
        stage(rectangles::HIDDEN_RECTANGLE),
        stage(rectangles::AVOIDABLE_RECTANGLE),
        stage(finned::FINNED_X_WING),
        stage(finned::SASHIMI_X_WING),
        stage(finned::FINNED_SWORDFISH),
        stage(finned::SASHIMI_SWORDFISH),
        stage(finned::FINNED_JELLYFISH),
        stage(finned::SASHIMI_JELLYFISH),
        stage(sue_de_coq::SUE_DE_COQ),
        stage(colouring::SIMPLE_COLOURING),
        stage(colouring::MULTI_COLOURING),
        stage(chains::X_CHAIN),
        stage(chains::XY_CHAIN),
        stage(chains::AIC),
        stage(chains::GROUPED_AIC),
        stage(chains::ALS_XZ),
        stage(chains::ALS_XY_WING),
        stage(chains::ALS_CHAIN),
        stage(blossom::DEATH_BLOSSOM),
        stage(chains::GROUPED_AIC_WITH_SETS),
        stage(forcing::NISHIO),
        stage(forcing::CELL_CHAINS),
        Entry::alongside(forcing::REGION_CHAINS, 0..=0),
        stage(forcing::DYNAMIC_CHAINS),
        stage(forcing::DYNAMIC_CHAINS_PLUS),
    ],
    pattern_bonus: |_| 0,
    length_bonus: |_| 0.0,
};
