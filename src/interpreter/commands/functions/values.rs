use crate::interpreter::commands::prelude::*;

arguments!(Values { map: Map = "M" });

pub fn builtin() -> Builtin {
    Signature::new("values", "a list of a map's values, in the same order")
        .example("echo $(values({\"easy\": 2, \"hard\": 1}))")
        .function(|_, Values { map }| Ok(Value::from_iter(map.values().cloned())))
}
