use crate::interpreter::commands::logic::candidates::symbols_at;
use crate::interpreter::commands::prelude::*;

arguments!(Candidates { at: CellIndices = "I J" });

pub fn builtin() -> Builtin {
    Signature::new("candidates", "a list of the symbols that a cell may hold")
        .details("A filled cell has its own symbol alone.")
        .example_on_sample("echo $(candidates(0, 1))")
        .function(|scope, Candidates { at }| {
            Ok(Value::from_iter(symbols_at(&scope.position(), at.within(scope.grid.size())?)))
        })
}
