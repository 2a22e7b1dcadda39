use crate::interpreter::commands::prelude::*;

arguments!(Records { file: FileName = "PATH" });

pub fn builtin() -> Builtin {
    Signature::new("records", "like `boards`, but each is a map with `board`, `line` and `fields`")
        .details(
            "`fields` has a table's columns, a JSON object's keys or an XML element's \
             attributes. A column that has no name has its number, from 1.",
        )
        .example("for record in records(\"puzzles.txt\"); echo $($record[\"line\"]); end")
        .function(|scope, Records { file }| file.readable(scope.context).map(Sequence::Records))
}
