use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("check", "name the first conflict, or say the grid is legal")
        .common()
        .details(
            "It looks at all rows, then all columns, then the blocks, and names the smallest \
             symbol that the first faulty one repeats. The rules of a variant come last.",
        )
        .example("set 2 0 5\ncheck\nset 2 8 5\ncheck")
        .command(check)
}

fn check(shell: &mut Shell<'_>, (): ()) -> Outcome {
    let message = shell.game().grid.first_violation().map(|own| own.message(shell.notation()));
    shell.reply(Reply::Check(message.as_deref()))
}
