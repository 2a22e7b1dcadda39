use crate::interpreter::commands::prelude::*;

arguments!(ParseJson { text: Spanned<Text> = "T" });

pub fn builtin() -> Builtin {
    Signature::new("parse_json", "the value that a JSON text stands for")
        .details("`null` becomes empty text, and an integer from 2^63 up becomes text, or past 2^64 a decimal.")
        .example("echo $(parse_json('{\"clues\": [24, 30]}')[\"clues\"][-1])")
        .function(|_, ParseJson { text }| {
            let json = serde_json::from_str::<serde_json::Value>(&text.value);
            json.map(Value::from)
                .map_err(|error| Fault::new(text.word.span, format!("this is not JSON: {error}")))
        })
}
