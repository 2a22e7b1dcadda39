use crate::interpreter::commands::prelude::*;

arguments!(Print {
    /// add row and column numbers
    coords: bool = "--coords",
    /// the layout to write
    to: Option<Format> = "--to FORMAT",
    mark: EmptyMark,
    symbols: Symbols,
});

pub fn builtin() -> Builtin {
    Signature::new("print", "draw the grid")
        .common()
        .example("set 3 4 7\nprint --coords")
        .command(print)
}

fn print(shell: &mut Shell<'_>, Print { coords, to, mark, symbols }: Print) -> Outcome {
    if to.is_none() && mark.empty.is_none() && symbols.symbols.is_none() {
        return shell.reply(Reply::Grid(GridView { coords, ..shell.session.view() }));
    }
    let (style, game) = (symbols.style(to.unwrap_or(Format::Grid), &mark), shell.game());
    if to.is_none() {
        shell.say(style.drawing(&game.grid).map_err(Fault::of_call)?.trim_end())?;
        let has_rules = !game.grid.rules().is_empty();
        return if has_rules { shell.reply(Reply::Rules(&game.grid)) } else { Ok(()) };
    }
    let text = style.document(&game.clone().into()).map_err(Fault::of_call)?;
    if !style.format.holds_marks() {
        shell.warn_of_lost_marks()?;
    }
    shell.say(text.strip_suffix('\n').unwrap_or(&text))
}
