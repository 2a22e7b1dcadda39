use crate::interpreter::commands::prelude::*;

arguments!(Reverse { items: Argument = "X" });

pub fn builtin() -> Builtin {
    Signature::new("reverse", "a text or a list, backwards")
        .example("echo $(reverse(\"abc\")) $(reverse(0..3))")
        .function(|scope, Reverse { items }| match &items.value {
            Value::Text(text) => Ok(Value::from(String::from_iter(text.chars().rev()))),
            _ => Ok(items.list(scope.budget)?.iter().rev().cloned().collect()),
        })
}
