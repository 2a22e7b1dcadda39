use crate::interpreter::commands::prelude::*;

word_type!(StepCount(usize), |word| word.integer_in(1.., "a number of steps, from 1"));
arguments!(Step { count: Option<StepCount> = "N", naming: CellNaming });

pub fn builtin() -> Builtin {
    Signature::new("step", "make the next N deductions, and say them")
        .details(
            "Removed candidates last until a cell is emptied or overwritten, and `undo` brings \
             them back.",
        )
        .example_on_sample("step 2")
        .command(step)
}

fn step(shell: &mut Shell<'_>, Step { count, naming }: Step) -> Outcome {
    let notation = naming.or_usual(shell);
    let Some(mut path) = deduction::path(shell, notation)? else { return Ok(()) };
    let (mut removed, mut last_change) = (Vec::new(), None);
    for _ in 0..count.map_or(1, |count| count.0) {
        let Some(step) = deduction::next_step(shell, &mut path)? else { break };
        let view = PositionView { position: &path.position, notation };
        shell.reply(Reply::Step { view, step: &step, number: None })?;
        step.apply(&mut path.position);
        removed.extend(&step.eliminations);
        last_change = step.placement.map(|placement| placement.cell).or(last_change);
    }
    shell.deduce(&path.position.grid, &removed, last_change);
    Ok(())
}
