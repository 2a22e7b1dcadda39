use crate::interpreter::commands::prelude::*;
use crate::puzzle::techniques::Step;
use crate::puzzle::techniques::chains::forcing::NESTED_CHAINS;
use crate::support::cpu::cores;
use crate::support::sort::sort_by_key;

arguments!(Explain {
    /// go on through the nested chains
    full: bool = "--full",
    /// a line to a step, as on a forum
    brief: bool = "--brief",
    naming: CellNaming,
});

pub fn builtin() -> Builtin {
    Signature::new("explain", "every step from here to the solution")
        .details("It ends with a tally of the techniques, and changes nothing.")
        .example_on_sample("explain")
        .command(explain)
}

fn explain(shell: &mut Shell<'_>, Explain { full, brief, naming }: Explain) -> Outcome {
    let notation = naming.or_usual(shell);
    let Some(mut path) = deduction::path(shell, notation)? else { return Ok(()) };
    let (mut counts, mut rating) = (Vec::<(Technique, usize)>::new(), Rating::default());
    let mut singles: Vec<Step> = Vec::new();
    let in_full = full.then(|| (cores(), deduction::full_budget(shell)));
    for number in 1.. {
        shell.budget.check()?;
        let next = match &in_full {
            Some((threads, budget)) => path.next_step_in_full(*threads, budget)?,
            None => path.next_step(shell.budget)?,
        };
        let view = PositionView { position: &path.position, notation };
        if brief && path.position.is_full() {
            return if singles.is_empty() { Ok(()) } else { shell.say("Singles to the end.") };
        }
        if !singles.is_empty() && !next.as_ref().is_some_and(|step| step.pattern.is_single()) {
            shell.reply(Reply::Brief { view, steps: &std::mem::take(&mut singles) })?;
        }
        let Some(step) = next else { break };
        match brief {
            false => shell.reply(Reply::Step { view, step: &step, number: Some(number) })?,
            true if step.pattern.is_single() => singles.push(step.clone()),
            true => shell.reply(Reply::Brief { view, steps: std::slice::from_ref(&step) })?,
        }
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
        (NESTED_CHAINS.iter().position(|&own| own == technique), path.scale.place(technique))
    });
    shell.reply(Reply::Tally { counts: &counts, rating, is_full: full, position: &path.position })
}
