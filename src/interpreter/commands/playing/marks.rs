use crate::interpreter::commands::prelude::*;
use crate::interpreter::commands::shell::watch::Switch;

arguments!(Marks { switch: Option<Switch> = "on|off" });

pub fn builtin() -> Builtin {
    Signature::new("marks", "draw the grid with its candidates, or without")
        .example_on_sample("marks on\nprint")
        .command(|shell, Marks { switch }| {
            shell.session.shows_marks = switch != Some(Switch::Off);
            if shell.session.is_playing() || shell.session.is_watching {
                return shell.reply(Reply::Grid(shell.session.view()));
            }
            shell.note("`print` shows the grid")
        })
}
