use super::{Action, Builtin, Kind, OptionSpec, Parameter, PromptCommand, Spec};

pub const SPECS: &[Spec] = &[
    Spec::command("echo", Builtin::Echo, "print the words")
        .takes(&[Parameter::new("WORD...", Kind::Words).optional()])
        .example("echo The grid has $(size * size) cells."),
    Spec::command("help", Builtin::Help, "list the commands, or explain one")
        .takes(&[Parameter::new("TOPIC", Kind::HelpSubject).optional()])
        .example("help size"),
    Spec::new("watch", Action::Prompt(PromptCommand::Watch), "redraw the grid after each change")
        .takes(&[Parameter::new("on|off", Kind::Choice(|| vec!["on", "off"])).optional()])
        .details("It works at the prompt only.")
        .example("watch on\nset 0 0 1"),
    Spec::new("record", Action::Prompt(PromptCommand::Record), "turn this session into a test")
        .takes(&[Parameter::new("NAME.sdk", Kind::Path)])
        .options(&[OptionSpec::flag("force", "replace files that this session did not record")])
        .details(
            "It writes the statements that have succeeded as a script, and their transcript \
             as its `.out` file, for `sudoku test`. It works at the prompt only.",
        )
        .example("set 0 0 1\ncheck\nrecord first.sdk"),
    Spec::command("quit", Builtin::Quit, "end the script or the session")
        .alias("exit")
        .takes(&[Parameter::new("STATUS", Kind::Number).optional()])
        .example("quit"),
];
