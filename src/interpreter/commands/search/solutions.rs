use super::count::Limit;
use crate::interpreter::commands::prelude::*;

arguments!(Enumerate { limit: Option<Limit> = "LIMIT" });

pub fn builtin() -> Builtin {
    Signature::new("solutions", "the grid's solutions, each made when it is needed")
        .details(
            "Each is a text as `board` gives it, and the smallest comes first. Without a \
             LIMIT, there may be no end to them.",
        )
        .example("for line in solutions(2); echo $line; end")
        .function(|scope, Enumerate { limit }| {
            Ok(Sequence::Solutions(scope.grid.clone(), limit.map(|own| own.0)))
        })
}
