//! What `why` says.

use super::grid::add_rules;
use super::layout::wrap;
use super::{Markup, Role};
use crate::puzzle::grid::{Cell, Grid, Notation, Violation};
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
        Diagnosis::Illegal(violations) => {
            for violation in violations {
                let conflict = match violation {
                    Violation::Conflict(conflict) => conflict,
                    Violation::Breach(breach) => {
                        markup.new_line().push(Role::Bad, &breach.message(notation));
                        continue;
                    }
                };
                let house = notation.house(conflict.house(), grid.geometry());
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
        Diagnosis::Unsolvable { core, rules, wrong_entries } => {
            let counts = [(core.len(), "cell"), (rules.len(), "rule")].into_iter();
            let counts =
                list(counts.filter(|own| own.0 > 0).map(|own| plural(own.0, own.1)), "and");
            markup.push(Role::Bad, "No solution.").plain(&match core.len() + rules.len() {
                1 => " No grid can keep this rule:".to_owned(),
                _ if rules.is_empty() => {
                    format!(" These {counts} cannot all be right, though any fewer can:")
                }
                _ => format!(" These {counts} cannot all be right:"),
            });
            if !core.is_empty() {
                markup.new_line().plain(&cells(core, &symbol));
            }
            add_rules(&mut markup, grid, "  ", |place| rules.contains(&place));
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
