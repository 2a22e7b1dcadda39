//! The pencil-mark grid. `<5>` is a given and `+5` an entry, as the reader of files has them.

use super::layout::fits;
use super::outlines::Outlines;
use super::{Markup, Role};
use crate::interpreter::session::PositionView;
use crate::puzzle::grid::{Candidate, Cell, Grid, Symbol};
use crate::puzzle::techniques::Step;

/// With a step, its pattern and its eliminations stand out.
pub fn draw(
    view: &PositionView<'_>,
    givens: &Grid,
    step: Option<&Step>,
    width: Option<usize>,
) -> Markup {
    let pattern = step.map(|step| step.pattern.candidates(view.position)).unwrap_or_default();
    let role = |candidate: Candidate| match step {
        Some(step) if step.eliminations.contains(&candidate) => Role::Eliminated,
        Some(step) if step.placement == Some(candidate) => Role::Placed,
        _ if pattern.contains(&candidate) => Role::Pattern,
        _ => Role::Plain,
    };
    let candidates = |cell, joins_runs| listed(view, cell, joins_runs, role);
    table(view, givens, &outlines_for(view, width), width, |_| Role::Dim, candidates)
}

/// Of the candidates only this symbol, and `.` where it cannot go.
pub fn places(
    view: &PositionView<'_>,
    givens: &Grid,
    symbol: Symbol,
    width: Option<usize>,
) -> Markup {
    let place = |cell, _| match view.position.marks(cell).contains(symbol) {
        true => Markup::of(Role::Pattern, &symbol.to_char(view.position.size()).to_string()),
        false => Markup::of(Role::Dim, "."),
    };
    table(view, givens, &outlines_for(view, width), width, |_| Role::Dim, place)
}

/// Cages and regions are for a person to see.
fn outlines_for<'a>(view: &PositionView<'a>, width: Option<usize>) -> Outlines<'a> {
    let grid = &view.position.grid;
    if width.is_some() { Outlines::of(grid) } else { Outlines::straight(grid) }
}

/// The roomiest form that fits the width, if any does. `empty` is asked what an empty cell shows,
/// and told whether room is short.
pub fn table(
    view: &PositionView<'_>,
    givens: &Grid,
    outlines: &Outlines<'_>,
    width: Option<usize>,
    filled: impl Fn(Cell) -> Role,
    empty: impl Fn(Cell, bool) -> Markup,
) -> Markup {
    const NARROWEST: usize = "<5>".len();
    let grid = &view.position.grid;
    let form = |(joins_runs, is_padded)| {
        let content = |cell: Cell| {
            let mut own = match grid.character(cell, ' ') {
                ' ' => empty(cell, joins_runs),
                given if givens.get(cell) == grid.get(cell) => {
                    Markup::of(filled(cell), &format!("<{given}>"))
                }
                entry => Markup::of(filled(cell), &format!("+{entry}")),
            };
            own.push(Role::Dim, &" ".repeat(NARROWEST.saturating_sub(own.text().len())));
            own
        };
        outlines.table(view.notation, &Vec::from_iter(grid.size().cells().map(content)), is_padded)
    };
    let forms = [(false, true), (false, false), (true, true), (true, false)];
    forms.into_iter().map(form).find(|own| fits(own, width)).unwrap_or_else(|| form(forms[0]))
}

/// With `joins_runs`, four or more in a row that look alike are written as `1-4`.
pub fn listed(
    view: &PositionView<'_>,
    cell: Cell,
    joins_runs: bool,
    role: impl Fn(Candidate) -> Role,
) -> Markup {
    let size = view.position.size();
    let all = view.position.marks(cell).at(cell).map(|own| (role(own), own.symbol.to_char(size)));
    let mut markup = Markup::default();
    for run in Vec::from_iter(all)
        .chunk_by(|one, next| one.0 == next.0 && one.1 as u32 + 1 == next.1 as u32)
    {
        markup.push(
            run[0].0,
            &match run {
                [(_, first), _, _, .., (_, last)] if joins_runs => format!("{first}-{last}"),
                _ => run.iter().map(|own| own.1).collect(),
            },
        );
    }
    markup
}
