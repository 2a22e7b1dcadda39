use crate::interpreter::commands::prelude::*;
use crate::interpreter::values::number::ArithmeticError;

word_type!(Digits(i32), |word| word.integer_in(0..=15, "a number of digits from 0 to 15"));
arguments!(Round { number: Number = "X", digits: Option<Digits> = "DIGITS" });

pub fn builtin() -> Builtin {
    Signature::new("round", "the nearest integer, or decimal of so many DIGITS")
        .details("Halves go away from zero.")
        .example("echo $(round(2.5)) $(round(100.0 / 3, 1))")
        .function(round)
}

fn round(_: &Scope<'_>, Round { number, digits }: Round) -> Result<Value, Fault> {
    let Some(Digits(digits)) = digits else {
        let whole = number.whole().or(Number::Decimal(number.decimal().round()).whole());
        return whole.map(Value::Integer).ok_or_else(|| Fault::of_call(ArithmeticError::Overflow));
    };
    let (decimal, scale) = (number.decimal(), 10f64.powi(digits));
    // A decimal so large has no digits left to round, and scaling it could overflow.
    let is_exact = (decimal * scale).abs() >= 2f64.powi(52);
    Ok(Value::Decimal(if is_exact { decimal } else { (decimal * scale).round() / scale }))
}
