use crate::interpreter::commands::marking::Marking;
use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::SymbolSet;

arguments!(Restore { words: Vec<Argument> = "CELL [SYMBOLS]" });

pub fn builtin() -> Builtin {
    Signature::new("restore", "bring back a cell's removed candidates, or some of them")
        .example_on_sample("eliminate r1c2 26\nrestore r1c2 6\ncandidates r1c2")
        .command(|shell, Restore { words }| {
            let marking = Marking::read(shell, &words)?;
            match marking.symbols() {
                Ok(symbols) => marking.apply(shell, marking.removed - symbols, symbols),
                Err(_) => marking.apply(shell, SymbolSet::EMPTY, SymbolSet::EMPTY),
            }
        })
}
