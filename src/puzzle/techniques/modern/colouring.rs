//! Networks of cells in two colours, of which exactly one is true.

use super::links::conjugate_pairs;
use crate::puzzle::grid::{Cell, CellSet, Symbol, SymbolSet};
use crate::puzzle::techniques::technique::{Definition, Search, Searched, Visit};
use crate::puzzle::techniques::{Colouring, Deduction, Pattern, Position, Technique};

pub static REMOTE_PAIR: Technique = Technique(&Definition {
    word: "remote-pair",
    name: "Remote Pair",
    idea: "Cells with the same two candidates, each seeing the next, hold the two in turn. A cell that sees one of each kind can have neither.",
    lesson: "9..364.78.3798.61446871.93.8952374611268493577431568296845217933.9678.4..7.493.86",
    search: |search| search.visit(remote_pair),
});

pub static SIMPLE_COLOURING: Technique = Technique(&Definition {
    word: "simple-colouring",
    name: "Simple Colouring",
    idea: "Where a unit has two places for a digit, give them opposite colours, and go on from there. One colour has the digit and the other does not. So a cell that sees both colours loses it, and so does a colour that sees itself.",
    lesson: ".6...1.2.....6...4.....9..6.2...7.611986425377.6.1.2...7.1986....9726.8.68.3547..",
    search: |search| search.where_changed(simple),
});

pub static MULTI_COLOURING: Technique = Technique(&Definition {
    word: "multi-colouring",
    name: "Multi-Colouring",
    idea: "Colour two networks of one digit. If a colour of one sees a colour of the other, one of their opposites has the digit, so a cell that sees both opposites does not. A colour that sees both colours of the other network loses it.",
    lesson: "..865....43691...5....8.6..26..49...8.92364.1.43.789267843651923...9.56.695.217..",
    search: |search| search.where_changed(multiple),
});

/// A network's cells, by colour.
type Network = [CellSet; 2];

/// `opposites` gives the cells that must have the other colour than a cell.
fn networks(mut cells: CellSet, opposites: impl Fn(Cell) -> CellSet) -> Vec<Network> {
    let mut networks = Vec::new();
    while let Some(first) = cells.next() {
        let (mut network, mut newest, mut colour) =
            (Network::default(), CellSet::from_iter([first]), 0);
        while !newest.is_empty() {
            network[colour] = network[colour] | newest;
            newest = union(newest, &opposites) & cells;
            (cells, colour) = (cells - newest, 1 - colour);
        }
        networks.push(network);
    }
    networks
}

fn union(cells: CellSet, of_cell: impl Fn(Cell) -> CellSet) -> CellSet {
    cells.fold(CellSet::default(), |all, cell| all | of_cell(cell))
}

/// For each colour, the cells that see one of its own.
fn seen_by(position: &Position, network: Network) -> Network {
    network.map(|colour| union(colour, |cell| position.geometry.peers(cell)))
}

fn networks_of(position: &Position, symbol: Symbol) -> Vec<Network> {
    let pairs = conjugate_pairs(position, symbol).map(|own| own.ends[0].cells | own.ends[1].cells);
    let pairs = Vec::from_iter(pairs);
    let join = |all: CellSet, pair: &CellSet| all | *pair;
    networks(pairs.iter().fold(CellSet::default(), join), |cell| {
        pairs.iter().filter(|pair| pair.contains(cell)).fold(CellSet::default(), join)
    })
}

fn deduction(
    position: &Position,
    technique: Technique,
    losers: CellSet,
    colouring: Colouring,
    symbols: SymbolSet,
) -> Option<Deduction> {
    Deduction::removing(technique, position.among(losers, symbols), || {
        Pattern::Colouring(symbols, colouring.into())
    })
}

fn remote_pair(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    let bivalue: CellSet = position.cells_with(2..=2).collect();
    let twins = |cell: Cell| {
        let seen = position.geometry.peers(cell) & bivalue;
        seen.filter(|&own| position.marks(own) == position.marks(cell)).collect()
    };
    networks(bivalue, twins).into_iter().find_map(|network| {
        let (symbols, [one, other]) =
            (position.marks((network[0] | network[1]).nth(3)?), seen_by(position, network));
        visit(deduction(position, REMOTE_PAIR, one & other, Colouring::Trap(network), symbols)?)
    })
}

fn simple(search: &Search<'_>, _: CellSet, mut symbols: SymbolSet) -> Searched {
    let position = search.position;
    Ok(symbols.find_map(|symbol| {
        let offer = |losers: CellSet, colouring: Colouring| {
            search.offer(deduction(position, SIMPLE_COLOURING, losers, colouring, symbol.into())?)
        };
        networks_of(position, symbol).into_iter().find_map(|network| {
            let ([one, other], seen) = (network, seen_by(position, network));
            let wrap = |own: Network, seen: CellSet| {
                (own[0] & seen).next().and_then(|_| offer(own[0], Colouring::Wrap(own)))
            };
            wrap(network, seen[0])
                .or_else(|| wrap([other, one], seen[1]))
                .or_else(|| offer((seen[0] & seen[1]) - one - other, Colouring::Trap(network)))
        })
    }))
}

fn multiple(search: &Search<'_>, _: CellSet, mut symbols: SymbolSet) -> Searched {
    let position = search.position;
    Ok(symbols.find_map(|symbol| {
        let offer = |losers: CellSet, colouring: Colouring| {
            search.offer(deduction(position, MULTI_COLOURING, losers, colouring, symbol.into())?)
        };
        let both_ways =
            networks_of(position, symbol).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
        let all = Vec::from_iter(both_ways.map(|own| (own, seen_by(position, own))));
        all.iter().find_map(|&(one, seen)| {
            let sees = |colour: CellSet| !(seen[0] & colour).is_empty();
            let mut others = all.iter().filter(|(own, _)| !one.contains(&own[0]) && sees(own[0]));
            others.find_map(|&(other, seen_by_other)| match sees(other[1]) {
                true => offer(one[0], Colouring::SeesBoth([one, other])),
                false => offer(seen[1] & seen_by_other[1], Colouring::Joined([one, other])),
            })
        })
    }))
}
