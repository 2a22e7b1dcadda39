use std::rc::Rc;

use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("hint", "the easiest next deduction, in three stages")
        .common()
        .details(
            "It says where to look; repeated, it names the technique; and then it gives the whole \
             reason on the pencil marks. It changes nothing, and points out a wrong entry first.",
        )
        .example_on_sample("hint\nhint")
        .command(hint)
}

fn hint(shell: &mut Shell<'_>, naming: CellNaming) -> Outcome {
    let notation = naming.or_usual(shell);
    let Some(mut path) = deduction::path(shell, notation)? else { return Ok(()) };
    let Some(step) = deduction::next_step(shell, &mut path)? else { return Ok(()) };
    let earlier = shell
        .session
        .hinted
        .take()
        .filter(|last| last.position.is_same(&path.position) && last.step == step);
    let (stage, next) = match earlier.map(|last| last.stage) {
        None => (HintStage::Where, "`hint` again names the technique"),
        Some(HintStage::Where) => (HintStage::Technique, "`hint` again gives the whole reason"),
        Some(_) => (HintStage::Reason, "`step` makes this deduction"),
    };
    let view = PositionView { position: &path.position, notation };
    shell.reply(Reply::Hint { view, givens: &shell.game().givens, step: &step, stage })?;
    shell.session.hinted = Some(Rc::new(LastHint { position: path.position, step, stage }));
    shell.note(next)
}
