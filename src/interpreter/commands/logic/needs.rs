use crate::interpreter::commands::prelude::*;

arguments!(Needs { technique: Technique = "TECHNIQUE" });

pub fn builtin() -> Builtin {
    Signature::new("needs", "whether `explain` uses a technique")
        .details("`help techniques` lists them, and `help x-wing` teaches one. If the session's method lacks it, the other method is asked.")
        .example_on_sample("needs x-wing\necho $(needs(\"hidden-single\"))")
        .query(|scope, Needs { technique }| {
            scope.solution()?;
            let path = Scope { method: scope.method.or_that_of(technique), ..*scope }.path();
            Ok(path.needs(technique, scope.budget)?)
        })
}
