use crate::interpreter::commands::prelude::*;

word_type!(ChangeCount(usize), |word| word.integer_in(1.., "a number of changes, from 1"));
arguments!(Changes { count: Option<ChangeCount> = "N" });

pub fn builtin() -> Builtin {
    Signature::new("undo", "take back the last change of the grid, or the last N")
        .example("set 0 0 1\nset 0 0 2\nundo\ncell 0 0")
        .command(undo)
}

fn undo(shell: &mut Shell<'_>, changes: Changes) -> Outcome {
    let mut leaves_saved_game = false;
    travel(shell, changes, "undo", |history| {
        leaves_saved_game |= history.is_at_saved_game();
        history.undo()
    })?;
    if leaves_saved_game {
        shell.note(
            "this is the grid from before the saved game was opened, as a file keeps no order of \
             moves; `redo` returns to the game",
        )?;
    }
    Ok(())
}

/// Takes all the steps, or none.
pub fn travel(
    shell: &mut Shell<'_>,
    Changes { count }: Changes,
    verb: &str,
    mut step: impl FnMut(&mut History) -> Option<()>,
) -> Outcome {
    let (mut history, count) = (shell.session.history.clone(), count.map_or(1, |count| count.0));
    // A player does not undo their way out of the game.
    let givens = shell.session.is_playing().then(|| shell.game().givens.clone());
    let has_left =
        |history: &History| givens.as_ref().is_some_and(|own| *own != history.game().givens);
    match (0..count).find(|_| step(&mut history).is_none() || has_left(&history)) {
        Some(0) => return Err(Fault::of_call(format!("nothing to {verb}")).into()),
        Some(done) => {
            return Err(Fault::of_call(format!("only {} to {verb}", plural(done, "change"))).into());
        }
        None => shell.session.history = history,
    }
    Ok(())
}
