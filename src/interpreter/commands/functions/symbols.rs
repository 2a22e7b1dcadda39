use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("symbols", "a list of the grid's symbols")
        .example("echo $(join(symbols))")
        .query(|scope, ()| {
            let size = scope.grid.size();
            Ok(Value::from_iter(size.symbols().map(|symbol| symbol.to_char(size))))
        })
}
