use crate::interpreter::commands::prelude::*;

arguments!(Len { of: Argument = "X" });

pub fn builtin() -> Builtin {
    Signature::new("len", "the number of items, keys or characters")
        .example("echo $(len(board)) $(len(0..9))")
        .function(|scope, Len { of }| match &of.value {
            Value::Text(text) => Ok(text.characters().into()),
            Value::Sequence(sequence) => sequence.count(scope.budget, of.span).map(Value::Integer),
            Value::List(list) => Ok(list.len().into()),
            Value::Map(map) => Ok(map.len().into()),
            _ => Err(of.mismatch("text or a sequence")),
        })
}
