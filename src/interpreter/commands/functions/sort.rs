use crate::interpreter::commands::prelude::*;

arguments!(Sort { items: Argument = "XS" });

pub fn builtin() -> Builtin {
    Signature::new("sort", "a list of the items, from the least")
        .details(
            "Text that spells a number sorts as that number, and before other text, which \
             sorts by character code. Lists compare item by item. Equal items keep their \
             order.",
        )
        .example("echo $(sort([3, 1, 2])) $(sort([[2, \"a\"], [1, \"b\"]]))")
        .function(sort)
}

fn sort(scope: &Scope<'_>, Sort { items }: Sort) -> Result<Vec<Value>, Fault> {
    let (mut items, mut clash) = (items.list(scope.budget)?.into_owned(), None);
    let integer = |item: &Value| if let Value::Integer(own) = item { Some(*own) } else { None };
    // Bare integers sort several times as fast, and equal ones cannot be told apart.
    if let Some(mut integers) = items.iter().map(integer).collect::<Option<Vec<i64>>>() {
        integers.sort_unstable();
        items.iter_mut().zip(integers).for_each(|(item, own)| *item = own.into());
        return Ok(items);
    }
    items.sort_by(|one, other| one.order(other, &mut clash));
    clash.map_or(Ok(items), Err)
}
