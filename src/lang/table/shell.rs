use super::{Builtin, Kind, Parameter, Spec};

pub const SPECS: &[Spec] = &[
    Spec::command("echo", Builtin::Echo, "print the words")
        .takes(&[Parameter::new("WORD...", Kind::Words).optional()])
        .example("echo The grid has $(size * size) cells."),
    Spec::command("help", Builtin::Help, "list the commands, or explain one")
        .takes(&[Parameter::new("TOPIC", Kind::HelpSubject).optional()])
        .example("help size"),
    Spec::command("quit", Builtin::Quit, "end the script or the session")
        .alias("exit")
        .takes(&[Parameter::new("STATUS", Kind::Number).optional()])
        .example("quit"),
];
