use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::limits;
use crate::support::files::text_of;

arguments!(Ask { prompt: Option<Text> = "PROMPT" });

pub fn builtin() -> Builtin {
    Signature::new("ask", "a line of standard input")
        .details("PROMPT goes to standard error. At the end of the input it is an error.")
        .example("try echo Hello, $(ask(\"Your name? \")).")
        .dialogue(ask)
}

pub fn ask(shell: &Shell<'_>, Ask { prompt }: Ask) -> Outcome<String> {
    let input = &shell.session.context.standard_input;
    // Even an empty prompt brings out the answers so far.
    if prompt.is_some() || !input.has_line_ready() {
        shell.reply(Reply::Aside(prompt.as_deref().unwrap_or_default()))?;
    }
    let read = input.next_line(limits::TEXT_BYTES, shell.budget);
    let line = read.map(|line| line.map(|(bytes, _)| text_of(&bytes).into_owned()));
    // So that a transcript reads as the terminal would.
    let typed = line.as_ref().ok().and_then(Option::as_deref);
    if prompt.is_some() && (typed.is_none() || !input.is_terminal()) {
        shell.reply(Reply::Aside(&format!("{}\n", typed.unwrap_or_default())))?;
    }
    let line = line.map_err(|error| Fault::io(shell.span, "read", "<stdin>", &error))?;
    Ok(line.ok_or_else(|| Fault::of_call("there is no more input"))?)
}
