use crate::interpreter::commands::prelude::*;
use crate::interpreter::render;
use crate::puzzle::solve::Mistakes;
use crate::support::wording::capitalized;

pub fn builtin() -> Builtin {
    Signature::new("check", "name the first conflict, or say the grid is legal")
        .common()
        .details(
            "It looks at all rows, then all columns, then the blocks, and names the smallest \
             symbol that the first faulty one repeats. The rules of a variant come last. \
             In a game it also names the moves that are wrong.",
        )
        .example("set 2 0 5\ncheck\nset 2 8 5\ncheck")
        .command(check)
}

fn check(shell: &mut Shell<'_>, (): ()) -> Outcome {
    let (scope, game) = (shell.scope(), shell.game());
    let message = game.grid.first_violation().map(|own| scope.message(&own));
    shell.reply(Reply::Check(message.as_deref()))?;
    if !scope.is_playing() {
        return Ok(());
    }
    let mistakes = Mistakes::of(game, shell.budget)?;
    if mistakes.is_empty() {
        return shell.say("There is no mistake so far.");
    }
    let words = render::mistakes(&mistakes, &game.grid, scope.notation);
    shell.say(&if message.is_none() {
        format!("But {words}.")
    } else {
        capitalized(&words) + "."
    })?;
    shell.note("`rewind` goes back to before the first mistake")
}
