use crate::interpreter::commands::prelude::*;
use crate::puzzle::techniques::Path;

arguments!(Needs { technique: Technique = "TECHNIQUE" });

pub fn builtin() -> Builtin {
    Signature::new("needs", "whether `explain` uses a technique")
        .details("`help techniques` lists them, and `help x-wing` teaches one.")
        .example_on_sample("needs x-wing\necho $(needs(\"hidden-single\"))")
        .query(|scope, Needs { technique }| {
            scope.solution()?;
            Ok(Path::new(scope.position()).needs(technique, scope.budget)?)
        })
}
