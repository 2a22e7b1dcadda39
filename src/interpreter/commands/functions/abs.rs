use crate::interpreter::commands::prelude::*;

arguments!(Abs { number: Number = "X" });

pub fn builtin() -> Builtin {
    Signature::new("abs", "the number without its sign").example("echo $(abs(3 - 5))").function(
        |_, Abs { number }| {
            if number.decimal() < 0.0 {
                number.negate().map_err(Fault::of_call)
            } else {
                Ok(number)
            }
        },
    )
}
