//! What `why` says.

use super::layout::wrap;
use super::{Markup, Role};
use crate::puzzle::grid::{Cell, Geometry, Grid, Notation};
use crate::puzzle::solve::Diagnosis;
use crate::support::wording::{capitalized, list, plural};

pub fn words(found: &Diagnosis, grid: &Grid, notation: Notation, width: Option<usize>) -> Markup {
    let cells = |cells: &[Cell], content: &dyn Fn(Cell) -> String| {
        let each = cells.iter().map(|&cell| format!("{}={}", notation.cell(cell), content(cell)));
        wrap(&each.collect::<Vec<_>>().join(" "), "  ", width)
    };
    let symbol = |cell: Cell| grid.character(cell, '.').to_string();
    let mut markup = Markup::default();
    match found {
        Diagnosis::Proper => {
            markup.push(Role::Good, "Nothing is wrong: the grid has exactly one solution.");
        }
        Diagnosis::Illegal(conflicts) => {
            for conflict in conflicts {
                let house = notation.house(conflict.house(), Geometry::of(grid.size()));
                let (house, symbol) = (capitalized(&house), conflict.character());
                let message = match notation {
                    Notation::Indices => conflict.to_string(),
                    Notation::RowColumn => format!("{house} has multiple {symbol}'s!"),
                };
                let places = list(conflict.cells(grid).map(|cell| notation.cell(cell)), "and");
                markup.new_line().push(Role::Bad, &message);
                markup.plain(&format!(" They are at {places}."));
            }
        }
        Diagnosis::Unsolvable { core, wrong_entries } => {
            let count = plural(core.len(), "cell");
            markup.push(Role::Bad, "No solution.");
            markup.plain(&format!(" These {count} cannot all be right, though any fewer can:"));
            markup.new_line().plain(&cells(core, &symbol));
            if !wrong_entries.is_empty() {
                let heading = "The givens have one solution, and these entries differ from it:";
                markup.new_line().plain(heading);
                markup.new_line().plain(&cells(wrong_entries, &symbol));
            }
        }
        Diagnosis::Ambiguous { solutions, remedy } => {
            let [one, other] = &**solutions;
            let differing: Vec<Cell> = one.differences(other).collect();
            let both = |at| format!("{}/{}", one.character(at, '.'), other.character(at, '.'));
            let (count, clues) = (plural(differing.len(), "cell"), plural(remedy.len(), "clue"));
            markup.push(Role::Bad, "Several solutions.");
            markup.plain(&format!(" Two of them differ in these {count}:"));
            markup.new_line().plain(&cells(&differing, &both));
            markup.new_line().plain(&format!("With {clues} more there is only one:"));
            for &cell in remedy {
                let (at, symbol) = (notation.argument(cell), one.character(cell, '.'));
                markup.new_line().plain("  ").push(Role::Command, &format!("set {at} {symbol}"));
            }
        }
    }
    markup
}
