//! Two cells with the same two candidates, joined by a conjugate pair.

use super::links::conjugate_pairs;
use crate::puzzle::grid::{Cell, CellSet};
use crate::puzzle::techniques::technique::{Definition, Visit};
use crate::puzzle::techniques::{
    Chain, ChainNode, Deduction, Position, StrongLink, Technique, Within,
};

pub static W_WING: Technique = Technique(&Definition {
    word: "w-wing",
    name: "W-Wing",
    idea: "Two cells have the same two candidates, a and b, and between them they see both places of b in some unit. They cannot both be b, so a cell that sees both is not a.",
    lesson: ".94756..876..129451.5.9476....6394879..2456...4.1785294..92385....5.7.94..94.137.",
    search: |search| search.visit(w_wing),
});

fn w_wing(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    let bivalue: CellSet = position.cells_with(2..=2).collect();
    let mut pairs = position.size().symbols().flat_map(|own| conjugate_pairs(position, own));
    pairs.find_map(|pair| {
        let (shared, others) =
            (pair.ends[0].symbol, bivalue - pair.ends[0].cells - pair.ends[1].cells);
        let [mut firsts, lasts] = pair
            .ends
            .map(|end| ChainNode::among(position, end.peers(position) & others, shared).cells);
        firsts.find_map(|first| {
            let marks = position.marks(first);
            let lost = (marks - shared.into()).next()?;
            let link = |cell: Cell| StrongLink {
                ends: [lost, shared].map(|symbol| ChainNode::at(cell, symbol)),
                within: Within::Cells(CellSet::from_iter([cell])),
            };
            lasts.filter(|&last| last != first && position.marks(last) == marks).find_map(|last| {
                let chain =
                    Chain { links: vec![link(first), pair, link(last).reversed()], is_loop: false };
                visit(Deduction::of_chain(W_WING, chain, position)?)
            })
        })
    })
}
