//! A condition on the grid's properties alone, such as `legal and clues < 30`. It cannot fail and
//! needs no session, and so is about twice as quick to ask of many boards.

use crate::interpreter::commands::{self, Property};
use crate::interpreter::syntax::Definitions;
use crate::interpreter::syntax::ast::{Comparison, Expr, ExprKind};
use crate::puzzle::grid::Grid;

type OfGrid<T> = Box<dyn Fn(&Grid) -> T + Sync>;
pub type Predicate = OfGrid<bool>;

/// `None` if the expression has anything else in it.
pub fn predicate(expr: &Expr, definitions: &Definitions) -> Option<Predicate> {
    Some(match &expr.kind {
        ExprKind::Not(operand) => {
            let holds = predicate(operand, definitions)?;
            Box::new(move |grid| !holds(grid))
        }
        ExprKind::Logic(connective, operands) => {
            let all = operands.iter().map(|own| predicate(own, definitions));
            let (all, settled) = (all.collect::<Option<Vec<_>>>()?, connective.settled_by());
            Box::new(move |grid| all.iter().any(|holds| holds(grid) == settled) == settled)
        }
        &ExprKind::Compare(how, ref sides) if how != Comparison::In => {
            let (left, right) =
                (integer(&sides[0], definitions)?, integer(&sides[1], definitions)?);
            Box::new(move |grid| how.holds_for(left(grid).cmp(&right(grid))) == Some(true))
        }
        _ => match property(expr, definitions)? {
            Property::Truth(holds) => Box::new(holds),
            Property::Count(_) => return None,
        },
    })
}

fn integer(expr: &Expr, definitions: &Definitions) -> Option<OfGrid<i64>> {
    match (&expr.kind, property(expr, definitions)) {
        (&ExprKind::Integer(number), _) => Some(Box::new(move |_| number)),
        (_, Some(Property::Count(count))) => Some(Box::new(move |grid| count(grid) as i64)),
        _ => None,
    }
}

fn property(expr: &Expr, definitions: &Definitions) -> Option<Property> {
    let ExprKind::Call(call) = &expr.kind else { return None };
    commands::property(call.builtin.filter(|_| definitions.get(&call.name).is_none())?)
}
