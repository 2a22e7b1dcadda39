use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("board", "the grid on one line, with `.` for empty")
        .example("set 0 2 7\nboard")
        .query(|scope, ()| Ok(scope.grid.to_line()))
}
