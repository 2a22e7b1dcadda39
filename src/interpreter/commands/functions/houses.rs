use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::{Cell, House};

pub fn builtin() -> Builtin {
    Signature::new("houses", "the rows, columns and blocks, as lists of `[I, J]`")
        .details("Such a pair can stand wherever a cell can.")
        .example("for at in houses[0]; set $at 1; end\nclues")
        .query(|scope, ()| {
            let geometry = scope.grid.geometry();
            let pair = |cell: Cell| Value::from_iter([cell.row(), cell.column()]);
            let cells = |house: House| Value::from_iter(geometry.cells(house).map(pair));
            Ok(Value::from_iter(geometry.rows_first().map(cells)))
        })
}
