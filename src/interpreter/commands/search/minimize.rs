use crate::interpreter::commands::prelude::*;
use crate::puzzle::generate::Symmetry;
use crate::puzzle::solve::minimized;

arguments!(Minimize {
    /// remove a clue only together with its images
    symmetry: Option<Symmetry> = "--symmetry NAME",
});

pub fn builtin() -> Builtin {
    Signature::new("minimize", "remove clues until none can be spared")
        .details("The grid must have one solution, and keeps it. What is left becomes the givens.")
        .example_on_sample("minimize\nclues\nminimal")
        .command(minimize)
}

fn minimize(shell: &mut Shell<'_>, Minimize { symmetry }: Minimize) -> Outcome {
    // What `step` has removed rests on the clues, and must not stand in for them.
    let grid = &shell.session.history.undeduced();
    Scope { grid, ..shell.scope() }.solution()?;
    let symmetry = symmetry.unwrap_or_default();
    let orbits = symmetry.orbits(grid.size());
    let minimal =
        minimized(grid, &Vec::from_iter(orbits.iter().map(|own| own.cells())), shell.budget)?;
    if !symmetry.holds_for(grid.size(), |cell| minimal.get(cell).is_some()) {
        let name = symmetry.name();
        shell.warn(&format!(
            "the clues lack the symmetry {name}; `solve` first, to start from all"
        ))?;
    }
    let note = format!("{} left, of {}", plural(minimal.clue_count(), "clue"), grid.clue_count());
    shell.replace(Game::start(minimal))?;
    shell.note(&note)
}
