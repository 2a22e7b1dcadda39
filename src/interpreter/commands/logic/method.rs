use crate::interpreter::commands::prelude::*;
use crate::puzzle::techniques::Method;

arguments!(SetMethod { method: Option<Method> = "explainer|modern" });

pub fn builtin() -> Builtin {
    Signature::new("method", "choose the techniques of hints and steps, or print the choice")
        .details(
            "`explainer` has those of Sudoku Explainer, and is the default outside a game. \
             `modern` has those that players use. Ratings are the same with either.",
        )
        .example("method modern\nmethod")
        .command(method)
}

fn method(shell: &mut Shell<'_>, SetMethod { method }: SetMethod) -> Outcome {
    let Some(method) = method else { return shell.say(shell.session.policy.method.name()) };
    shell.session.policy.method = method;
    Ok(())
}
