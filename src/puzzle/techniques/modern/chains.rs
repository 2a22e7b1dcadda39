//! The techniques that are alternating chains of any length, each with its kinds of strong link.

use super::graph::{Shape, best_chain};
use super::links::{StrongSet, almost_locked_sets, bivalue_cells, conjugate_pairs, grouped_pairs};
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Position, Technique, wings};

pub static XY_WING: Technique = Technique(&Definition {
    search: |search| best_chain(search, XY_WING, exactly(3), &mut bivalue_cells(search.position)),
    ..*wings::XY_WING.0
});

pub static X_CHAIN: Technique = Technique(&Definition {
    word: "x-chain",
    name: "X-Chain",
    idea: "Units with two places for a digit are joined end to end, each to one that it sees. One of the chain's two ends has the digit, so a cell that sees both does not.",
    lesson: "....2..584.5..812.82.5.97342..18..7.7....6.8258.2.7.41..8.4.29.9528..46..47..281.",
    search: |search| best_chain(search, X_CHAIN, at_least(3), &mut pairs(search.position)),
});

pub static XY_CHAIN: Technique = Technique(&Definition {
    word: "xy-chain",
    name: "XY-Chain",
    idea: "Cells with two candidates each pass a digit on to the next, which they see. One of the two end cells has the digit that is left over, so a cell that sees both does not.",
    lesson: "..5.4......38..4.97.43.....3.....1.5457163.9..12.58.4..7....91..412.9..6.39.71...",
    search: |search| best_chain(search, XY_CHAIN, at_least(3), &mut bivalue_cells(search.position)),
});

pub static AIC: Technique = Technique(&Definition {
    word: "aic",
    name: "AIC",
    idea: "An alternating inference chain: if one candidate is false the next is true, so the next is false, and so on. One of its ends is true, and what both rule out goes. If the ends rule each other out it is a loop, and the same holds at every joint.",
    lesson: "..4...65313658497295.6..184...2..5.74..7.82.1......8.6..1.7246.74...63.9...4..7..",
    search: |search| best_chain(search, AIC, ANY, &mut plain_links(search.position)),
});

pub static GROUPED_AIC: Technique = Technique(&Definition {
    word: "grouped-aic",
    name: "Grouped AIC",
    idea: "An AIC in which a digit's places where a block meets a line, or in an almost locked set, count as one candidate.",
    lesson: ".4...39.195...72433.19..8.6.9...2468......129...6.9537.3..91.8...9.3..1.71..5.394",
    search: |search| best_chain(search, GROUPED_AIC, ANY, &mut grouped_links(search.position)),
});

pub static GROUPED_AIC_WITH_SETS: Technique = Technique(&Definition {
    search: |search| {
        let mut links = grouped_links(search.position).chain(almost_locked_sets(search.position));
        best_chain(search, GROUPED_AIC_WITH_SETS, ANY, &mut links)
    },
    ..*GROUPED_AIC.0
});

pub static ALS_XZ: Technique = Technique(&Definition {
    word: "als-xz",
    name: "ALS-XZ",
    idea: "An almost locked set is some cells of a unit with one digit to spare. If only one of two such sets can have x, the other uses all its other digits. So a cell that sees every z of both is not z.",
    lesson: ".2.....38.36.789.1.8.31.....9..2316.3......857...8.39....63...9.73.4.8.664985..13",
    search: |search| of_sets(search, ALS_XZ, exactly(2)),
});

pub static ALS_XY_WING: Technique = Technique(&Definition {
    word: "als-xy-wing",
    name: "ALS-XY-Wing",
    idea: "An XY-Wing of almost locked sets: the middle one has x or y, and so one of the outer two uses all its other digits. A cell that sees every z of both is not z.",
    lesson: ".9..4.6.1.4.2..37...........64527.13.239147.671.63824....4..16..5..6...2.86......",
    search: |search| of_sets(search, ALS_XY_WING, exactly(3)),
});

pub static ALS_CHAIN: Technique = Technique(&Definition {
    word: "als-chain",
    name: "ALS Chain",
    idea: "An XY-Chain of almost locked sets: a set that loses one digit uses all the others, and takes one of them from the next set. A cell that sees every z of the first and the last is not z.",
    lesson: "7.5.4.239.4..2..5.2..9.5...4.......3.2....6.565......8.9...258....7..312..2.189.4",
    search: |search| of_sets(search, ALS_CHAIN, at_least(4)),
});

const ANY: Shape = Shape { links_in_cells: true, ..at_least(2) };

const fn at_least(shortest: usize) -> Shape {
    Shape { shortest, longest: usize::MAX, links_in_cells: false }
}

const fn exactly(length: usize) -> Shape {
    Shape { longest: length, ..at_least(length) }
}

fn pairs(position: &Position) -> impl Iterator<Item = StrongSet> {
    position.size().symbols().flat_map(|own| conjugate_pairs(position, own)).map(StrongSet::from)
}

fn plain_links(position: &Position) -> impl Iterator<Item = StrongSet> {
    bivalue_cells(position).chain(pairs(position))
}

fn grouped_links(position: &Position) -> impl Iterator<Item = StrongSet> {
    let grouped = position.size().symbols().flat_map(|own| grouped_pairs(position, own));
    plain_links(position).chain(grouped.map(StrongSet::from))
}

fn of_sets(search: &Search<'_>, technique: Technique, shape: Shape) -> Searched {
    best_chain(search, technique, shape, &mut almost_locked_sets(search.position))
}
