use std::collections::BTreeMap;

use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("explain", "every step from here to the solution")
        .details("It ends with a tally of the techniques, and changes nothing.")
        .example_on_sample("explain")
        .command(explain)
}

fn explain(shell: &mut Shell<'_>, naming: CellNaming) -> Outcome {
    let notation = naming.or_usual(shell);
    let Some(mut path) = deduction::path(shell, notation)? else { return Ok(()) };
    let (mut counts, mut rating) = (BTreeMap::<Technique, usize>::new(), Rating::default());
    for number in 1.. {
        shell.budget.check()?;
        let Some(step) = path.next_step(shell.budget)? else { break };
        let view = PositionView { position: &path.position, notation };
        shell.reply(Reply::Step { view, step: &step, number: Some(number) })?;
        *counts.entry(step.technique).or_default() += 1;
        rating = rating.max(step.rating);
        step.apply(&mut path.position);
    }
    if !path.position.is_full() {
        let view = PositionView { position: &path.position, notation };
        shell.reply(Reply::Marks { view, givens: &shell.game().givens })?;
    }
    shell.reply(Reply::Tally { counts: &Vec::from_iter(counts), rating, position: &path.position })
}
