use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::ast::Operator;

arguments!(Sum { items: Argument = "XS" });

pub fn builtin() -> Builtin {
    Signature::new("sum", "the sum of the items").example("echo $(sum(1..10))").function(sum)
}

fn sum(scope: &Scope<'_>, Sum { items }: Sum) -> Result<Number, Fault> {
    items.items(scope.budget)?.try_fold(Number::Integer(0), |sum, item| {
        sum.apply(Operator::Add, item?.number(items.span)?).map_err(Fault::of_call)
    })
}
