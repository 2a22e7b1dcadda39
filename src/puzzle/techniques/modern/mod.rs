//! The techniques that players use, in the order in which a good player looks for them.

use super::chains::forcing;
use super::scale::{Entry, Scale};
use super::variants::{arrangements, clash, innies, pointing, rule};
use super::{fish, intersections, singles, subsets, wings};

const fn for_rules(entry: Entry) -> Entry {
    Entry { is_for_rules: true, ..entry }
}

pub static MODERN: Scale = Scale {
    entries: &[
        for_rules(Entry::unrated(rule::RULE_SINGLE)),
        Entry::unrated(singles::NAKED_SINGLE),
        Entry::unrated(singles::HIDDEN_SINGLE),
        for_rules(Entry::unrated(innies::INNIE)),
        for_rules(Entry::unrated(arrangements::COMBINATIONS)),
        for_rules(Entry::unrated(rule::RULE_ELIMINATION)),
        Entry::unrated(intersections::POINTING),
        Entry::unrated(intersections::CLAIMING),
        for_rules(Entry::unrated(intersections::INTERSECTION)),
        for_rules(Entry::unrated(arrangements::REQUIRED_DIGIT)),
        Entry::unrated(subsets::NAKED_PAIR),
        Entry::unrated(subsets::NAKED_TRIPLET),
        Entry::unrated(subsets::HIDDEN_PAIR),
        Entry::unrated(subsets::HIDDEN_TRIPLET),
        for_rules(Entry::unrated(innies::INNIES)),
        for_rules(Entry::unrated(pointing::RULE_POINTING)),
        for_rules(Entry::unrated(arrangements::ARRANGEMENTS)),
        Entry::unrated(subsets::NAKED_QUAD),
        Entry::unrated(subsets::HIDDEN_QUAD),
        Entry::unrated(fish::X_WING),
        Entry::unrated(fish::SWORDFISH),
        Entry::unrated(fish::JELLYFISH),
        for_rules(Entry::unrated(clash::CLASH)),
        Entry::unrated(wings::XY_WING),
        Entry::unrated(wings::XYZ_WING),
        Entry::unrated(forcing::NISHIO),
        Entry::unrated(forcing::CELL_CHAINS),
        Entry { is_stage: false, ..Entry::unrated(forcing::REGION_CHAINS) },
        Entry::unrated(forcing::DYNAMIC_CHAINS),
        Entry::unrated(forcing::DYNAMIC_CHAINS_PLUS),
    ],
    pattern_bonus: |_| 0,
    length_bonus: |_| 0.0,
};
