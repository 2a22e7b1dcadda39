use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::is_name;

arguments!(Global { names: Vec<Argument> = "NAME..." });

pub fn builtin() -> Builtin {
    Signature::new("global", "in a `def`: NAME is the script's variable from here on")
        .example("let moves = 0\ndef move; global moves; let moves += 1; end\nmove\necho $moves")
        .command(global)
        .only_for(Category::Definition)
}

fn global(shell: &mut Shell<'_>, Global { names }: Global) -> Outcome {
    for word in names {
        let text = word.value.text();
        if !is_name(&text) {
            return Err(word.mismatch("a variable's name, without its `$`").into());
        }
        shell.session.variables.share(&shell.session.names.intern(&text));
    }
    Ok(())
}
