use crate::interpreter::commands::prelude::*;

arguments!(Candidates { at: CellIndices = "I J" });

pub fn builtin() -> Builtin {
    Signature::new("candidates", "a list of the symbols that a cell may hold")
        .details("A filled cell has its own symbol alone.")
        .example_on_sample("echo $(candidates(0, 1))")
        .function(|scope, Candidates { at }| {
            let symbols = scope.position().option(scope.cell(&at)?);
            Ok(Value::from_iter(symbols.map(|own| own.to_char(scope.grid.size()))))
        })
}
