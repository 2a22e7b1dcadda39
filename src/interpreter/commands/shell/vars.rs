use crate::interpreter::commands::prelude::*;
use crate::support::wording::escape_controls;

pub fn builtin() -> Builtin {
    Signature::new("vars", "list the variables, and the script's own commands")
        .example("let xs = [1, 2]\ndef move i j; set $i $j 5; end\nvars")
        .command(vars)
}

fn vars(shell: &mut Shell<'_>, (): ()) -> Outcome {
    let Session { variables, definitions, .. } = &*shell.session;
    let variables =
        variables.all().into_iter().map(|(name, own)| format!("${name} = {}", own.literal()));
    let lines: Vec<String> =
        variables.chain(definitions.all().map(|own| format!("def {}", own.usage()))).collect();
    if lines.is_empty() {
        return shell.note("nothing is set or defined yet");
    }
    lines.iter().try_for_each(|line| shell.say(&escape_controls(line, &[])))
}
