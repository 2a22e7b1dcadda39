use crate::interpreter::commands::prelude::*;

word_type!(Ordinal(usize), |word| word.integer_in(1.., "an argument's number, from 1"));
arguments!(Arg { number: Ordinal = "N", default: Option<Argument> = "DEFAULT" });

pub fn builtin() -> Builtin {
    Signature::new("arg", "the script's argument N, counted from 1")
        .details("Without a DEFAULT, a missing argument is an error.")
        .example("echo $(arg(1, \"none given\"))")
        .function(arg)
}

fn arg(scope: &Scope<'_>, Arg { number: Ordinal(number), default }: Arg) -> Result<Value, Fault> {
    let given = &scope.context.arguments;
    let value = given.get(number - 1).cloned().map(Value::from);
    value.or(default.map(|default| default.value)).ok_or_else(|| {
        let count = plural(given.len(), "argument");
        Fault::of_call(format!("argument {number} is missing: the script was given {count}"))
            .help(format!("`arg({number}, DEFAULT)` makes it optional"))
    })
}
