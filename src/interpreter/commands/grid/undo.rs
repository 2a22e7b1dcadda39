use crate::interpreter::commands::prelude::*;

word_type!(ChangeCount(usize), |word| word.integer_in(1.., "a number of changes, from 1"));
arguments!(Changes { count: Option<ChangeCount> = "N" });

pub fn builtin() -> Builtin {
    Signature::new("undo", "take back the last change of the grid, or the last N")
        .example("set 0 0 1\nset 0 0 2\nundo\ncell 0 0")
        .command(|shell, changes| travel(shell, changes, "undo", History::undo))
}

/// Takes all the steps, or none.
pub fn travel(
    shell: &mut Shell<'_>,
    Changes { count }: Changes,
    verb: &str,
    step: fn(&mut History) -> Option<()>,
) -> Outcome {
    let (mut history, count) = (shell.session.history.clone(), count.map_or(1, |count| count.0));
    match (0..count).find(|_| step(&mut history).is_none()) {
        Some(0) => return Err(Fault::of_call(format!("nothing to {verb}")).into()),
        Some(done) => {
            return Err(Fault::of_call(format!("only {} to {verb}", plural(done, "change"))).into());
        }
        None => shell.session.history = history,
    }
    Ok(())
}
