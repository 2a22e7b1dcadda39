//! The grid, with its cells marked.

use super::markup::{CellLook, Markup, Role};
use crate::interpreter::session::GridView;
use crate::puzzle::grid::drawing::{self, Segment};
use crate::puzzle::grid::{Cell, CellSet, Grid};

/// The width of a row's number and the space after it.
const MARGIN: usize = 3;

/// How each cell stands out.
pub fn cell_roles(view: &GridView<'_>) -> impl Fn(Cell) -> Role {
    let grid = &view.game.grid;
    let conflicting: CellSet = grid.violations().flat_map(|own| own.cells(grid)).collect();
    move |cell: Cell| {
        let last_change = view.last_change == Some(cell);
        let (given, conflict) = (view.game.is_given(cell), conflicting.contains(cell));
        if grid.get(cell).is_none() && !last_change {
            return Role::Dim;
        }
        Role::Cell(CellLook { given, last_change, conflict })
    }
}

pub fn draw(view: &GridView<'_>, width: Option<usize>) -> Markup {
    let (grid, role) = (&view.game.grid, cell_roles(view));
    let needed = 4 * grid.size().side() + 1 + if view.coords { MARGIN } else { 0 };
    let narrow = width.filter(|&width| width < needed);
    let mut markup = narrow.map_or_else(|| full(view, &role), |width| compact(view, width, &role));
    // The full drawing shows the regions.
    add_rules(&mut markup, grid, "", |place| narrow.is_some() || !grid.rules()[place].is_regions());
    markup
}

/// Adds a line for each rule whose place is wanted, with the number that `rule remove` takes.
pub fn add_rules(
    markup: &mut Markup,
    grid: &Grid,
    indent: &str,
    is_wanted: impl Fn(usize) -> bool,
) {
    let width = grid.rules().len().to_string().len();
    for (place, rule) in grid.rules().iter().enumerate().filter(|own| is_wanted(own.0)) {
        markup.new_line().push(Role::Dim, &format!("{indent}{:>width$}. ", place + 1));
        markup.push(Role::Command, &format!("rule {}", rule.command(grid.size())));
    }
}

fn full(view: &GridView<'_>, role: &dyn Fn(Cell) -> Role) -> Markup {
    let (grid, mut markup) = (&view.game.grid, Markup::default());
    if view.coords {
        let numbers: String = (0..grid.size().side())
            .map(|column| format!("{:4}", view.notation.line(column)))
            .collect();
        markup.push(Role::Dim, &format!("  {numbers}"));
    }
    let padded = |cell: Cell| format!(" {} ", grid.character(cell, ' '));
    for (row, segments) in drawing::lines(grid.geometry()) {
        start_line(&mut markup, view, row);
        for segment in segments {
            match segment {
                Segment::Frame(text) => markup.push(Role::Dim, text),
                Segment::Cell(cell) => markup.push(role(cell), &padded(cell)),
            };
        }
    }
    markup
}

/// For a terminal so narrow that the full drawing would wrap.
fn compact(view: &GridView<'_>, width: usize, role: &dyn Fn(Cell) -> Role) -> Markup {
    let (grid, mut markup) = (&view.game.grid, Markup::default());
    let (side, (band, block)) = (grid.size().side(), grid.straight_borders());
    let spaced_width = 2 * (side + side / block - 1) - 1;
    let spaced = spaced_width + if view.coords { MARGIN } else { 0 } <= width;
    let gap = |column: usize| match (column, column.is_multiple_of(block), spaced) {
        (0, ..) | (_, false, false) => "",
        (_, true, true) => " | ",
        (_, true, false) => "|",
        (_, false, true) => " ",
    };
    if view.coords {
        start_line(&mut markup, view, None);
        for column in 0..side {
            markup.push(
                Role::Dim,
                &format!("{}{}", gap(column).replace('|', " "), view.notation.line(column) % 10),
            );
        }
    }
    for row in 0..side {
        if row > 0 && row.is_multiple_of(band) {
            let rule: String = (0..side).flat_map(|column| [gap(column), "-"]).collect();
            start_line(&mut markup, view, None);
            markup.push(Role::Dim, &rule.replace(' ', "-").replace('|', "+"));
        }
        start_line(&mut markup, view, Some(row));
        for cell in (0..side).map(|column| Cell::new(row, column)) {
            markup.push(Role::Dim, gap(cell.column()));
            markup.push(role(cell), &grid.character(cell, '.').to_string());
        }
    }
    markup
}

fn start_line(markup: &mut Markup, view: &GridView<'_>, row: Option<usize>) {
    markup.new_line();
    if view.coords {
        markup.push(
            Role::Dim,
            &row.map_or(" ".repeat(MARGIN), |row| format!("{:>2} ", view.notation.line(row))),
        );
    }
}
