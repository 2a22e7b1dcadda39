//! Fish with fins. If a candidate that one removes were true, n lines would have their places in
//! just n - 1 lines across them, and that is how they are found.

use crate::puzzle::grid::{Candidate, Cell, CellSet, House, HouseKind, Places, Symbol, SymbolSet};
use crate::puzzle::techniques::cover::{Masks, find_cover};
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Deduction, Pattern, Position, Technique};
use crate::support::bits::ones;

pub static FINNED_X_WING: Technique = Technique(&Definition {
    word: "finned-x-wing",
    name: "Finned X-Wing",
    idea: "An X-Wing but for some more places, the fins. Either a fin has the digit or the X-Wing holds, so what it would remove goes if it sees every fin.",
    lesson: "..9.36.122..1983.731..2.6.95.39.1.2.9.16.2735.2.3.59.1195.6.2...3.2591.4..281.59.",
    search: |search| search.where_changed(|search, _, own| finned(search, own, 2, FINNED_X_WING)),
});

pub static FINNED_SWORDFISH: Technique = Technique(&Definition {
    word: "finned-swordfish",
    name: "Finned Swordfish",
    idea: "A Swordfish but for some more places, the fins. Either a fin has the digit or the Swordfish holds, so what it would remove goes if it sees every fin.",
    lesson: "..5..7....371.2...4...5.1.7.5.42.7.17....1..4.4..78.395768..4122..764.9.394215678",
    search: |search| {
        search.where_changed(|search, _, own| finned(search, own, 3, FINNED_SWORDFISH))
    },
});

pub static FINNED_JELLYFISH: Technique = Technique(&Definition {
    word: "finned-jellyfish",
    name: "Finned Jellyfish",
    idea: "A Jellyfish but for some more places, the fins. Either a fin has the digit or the Jellyfish holds, so what it would remove goes if it sees every fin.",
    lesson: ".5..37..8.....8..4.18..4....85463..12...854...6.72..8514687259352..468178.7...642",
    search: |search| {
        search.where_changed(|search, _, own| finned(search, own, 4, FINNED_JELLYFISH))
    },
});

pub static SASHIMI_X_WING: Technique = Technique(&Definition {
    word: "sashimi-x-wing",
    name: "Sashimi X-Wing",
    idea: "A finned X-Wing in which one of the lines has just one place besides its fins. What the X-Wing would remove goes if it sees every fin.",
    lesson: "9..3.2.488.2...13...35...2912.95...3..623...153.1..4.2.8....3..3..8..21...17.3..4",
    search: |search| search.where_changed(|search, _, own| finned(search, own, 2, SASHIMI_X_WING)),
});

pub static SASHIMI_SWORDFISH: Technique = Technique(&Definition {
    word: "sashimi-swordfish",
    name: "Sashimi Swordfish",
    idea: "A finned Swordfish in which one of the lines has just one place besides its fins. What the Swordfish would remove goes if it sees every fin.",
    lesson: "....9.57.2.5..7.4.7..54...6.....4.57.....9.1..37....9..5...61.43149..76.67241..8.",
    search: |search| {
        search.where_changed(|search, _, own| finned(search, own, 3, SASHIMI_SWORDFISH))
    },
});

pub static SASHIMI_JELLYFISH: Technique = Technique(&Definition {
    word: "sashimi-jellyfish",
    name: "Sashimi Jellyfish",
    idea: "A finned Jellyfish in which one of the lines has just one place besides its fins. What the Jellyfish would remove goes if it sees every fin.",
    lesson: "7.382.641.48.632.7.264.7..88.47..1.2.71.42.863.2.8.47.2376.8.144892..76.615.7482.",
    search: |search| {
        search.where_changed(|search, _, own| finned(search, own, 4, SASHIMI_JELLYFISH))
    },
});

/// The kinds of a fish's bases and of its covers.
type Direction = [HouseKind; 2];

fn finned(
    search: &Search<'_>,
    mut symbols: SymbolSet,
    count: usize,
    technique: Technique,
) -> Searched {
    let (position, geometry) = (search.position, &*search.position.geometry);
    let directions = [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]];
    Ok(symbols.find_map(|symbol| {
        let rows = geometry.houses(&[HouseKind::Row]);
        let holders: CellSet = rows.flat_map(|row| position.holders(row, symbol)).collect();
        directions.into_iter().find_map(|direction| {
            let numbers = |cell: Cell| direction.map(|kind| geometry.house_of(cell, kind).number());
            let mut lines = Masks::default();
            holders.map(numbers).for_each(|[base, cover]| lines[base] |= 1 << cover);
            holders.into_iter().find_map(|victim| {
                let ([own_base, own_cover], mut rest) = (numbers(victim), lines);
                let seen = geometry.peers(victim) & holders;
                seen.map(numbers).for_each(|[base, cover]| rest[base] &= !(1 << cover));
                rest[own_base] = 0;
                rest.iter_mut()
                    .filter(|own| Places(**own).size() >= count)
                    .for_each(|own| *own = 0);
                find_cover(&rest, count, 0, count - 1, &mut |bases, covers| {
                    let lines = [bases, covers | 1 << own_cover].map(Places);
                    search.offer(
                        fish(position, symbol, direction, lines)
                            .filter(|own| own.technique == technique)?,
                    )
                })
            })
        })
    }))
}

fn fish(
    position: &Position,
    symbol: Symbol,
    direction: Direction,
    lines: [Places; 2],
) -> Option<Deduction> {
    let [bases, covers] = [0, 1]
        .map(|own| Vec::from_iter(ones(lines[own].0).map(|line| House::new(direction[own], line))));
    let outside = |houses: &[House], inside: Places| {
        let rest = |&house: &House| {
            position.geometry.cells_at(house, position.places(house, symbol) - inside)
        };
        CellSet::from_iter(houses.iter().flat_map(rest))
    };
    let fins = Vec::from_iter(outside(&bases, lines[1]));
    let losers = outside(&covers, lines[0]) & position.geometry.common_peers(&fins);
    let is_sashimi =
        bases.iter().any(|&base| (position.places(base, symbol) & lines[1]).size() < 2);
    let technique = match is_sashimi {
        false => [FINNED_X_WING, FINNED_SWORDFISH, FINNED_JELLYFISH][bases.len() - 2],
        true => [SASHIMI_X_WING, SASHIMI_SWORDFISH, SASHIMI_JELLYFISH][bases.len() - 2],
    };
    let eliminations = losers.map(|cell| Candidate { cell, symbol }).collect();
    Deduction::removing(technique, eliminations, || Pattern::FinnedFish {
        symbol,
        bases,
        covers,
        fins,
    })
}
