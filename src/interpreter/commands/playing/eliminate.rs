use crate::interpreter::commands::marking::Marking;
use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::SymbolSet;

arguments!(Eliminate { words: Vec<Argument> = "CELL SYMBOLS" });

pub fn builtin() -> Builtin {
    Signature::new("eliminate", "remove candidates from an empty cell")
        .details("A CELL is `r4c5` or `I J`. Hints, searches and ratings keep within what is left.")
        .example_on_sample("eliminate r1c2 26\ncandidates r1c2")
        .command(|shell, Eliminate { words }| {
            let marking = Marking::read(shell, &words)?;
            marking.apply(shell, marking.removed | marking.symbols()?, SymbolSet::EMPTY)
        })
}
