use std::cmp::Ordering;

use super::min::extreme;
use crate::interpreter::commands::prelude::*;

arguments!(Max { values: Vec<Argument> = "X..." });

pub fn builtin() -> Builtin {
    Signature::new("max", "the greatest of the arguments, or of one sequence")
        .details("The order is that of `sort`.")
        .example("echo $(max(3, 1, 2)) $(max([[2, \"b\"], [2, \"a\"]]))")
        .function(|scope, Max { values }| extreme(scope, &values, Ordering::Greater))
}
