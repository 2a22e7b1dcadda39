//! What `why` says.

use super::layout::wrap;
use super::{Markup, Role};
use crate::puzzle::grid::{Cell, Geometry, Grid, Notation};
use crate::puzzle::solve::Diagnosis;
use crate::support::wording::{capitalized, list, plural};

pub fn words(
    diagnosis: &Diagnosis,
    grid: &Grid,
    notation: Notation,
    width: Option<usize>,
) -> Markup {
    let cells = |cells: &[Cell], content: &dyn Fn(Cell) -> String| {
        let each: Vec<String> = cells
            .iter()
            .map(|&cell| format!("{}={}", notation.cell(cell), content(cell)))
            .collect();
        wrap(&each.join(" "), "  ", width)
    };
    let symbol = |cell: Cell| grid.character(cell, '.').to_string();
    let mut markup = Markup::default();
    match diagnosis {
        Diagnosis::Proper => {
            markup.push(Role::Good, "Nothing is wrong: the grid has exactly one solution.");
        }
        Diagnosis::Illegal(conflicts) => {
            for conflict in conflicts {
                let house =
                    capitalized(&notation.house(conflict.house(), Geometry::of(grid.size())));
                let symbol = conflict.character();
                let message = match notation {
                    Notation::Indices => conflict.to_string(),
                    Notation::RowColumn => format!("{house} has multiple {symbol}'s!"),
                };
                let places = list(conflict.cells(grid).map(|cell| notation.cell(cell)), "and");
                markup
                    .new_line()
                    .push(Role::Bad, &message)
                    .plain(&format!(" They are at {places}."));
            }
        }
        Diagnosis::Unsolvable { core, wrong_entries } => {
            markup.push(Role::Bad, "No solution.");
            markup.plain(&format!(
                " These {} cannot all be right, though any fewer can:",
                plural(core.len(), "cell")
            ));
            markup.new_line().plain(&cells(core, &symbol));
            if !wrong_entries.is_empty() {
                markup
                    .new_line()
                    .plain("The givens have one solution, and these entries differ from it:");
                markup.new_line().plain(&cells(wrong_entries, &symbol));
            }
        }
        Diagnosis::Ambiguous { solutions, remedy } => {
            let [one, other] = &**solutions;
            let differing: Vec<Cell> = one.differences(other).collect();
            let both =
                |cell: Cell| format!("{}/{}", one.character(cell, '.'), other.character(cell, '.'));
            markup.push(Role::Bad, "Several solutions.");
            markup.plain(&format!(
                " Two of them differ in these {}:",
                plural(differing.len(), "cell")
            ));
            markup.new_line().plain(&cells(&differing, &both));
            markup
                .new_line()
                .plain(&format!("With {} more there is only one:", plural(remedy.len(), "clue")));
            for &cell in remedy {
                let command =
                    format!("set {} {}", notation.argument(cell), one.character(cell, '.'));
                markup.new_line().plain("  ").push(Role::Command, &command);
            }
        }
    }
    markup
}
