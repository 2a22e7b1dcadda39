use crate::interpreter::commands::prelude::*;
use crate::puzzle::techniques::chains::forcing::NESTED_CHAINS;
use crate::support::cpu::cores;
use crate::support::sort::sort_by_key;

arguments!(Explain {
    /// go on through the nested chains
    full: bool = "--full",
    naming: CellNaming,
});

pub fn builtin() -> Builtin {
    Signature::new("explain", "every step from here to the solution")
        .details("It ends with a tally of the techniques, and changes nothing.")
        .example_on_sample("explain")
        .command(explain)
}

fn explain(shell: &mut Shell<'_>, Explain { full, naming }: Explain) -> Outcome {
    let notation = naming.or_usual(shell);
    let Some(mut path) = deduction::path(shell, notation)? else { return Ok(()) };
    let (mut counts, mut rating) = (Vec::<(Technique, usize)>::new(), Rating::default());
    let in_full = full.then(|| (cores(), deduction::full_budget(shell)));
    for number in 1.. {
        shell.budget.check()?;
        let next = match &in_full {
            Some((threads, budget)) => path.next_step_in_full(*threads, budget)?,
            None => path.next_step(shell.budget)?,
        };
        let Some(step) = next else { break };
        let view = PositionView { position: &path.position, notation };
        shell.reply(Reply::Step { view, step: &step, number: Some(number) })?;
        match counts.iter_mut().find(|(technique, _)| *technique == step.technique) {
            Some((_, count)) => *count += 1,
            None => counts.push((step.technique, 1)),
        }
        rating = rating.max(step.rating);
        step.apply(&mut path.position);
    }
    if !path.position.is_full() {
        let view = PositionView { position: &path.position, notation };
        shell.reply(Reply::Marks { view, givens: &shell.game().givens })?;
    }
    sort_by_key(&mut counts, |&(technique, _)| {
        (NESTED_CHAINS.iter().position(|&own| own == technique), technique)
    });
    shell.reply(Reply::Tally { counts: &counts, rating, is_full: full, position: &path.position })
}
