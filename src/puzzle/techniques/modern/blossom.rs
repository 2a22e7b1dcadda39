//! A stem cell, each of whose candidates locks an almost locked set, its petal.

use super::links::almost_locked_sets;
use crate::puzzle::grid::{Cell, CellSet, Symbol};
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{ChainNode, Deduction, Pattern, StrongLink, Technique};

pub static DEATH_BLOSSOM: Technique = Technique(&Definition {
    word: "death-blossom",
    name: "Death Blossom",
    idea: "Whichever candidate a cell holds, it takes that digit from an almost locked set, which then uses all its others. If all those sets have z, a cell that sees every z of them is not z.",
    lesson: "...4.2.3...4183..631..5..4....849......7614....8325.1...62......3.51.7...5..3..24",
    search: |search| blossom(search),
});

/// A link from a candidate of the stem to the symbol that goes, and the cells that would lose that.
type Petal = (StrongLink, CellSet);

fn blossom(search: &Search<'_>) -> Searched {
    let position = search.position;
    let sets = Vec::from_iter(almost_locked_sets(position));
    let seen =
        |node: &ChainNode| ChainNode::among(position, node.peers(position), node.symbol).cells;
    let rivals = Vec::from_iter(sets.iter().map(|set| Vec::from_iter(set.nodes.iter().map(seen))));
    for lost in position.size().symbols() {
        search.budget.check()?;
        let mut petals: Vec<Vec<Petal>> = vec![Vec::new(); position.size().key_count()];
        for (set, rivals) in sets.iter().zip(&rivals) {
            let nodes = || set.nodes.iter().zip(rivals);
            let Some((&last, &losers)) =
                nodes().find(|own| own.0.symbol == lost && !own.1.is_empty())
            else {
                continue;
            };
            for (&first, &stems) in nodes().filter(|own| own.0.symbol != lost) {
                let link = StrongLink { ends: [first, last], within: set.within };
                stems.for_each(|stem| petals[stem.key()].push((link, losers)));
            }
        }
        let mut stems = position.empty_cells().filter(|&stem| !position.marks(stem).contains(lost));
        if let Some(found) =
            stems.find_map(|stem| from_stem(search, stem, lost, &petals[stem.key()]))
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn from_stem(search: &Search<'_>, stem: Cell, lost: Symbol, petals: &[Petal]) -> Option<Deduction> {
    let marks = search.position.marks(stem);
    let of = |symbol: Symbol| petals.iter().filter(move |own| own.0.ends[0].symbol == symbol);
    let reach = |symbol: Symbol| of(symbol).fold(CellSet::default(), |all, own| all | own.1);
    let possible = marks.map(reach).reduce(|all, own| all & own)?;
    possible.into_iter().find_map(|victim| {
        let (mut losers, mut chosen) = (possible, Vec::new());
        for symbol in marks {
            let fitting = of(symbol).filter(|own| own.1.contains(victim));
            let (link, own) = fitting.rev().max_by_key(|own| (own.1 & losers).count())?;
            losers = losers & *own;
            chosen.push(*link);
        }
        let eliminations = search.position.among(losers, lost.into());
        search.offer(Deduction::removing(DEATH_BLOSSOM, eliminations, || Pattern::Blossom {
            stem,
            petals: chosen,
        })?)
    })
}
