//! The scale of Sudoku Explainer 1.2.1. It has no variants, so the values of the entries
//! `for_rules` are ours.

use super::chains::{forcing, simple};
use super::scale::{Entry, Scale};
use super::variants::{arrangements, clash, innies, pointing, rule};
use super::{
    Finding, Origin, Pattern, Rating, Variant, aligned, bug, fish, intersections, loops, singles,
    subsets, wings,
};
use crate::puzzle::grid::HouseKind;

/// Where the chains begin: they are slow to look for, and have no highest rating.
pub const FIRST_CHAIN: Rating = Rating(65);

/// Up to dynamic chains (+).
pub static EXPLAINER: Scale = Scale {
    entries: &[
        Entry::for_rules(rule::RULE_SINGLE, 10..=10),
        Entry::stage(singles::HIDDEN_SINGLE, 10..=15),
        Entry::stage(intersections::DIRECT_POINTING, 17..=17),
        // Once the hidden singles are gone, its band always has a direct pointing too.
        Entry::alongside(intersections::DIRECT_CLAIMING, 19..=19),
        Entry::stage(subsets::DIRECT_HIDDEN_PAIR, 20..=20),
        Entry::stage(singles::NAKED_SINGLE, 23..=23),
        Entry::for_rules(innies::INNIE, 24..=24),
        Entry::for_rules(arrangements::COMBINATIONS, 24..=24),
        Entry::for_rules(rule::RULE_ELIMINATION, 24..=24),
        Entry::stage(subsets::DIRECT_HIDDEN_TRIPLET, 25..=25),
        Entry::stage(intersections::POINTING, 26..=26),
        Entry::stage(intersections::CLAIMING, 28..=28),
        Entry::for_rules(intersections::INTERSECTION, 28..=28),
        Entry::for_rules(arrangements::REQUIRED_DIGIT, 29..=29),
        Entry::stage(subsets::NAKED_PAIR, 30..=30),
        Entry::for_rules(innies::INNIES, 31..=39),
        Entry::stage(fish::X_WING, 32..=32),
        Entry::for_rules(pointing::RULE_POINTING, 33..=33),
        Entry::stage(subsets::HIDDEN_PAIR, 34..=34),
        Entry::for_rules(arrangements::ARRANGEMENTS, 35..=35),
        Entry::stage(subsets::NAKED_TRIPLET, 36..=36),
        Entry::stage(fish::SWORDFISH, 38..=38),
        Entry::stage(subsets::HIDDEN_TRIPLET, 40..=40),
        Entry::stage(wings::XY_WING, 42..=42),
        Entry::stage(wings::XYZ_WING, 44..=44),
        Entry::for_rules(clash::CLASH, 45..=50),
        Entry::stage(loops::UNIQUE_RECTANGLE, 45..=51),
        Entry::alongside(loops::UNIQUE_LOOP, 46..=56),
        Entry::stage(subsets::NAKED_QUAD, 50..=50),
        Entry::stage(fish::JELLYFISH, 52..=52),
        Entry::stage(subsets::HIDDEN_QUAD, 54..=54),
        Entry::stage(bug::BUG, 56..=62),
        Entry::stage(aligned::ALIGNED_PAIR, 62..=62),
        Entry::stage(simple::X_CYCLE, 65..=75),
        Entry::alongside(simple::Y_CYCLE, 65..=75),
        Entry::alongside(simple::TURBOT_FISH, 66..=66),
        Entry::alongside(simple::X_CHAIN, 66..=76),
        Entry::alongside(simple::CYCLE, 70..=85),
        Entry::alongside(simple::FORCING_CHAIN, 70..=85),
        Entry::stage(aligned::ALIGNED_TRIPLET, 75..=75),
        Entry::stage(forcing::NISHIO, 75..=88),
        Entry::stage(forcing::CELL_CHAINS, 80..=95),
        Entry::alongside(forcing::REGION_CHAINS, 80..=95),
        Entry::stage(forcing::DYNAMIC_CHAINS, 85..=95),
        Entry::stage(forcing::DYNAMIC_CHAINS_PLUS, 90..=95),
    ],
    pattern_bonus,
    length_bonus,
};

/// The rest of that scale, which is slow, and is tried only when it is asked for.
pub(super) static NESTED: Scale = Scale {
    entries: &[
        Entry::stage(forcing::NESTED_CHAINS[0], 95..=u8::MAX),
        Entry::stage(forcing::NESTED_CHAINS[1], 100..=u8::MAX),
        Entry::stage(forcing::NESTED_CHAINS[2], 105..=u8::MAX),
        Entry::stage(forcing::NESTED_CHAINS[3], 110..=u8::MAX),
    ],
    pattern_bonus,
    length_bonus,
};

fn pattern_bonus(pattern: &Pattern) -> usize {
    let for_set = |variant: &Variant| match variant {
        Variant::Naked(set) => set.symbols.size() - 1,
        Variant::Hidden(set) => set.symbols.size() - 2,
        _ => 0,
    };
    match pattern {
        Pattern::HiddenSingle(house) if house.kind() == HouseKind::Block => 2,
        Pattern::HiddenSingle(_) => 5,
        Pattern::Loop { cells, uniqueness, .. } => match cells.len() {
            ..=6 => for_set(&uniqueness.variant),
            8 => 1 + for_set(&uniqueness.variant),
            _ => 4 + for_set(&uniqueness.variant),
        },
        Pattern::Bug(own) if own.variant != Variant::OneCell => 1 + for_set(&own.variant),
        Pattern::Group(_, Finding::Clashes(ways)) => ways.len() - 1,
        Pattern::Group(group, _) if matches!(group.origin, Origin::Houses { .. }) => {
            2 * (group.cells.len() - 1)
        }
        _ => 0,
    }
}

/// Summed in binary floating point as Sudoku Explainer does, which breaks some ties.
fn length_bonus(nodes: usize) -> f64 {
    let (mut bonus, mut threshold, mut by_half) = (0.0, 4, true);
    // The thresholds are 4, 6, 8, 12, 16, 24 and so on.
    while nodes > threshold + 2 {
        bonus += 0.1;
        threshold = if by_half { threshold * 3 / 2 } else { threshold * 4 / 3 };
        by_half = !by_half;
    }
    bonus
}
