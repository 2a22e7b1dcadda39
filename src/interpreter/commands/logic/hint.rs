use std::rc::Rc;

use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::Notation;
use crate::puzzle::techniques::{Method, Path, Request, Step};

arguments!(Hint {
    at: Option<CellIndices> = "I J",
    /// list every step of the first technique that has one
    all: bool = "--all",
    /// only this technique, whatever is easier
    technique: Option<Technique> = "--technique NAME",
    naming: CellNaming,
});

pub fn builtin() -> Builtin {
    Signature::new("hint", "the easiest next deduction, in three stages")
        .common()
        .details(
            "It says where to look; repeated, it names the technique; and then it gives the whole \
             reason on the pencil marks. It changes nothing, and points out a wrong entry first. \
             With a cell, it is the easiest step that fills that cell or takes a candidate from it.",
        )
        .example_on_sample("hint\nhint")
        .command(hint)
}

fn hint(shell: &mut Shell<'_>, Hint { at, all, technique, naming }: Hint) -> Outcome {
    let notation = naming.or_usual(shell);
    let cell = at.map(|at| shell.scope().cell(&at)).transpose()?;
    let Some(mut path) = deduction::path(shell, notation)? else { return Ok(()) };
    let request = Request { technique, cell };
    if !all && request == Request::default() {
        let Some(step) = deduction::next_step(shell, &mut path)? else { return Ok(()) };
        return give_away(shell, path, step, notation, true);
    }
    if let Some(technique) = technique {
        path = Scope { method: Method::Modern.or_that_of(technique), ..shell.scope() }.path();
    }
    if let Some(cell) = cell.filter(|&cell| path.position.grid.get(cell).is_some()) {
        return shell.say(&format!("The cell {} is filled already.", notation.cell(cell)));
    }
    let mut steps = path.all_steps(request, shell.budget)?;
    if steps.is_empty() {
        let kind = technique.map_or(String::new(), |own| format!(" of {}", own.word()));
        let place = cell.map_or("here".to_owned(), |cell| format!("for {}", notation.cell(cell)));
        return shell.say(&format!("There is no step{kind} {place} yet."));
    }
    if !all {
        let is_easier = |next: Step| next.technique != steps[0].technique;
        if technique.is_none() && path.next_step(shell.budget)?.is_some_and(is_easier) {
            shell.note("there is an easier step elsewhere, which `hint` alone finds")?;
        }
        return give_away(shell, path, steps.swap_remove(0), notation, false);
    }
    let view = PositionView { position: &path.position, notation };
    steps.iter().try_for_each(|step| shell.reply(Reply::Step { view, step, number: None }))
}

/// Tells one stage more of the step than was told before.
fn give_away(
    shell: &mut Shell<'_>,
    Path { position, .. }: Path,
    step: Step,
    notation: Notation,
    is_next: bool,
) -> Outcome {
    let is_same = |last: &Rc<LastHint>| last.position.is_same(&position) && last.step == step;
    let again = if is_next { "`hint` again" } else { "the same command again" };
    let (stage, note) = match shell.session.hinted.take().filter(is_same).map(|last| last.stage) {
        None => (HintStage::Where, Some(format!("{again} names the technique"))),
        Some(HintStage::Where) => {
            (HintStage::Technique, Some(format!("{again} gives the whole reason")))
        }
        Some(_) => (HintStage::Reason, is_next.then(|| "`step` makes this deduction".to_owned())),
    };
    let view = PositionView { position: &position, notation };
    shell.reply(Reply::Hint { view, givens: &shell.game().givens, step: &step, stage })?;
    shell.session.hinted = Some(Rc::new(LastHint { position, step, stage }));
    note.map_or(Ok(()), |note| shell.note(&note))
}
