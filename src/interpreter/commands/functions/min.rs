use std::cmp::Ordering;

use crate::interpreter::commands::prelude::*;

arguments!(Min { values: Vec<Argument> = "X..." });

pub fn builtin() -> Builtin {
    Signature::new("min", "the least of the arguments, or of one sequence")
        .details("The order is that of `sort`.")
        .example("echo $(min(3, 1, 2)) $(min([\"pointing\", \"bug\"]))")
        .function(|scope, Min { values }| extreme(scope, &values, Ordering::Less))
}

/// The first value that no other is `beyond`.
pub fn extreme(scope: &Scope<'_>, values: &[Argument], beyond: Ordering) -> Result<Value, Fault> {
    let items: &mut dyn Iterator<Item = Result<Value, Fault>> = match values {
        [sequence] => &mut sequence.items(scope.budget)?,
        _ => &mut values.iter().map(|own| Ok(own.value.clone())),
    };
    let (mut best, mut clash) =
        (items.next().ok_or_else(|| values[0].mismatch("at least one item"))??, None);
    for item in items {
        let item = item?;
        if item.order(&best, &mut clash) == beyond {
            best = item;
        }
    }
    clash.map_or(Ok(best), Err)
}
