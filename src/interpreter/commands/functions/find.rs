use crate::interpreter::commands::prelude::*;

arguments!(Find { whole: Argument = "X", item: Argument = "ITEM" });

pub fn builtin() -> Builtin {
    Signature::new("find", "the index of an item, or of a part of a text, or -1")
        .example("echo $(find(\"42.7\", \".\")) $(find([3, 5], 4))")
        .function(find)
}

fn find(scope: &Scope<'_>, Find { whole, item }: Find) -> Result<Value, Fault> {
    let found = match &whole.value {
        Value::Text(text) => text.find(&*item.value.text()).map(|at| text[..at].chars().count()),
        _ => whole.list(scope.budget)?.iter().position(|own| own.equals(&item.value)),
    };
    Ok(found.map_or(Value::Integer(-1), Value::from))
}
