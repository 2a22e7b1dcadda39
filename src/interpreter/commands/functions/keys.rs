use crate::interpreter::commands::prelude::*;

arguments!(Keys { map: Map = "M" });

pub fn builtin() -> Builtin {
    Signature::new("keys", "a list of a map's keys, in the order in which they came")
        .example("echo $(keys({\"easy\": 2, \"hard\": 1}))")
        .function(|_, Keys { map }| Ok(Value::from_iter(map.keys())))
}
