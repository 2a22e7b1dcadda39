use crate::interpreter::commands::marking::Marking;
use crate::interpreter::commands::prelude::*;

arguments!(Mark { words: Vec<Argument> = "CELL SYMBOLS" });

pub fn builtin() -> Builtin {
    Signature::new("mark", "leave exactly these candidates in an empty cell")
        .example_on_sample("mark r1c2 23\ncandidates r1c2")
        .command(|shell, Mark { words }| {
            let marking = Marking::read(shell, &words)?;
            let (all, symbols) = (shell.game().grid.size().symbols(), marking.symbols()?);
            marking.apply(shell, all - symbols, symbols)
        })
}
