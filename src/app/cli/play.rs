//! `sudoku play`: the prompt, begun with the statement `play`.

use std::io;

use clap::{Args, ValueHint};

use crate::app::console::Console;
use crate::app::repl::Repl;
use crate::app::subcommands::AsWords;
use crate::interpreter::commands::setting::generate::Wanted;
use crate::interpreter::script::Runner;
use crate::interpreter::syntax::as_word;
use crate::support::status::Status;

#[derive(Args)]
pub struct Play {
    /// easy, medium, hard, expert or extreme; or the puzzle to play. With none, the last game goes on
    #[arg(value_name = "LEVEL|FILE|BOARD", value_hint = ValueHint::FilePath)]
    puzzle: Option<String>,

    #[command(flatten)]
    wanted: AsWords<Wanted>,
}

impl Play {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let puzzle =
            self.puzzle.as_deref().map(|own| format!(" {}", as_word(own))).unwrap_or_default();
        let (context, policy) = Default::default();
        let runner =
            Runner::new(context, policy, console.script_transcript(), console.signals.budget());
        let color = console.surface(&io::stderr()).color;
        Repl::new(runner, &console.signals, color)?.play(&format!("play{puzzle}{}", self.wanted.0))
    }
}
