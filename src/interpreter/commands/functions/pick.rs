use crate::interpreter::commands::prelude::*;

arguments!(Pick { items: Argument = "XS" });

pub fn builtin() -> Builtin {
    Signature::new("pick", "one of the items, at random")
        .details("`seed` fixes what it gives.")
        .example("seed 1\necho $(pick([\"easy\", \"medium\", \"hard\"]))")
        .function(pick)
}

fn pick(scope: &Scope<'_>, Pick { items }: Pick) -> Result<Value, Fault> {
    if let Some(range) = items.value.range().filter(|range| !range.is_empty()) {
        let offset = scope.context.rng().number_below(range.end.abs_diff(range.start));
        return Ok(range.start.wrapping_add_unsigned(offset).into());
    }
    match &*items.list(scope.budget)? {
        [] => Err(items.mismatch("at least one item")),
        all => Ok(all[scope.context.rng().below(all.len())].clone()),
    }
}
