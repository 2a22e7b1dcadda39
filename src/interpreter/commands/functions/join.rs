use crate::interpreter::commands::prelude::*;

arguments!(Join { items: Argument = "XS", separator: Option<Text> = "SEP" });

pub fn builtin() -> Builtin {
    Signature::new("join", "the items as one text, with SEP or nothing between")
        .example("echo $(join(1..4)) $(join([\"a\", \"b\"], \", \"))")
        .function(join)
}

fn join(scope: &Scope<'_>, Join { items, separator }: Join) -> Result<String, Fault> {
    let mut text = String::new();
    for (number, item) in items.items(scope.budget)?.enumerate() {
        text.extend(separator.as_deref().filter(|_| number > 0));
        text += &item?.text();
        Text::check_growth(0, text.len(), items.span)?;
    }
    Ok(text)
}
