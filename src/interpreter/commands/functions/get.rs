use crate::interpreter::commands::prelude::*;

arguments!(Get { whole: Argument = "X", key: Argument = "KEY", default: Argument = "DEFAULT" });

pub fn builtin() -> Builtin {
    Signature::new("get", "`X[KEY]`, or DEFAULT if that is not there")
        .example("let seen = {}\nlet seen[\"easy\"] = get($seen, \"easy\", 0) + 1\necho $seen")
        .function(|_, Get { whole, key, default }| {
            Ok(whole.value.get(whole.span, &(key.value, key.span))?.unwrap_or(default.value))
        })
}
