//! The pencil-mark grid, in a form that the reader of files knows.

use super::{Markup, Role};
use crate::interpreter::session::PositionView;
use crate::puzzle::grid::{Candidate, Cell, Grid, Symbol};
use crate::puzzle::techniques::Step;

/// `<5>` is a given and `+5` an entry. With a step, its pattern and its eliminations stand out.
pub fn draw(view: &PositionView<'_>, givens: &Grid, step: Option<&Step>) -> Markup {
    table(view, givens, step, None)
}

/// Of the candidates only this symbol, and `.` where it cannot go.
pub fn places(view: &PositionView<'_>, givens: &Grid, symbol: Symbol) -> Markup {
    table(view, givens, None, Some(symbol))
}

fn table(
    view: &PositionView<'_>,
    givens: &Grid,
    step: Option<&Step>,
    only: Option<Symbol>,
) -> Markup {
    let (position, size) = (view.position, view.position.size());
    let (side, (band, block)) = (size.side(), position.grid.straight_borders());
    let pattern = step.map(|step| step.pattern.candidates(position)).unwrap_or_default();
    let role = |candidate: Candidate| match step {
        Some(step) if step.eliminations.contains(&candidate) => Role::Eliminated,
        Some(step) if step.placement == Some(candidate) => Role::Placed,
        _ if pattern.contains(&candidate) => Role::Pattern,
        _ => Role::Plain,
    };
    let segment = |own: Candidate| (role(own), own.symbol.to_char(size).to_string());
    let is_given = |cell: Cell| givens.get(cell) == position.grid.get(cell);
    let segments = |cell: Cell| match position.grid.character(cell, ' ') {
        ' ' => match only {
            None => position.marks(cell).at(cell).map(segment).collect(),
            Some(symbol) if position.marks(cell).contains(symbol) => {
                vec![(Role::Pattern, symbol.to_char(size).to_string())]
            }
            Some(_) => vec![(Role::Dim, ".".to_owned())],
        },
        given if is_given(cell) => vec![(Role::Dim, format!("<{given}>"))],
        entry => vec![(Role::Dim, format!("+{entry}"))],
    };
    let width_of = |cell: Cell| segments(cell).iter().map(|(_, text)| text.len()).sum::<usize>();
    let widest = |column| (0..side).map(|row| width_of(Cell::new(row, column))).fold(3, usize::max);
    let widths: Vec<usize> = (0..side).map(widest).collect();

    let (mut numbers, mut rule) = ("   ".to_owned(), "   ".to_owned());
    for (column, width) in widths.iter().enumerate() {
        let (gap, corner) = if column % block == 0 { ("  ", "+-") } else { ("", "") };
        numbers += &format!("{gap}{:<width$} ", view.notation.line(column));
        rule += &format!("{corner}{}", "-".repeat(width + 1));
    }
    rule.push('+');
    let mut markup = Markup::of(Role::Dim, numbers.trim_end());
    for row in 0..side {
        if row % band == 0 {
            markup.new_line().push(Role::Dim, &rule);
        }
        markup.new_line().push(Role::Dim, &format!("{:>2} ", view.notation.line(row)));
        for (column, width) in widths.iter().enumerate() {
            let cell = Cell::new(row, column);
            markup.push(Role::Dim, if column % block == 0 { "| " } else { "" });
            for (role, text) in segments(cell) {
                markup.push(role, &text);
            }
            markup.plain(&" ".repeat(width + 1 - width_of(cell)));
        }
        markup.push(Role::Dim, "|");
    }
    markup.new_line().push(Role::Dim, &rule);
    markup
}
