use crate::interpreter::commands::prelude::*;
use crate::interpreter::render::json;

pub fn builtin() -> Builtin {
    Signature::new("steps", "the steps of `explain`, as a list of maps")
        .details(
            "Each has the fields that `--json` gives a step. The list ends where the \
             techniques do.",
        )
        .example_on_sample("echo $(len(steps)) $(steps[0][\"placements\"])")
        .function(steps)
}

fn steps(scope: &Scope<'_>, (): ()) -> Result<Vec<Value>, Fault> {
    scope.solution()?;
    let (mut path, mut steps) = (scope.path(), Vec::new());
    while let Some(step) = path.next_step(scope.budget)? {
        let view = PositionView { position: &path.position, notation: scope.notation };
        steps.push(json::reply(&Reply::Step { view, step: &step, number: None }).into());
        step.apply(&mut path.position);
    }
    Ok(steps)
}
