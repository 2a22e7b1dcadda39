//! What `why` says.

use super::grid::add_rules;
use super::layout::wrap;
use super::{Markup, Role};
use crate::puzzle::grid::{Candidate, Cell, Grid, Notation, Violation};
use crate::puzzle::solve::{Diagnosis, Mistakes};
use crate::support::wording::{list, plural};

pub fn words(found: &Diagnosis, grid: &Grid, notation: Notation, width: Option<usize>) -> Markup {
    let cells = |cells: &[Cell], content: &dyn Fn(Cell) -> String| {
        let each = cells.iter().map(|&cell| format!("{}={}", notation.cell(cell), content(cell)));
        wrap(&each.collect::<Vec<_>>().join(" "), "  ", width)
    };
    let symbol = |cell: Cell| grid.character(cell, '.').to_string();
    let removals = |all: &[Candidate]| {
        let each = all
            .iter()
            .map(|own| format!("{}<>{}", notation.cell(own.cell), own.symbol.to_char(grid.size())));
        wrap(&each.collect::<Vec<_>>().join(" "), "  ", width)
    };
    let add_mistakes = |markup: &mut Markup, mistakes: &Mistakes| {
        if !mistakes.entries.is_empty() {
            let heading = "The givens have one solution, and these entries differ from it:";
            markup.new_line().plain(heading).new_line().plain(&cells(&mistakes.entries, &symbol));
        }
        if !mistakes.removals.is_empty() {
            let heading = "These candidates were removed, but are in the givens' solution:";
            markup.new_line().plain(heading).new_line().plain(&removals(&mistakes.removals));
        }
    };
    let mut markup = Markup::default();
    match found {
        Diagnosis::Proper => {
            markup.push(Role::Good, "Nothing is wrong: the grid has exactly one solution.");
        }
        Diagnosis::Illegal(violations, mistakes) => {
            for violation in violations {
                markup.new_line().append(&clash(violation, grid, notation));
            }
            let named = Vec::from_iter(violations.iter().flat_map(|own| own.cells(grid)));
            if !mistakes.removals.is_empty()
                || mistakes.entries.iter().any(|own| !named.contains(own))
            {
                add_mistakes(&mut markup, mistakes);
            }
        }
        Diagnosis::Overmarked { core, mistakes } => {
            markup.push(Role::Bad, "No solution within the pencil marks.");
            if !core.is_empty() {
                markup
                    .plain(" One of these candidates must come back:")
                    .new_line()
                    .plain(&removals(core));
            }
            add_mistakes(&mut markup, mistakes);
        }
        Diagnosis::Unsolvable { core, rules, mistakes } => {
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
            add_mistakes(&mut markup, mistakes);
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

/// The violation with its cells, all in this notation.
pub fn clash(violation: &Violation, grid: &Grid, notation: Notation) -> Markup {
    let mut markup = Markup::of(Role::Bad, &violation.in_notation(grid, notation));
    if let Violation::Conflict(conflict) = violation {
        let places = list(conflict.cells(grid).map(|cell| notation.cell(cell)), "and");
        markup.plain(&format!(" They are at {places}."));
    }
    markup
}

/// Such as `the 4 at r1c2 is wrong`. There is at least one.
pub fn mistakes(mistakes: &Mistakes, grid: &Grid, notation: Notation) -> String {
    let at = |symbol: char, cell: Cell| format!("the {symbol} at {}", notation.cell(cell));
    let entries = mistakes.entries.iter().map(|&cell| at(grid.character(cell, '.'), cell));
    let removals =
        mistakes.removals.iter().map(|own| at(own.symbol.to_char(grid.size()), own.cell));
    let clause = |all: Vec<String>, [one, several]: [&str; 2]| match all.len() {
        0 => None,
        count => Some(list(all, "and") + if count == 1 { one } else { several }),
    };
    let entries = clause(entries.collect(), [" is wrong", " are wrong"]);
    let removals = clause(removals.collect(), [" was wrongly removed", " were wrongly removed"]);
    Vec::from_iter(entries.into_iter().chain(removals)).join(", and ")
}
