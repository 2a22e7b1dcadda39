use strum::{EnumIter, IntoStaticStr};

use crate::interpreter::commands::prelude::*;

arguments!(Watch { switch: Option<Switch> = "on|off" });

#[derive(Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    On,
    Off,
}

impl Choice for Switch {}

pub fn builtin() -> Builtin {
    Signature::new("watch", "redraw the grid after each change")
        .details("It works at the prompt only.")
        .example("watch on\nset 0 0 1")
        .command(watch)
        .only_for(Category::Prompt)
}

fn watch(shell: &mut Shell<'_>, Watch { switch }: Watch) -> Outcome {
    shell.session.is_watching = switch != Some(Switch::Off);
    if !shell.session.is_watching {
        return shell.note("the grid is no longer redrawn");
    }
    shell.reply(Reply::Grid(shell.session.view()))?;
    shell.note("the grid is redrawn after each change, until `watch off`")
}
