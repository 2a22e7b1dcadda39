//! Chains of two strong links on one symbol, which players know by their shapes.

use super::links::{conjugate_pairs, grouped_pairs};
use crate::puzzle::grid::{Geometry, HouseKind, SymbolSet};
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Chain, Deduction, StrongLink, Technique, Within};

pub static SKYSCRAPER: Technique = Technique(&Definition {
    word: "skyscraper",
    name: "Skyscraper",
    idea: "Two rows have two places each for a digit, and one of each lies in the same column. One of the other two has the digit, so a cell that sees both does not; or the same with rows and columns swapped.",
    lesson: "6..79.2.19...26.73.2..5..96153962748294387615...541329....15932..26791.4.1923..67",
    search: |search| search.where_changed(|search, _, own| turbot(search, own, SKYSCRAPER)),
});

pub static KITE: Technique = Technique(&Definition {
    word: "two-string-kite",
    name: "Two-String Kite",
    idea: "A row and a column have two places each for a digit, and one of each lies in the same block. One of the other two has the digit, so a cell that sees both does not.",
    lesson: "5........8..7.......1.24.6..7.....9.6182394.......71....9658..118.372......49183.",
    search: |search| search.where_changed(|search, _, own| turbot(search, own, KITE)),
});

pub static TURBOT_FISH: Technique = Technique(&Definition {
    word: "turbot-fish",
    name: "Turbot Fish",
    idea: "Two units have two places each for a digit, and one of each see each other. One of the other two has the digit, so a cell that sees both does not.",
    lesson: "69...4283.342985.682563...4258379461916845327473162859.6..8..42.8.42.6.5.42..6.38",
    search: |search| search.where_changed(|search, _, own| turbot(search, own, TURBOT_FISH)),
});

pub static EMPTY_RECTANGLE: Technique = Technique(&Definition {
    word: "empty-rectangle",
    name: "Empty Rectangle",
    idea: "A block has a digit only in one row and one column, and a line has two places for it, one of them in that row. Either the other has it, or the block has it in that column; or the same with rows and columns swapped.",
    lesson: ".29.147.5.15.2...4.84.5.129.315..6...72..651356813..4.84.2.5..115.3.....293..1.56",
    search: |search| search.where_changed(|search, _, own| turbot(search, own, EMPTY_RECTANGLE)),
});

fn turbot(search: &Search<'_>, symbols: SymbolSet, technique: Technique) -> Searched {
    let (position, geometry) = (search.position, &*search.position.geometry);
    let both_ways = |link: StrongLink| [link, link.reversed()];
    Ok(symbols.into_iter().find_map(|symbol| {
        let firsts = Vec::from_iter(conjugate_pairs(position, symbol).flat_map(both_ways));
        let seconds = match technique == EMPTY_RECTANGLE && !firsts.is_empty() {
            true => &grouped_pairs(position, symbol).flat_map(both_ways).collect(),
            false => &firsts,
        };
        firsts.iter().find_map(|first| {
            let seen = first.ends[1].peers(position);
            let mut joined = seconds.iter().filter(|own| (own.ends[0].cells - seen).is_empty());
            joined.find_map(|second| {
                let links = has_shape(technique, [first, second], geometry)?
                    .then(|| vec![*first, *second])?;
                search.offer(Deduction::of_chain(
                    technique,
                    Chain { links, is_loop: false },
                    position,
                )?)
            })
        })
    }))
}

fn has_shape(technique: Technique, links: [&StrongLink; 2], geometry: &Geometry) -> Option<bool> {
    use HouseKind::{Block, Column, Row};
    let [Within::House(one), Within::House(other)] = links.map(|own| own.within) else {
        return None;
    };
    let [first, second] = links.map(|own| own.ends[0].cells | own.ends[1].cells);
    let (from, to) = (links[0].ends[1].cells.min()?, links[1].ends[0].cells.min()?);
    let meet_in = |kind: HouseKind| geometry.has(geometry.house_of(from, kind), to);
    let fits = match (one.kind(), other.kind()) {
        (Row, Row) if technique == SKYSCRAPER => meet_in(Column),
        (Column, Column) if technique == SKYSCRAPER => meet_in(Row),
        (Row, Column) if technique == KITE => meet_in(Block),
        (Row | Column, Block) if technique == EMPTY_RECTANGLE => true,
        _ => technique == TURBOT_FISH,
    };
    Some(fits && (first & second).is_empty())
}
