use std::path::PathBuf;
use std::rc::Rc;

use crate::formats::pages::Medium;
use crate::interpreter::commands::prelude::*;
use crate::interpreter::render;
use crate::puzzle::grid::Notation;
use crate::puzzle::techniques::{Method, Path, Request, Step};
use crate::support::files;

arguments!(Hint {
    at: Option<CellIndices> = "I J",
    /// list every step of the first technique that has one
    all: bool = "--all",
    /// only this technique, whatever is easier
    technique: Option<Technique> = "--technique NAME",
    /// draw the whole step in a .svg, .png or .pdf file
    to: Option<Spanned<Picture>> = "--to FILE",
    naming: CellNaming,
});

pub struct Picture(PathBuf, Medium);

impl FromWords for Picture {
    const KIND: Kind = Kind::Path;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        let path = PathBuf::from_words(words)?;
        let wanted = || words[words.len() - 1].mismatch("a name that ends with .svg, .png or .pdf");
        Medium::for_extension(&path).map(|medium| Picture(path, medium)).ok_or_else(wanted)
    }
}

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

fn hint(shell: &mut Shell<'_>, Hint { at, all, technique, to, naming }: Hint) -> Outcome {
    if all && to.is_some() {
        return Err(Fault::of_call("`--to` draws one step, and `--all` lists several").into());
    }
    let notation = naming.or_usual(shell);
    let cell = at.map(|at| shell.scope().cell(&at)).transpose()?;
    let request = Request { technique, cell };
    let Some((path, mut steps)) = find(shell, request, all, notation)? else {
        return to.map_or(Ok(()), |_| Err(Fault::of_call("there is no step to draw").into()));
    };
    let view = PositionView { position: &path.position, notation };
    match to {
        Some(file) => draw(shell, &view, &steps[0], &file),
        None if all => {
            steps.iter().try_for_each(|step| shell.reply(Reply::Step { view, step, number: None }))
        }
        None => {
            give_away(shell, path, steps.swap_remove(0), notation, request == Request::default())
        }
    }
}

/// At least one step; or `None`, once it has been said why there is none.
fn find(
    shell: &Shell<'_>,
    request: Request,
    all: bool,
    notation: Notation,
) -> Outcome<Option<(Path, Vec<Step>)>> {
    let Request { technique, cell } = request;
    let Some(mut path) = deduction::path(shell, notation)? else { return Ok(None) };
    if !all && request == Request::default() {
        return Ok(deduction::next_step(shell, &mut path)?.map(|step| (path, vec![step])));
    }
    if let Some(technique) = technique {
        path = Scope { method: Method::Modern.or_that_of(technique), ..shell.scope() }.path();
    }
    if let Some(cell) = cell.filter(|&cell| path.position.grid.get(cell).is_some()) {
        return shell
            .say(&format!("The cell {} is filled already.", notation.cell(cell)))
            .map(|()| None);
    }
    let steps = path.all_steps(request, shell.budget)?;
    if steps.is_empty() {
        let kind = technique.map_or(String::new(), |own| format!(" of {}", own.word()));
        let place = cell.map_or("here".to_owned(), |cell| format!("for {}", notation.cell(cell)));
        return shell.say(&format!("There is no step{kind} {place} yet.")).map(|()| None);
    }
    let is_easier = |next: Step| next.technique != steps[0].technique;
    if !all && technique.is_none() && path.next_step(shell.budget)?.is_some_and(is_easier) {
        shell.note("there is an easier step elsewhere, which `hint` alone finds")?;
    }
    Ok(Some((path, steps)))
}

fn draw(
    shell: &Shell<'_>,
    view: &PositionView<'_>,
    step: &Step,
    file: &Spanned<Picture>,
) -> Outcome {
    if shell.session.policy.dry_run {
        return Ok(());
    }
    let Picture(path, medium) = &file.value;
    let bytes =
        render::diagram(view, &shell.game().givens, step).print(*medium).map_err(Fault::of_call)?;
    let name = shell.session.context.naming.name(path);
    files::write_whole(path, &bytes)
        .map_err(|error| Fault::io(file.word.span, "write", &name, &error))?;
    shell.note(&format!("saved to {name}"))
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
