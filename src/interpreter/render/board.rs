//! The drawing for players: numbered, small enough to leave room on the screen, with the outlines
//! of blocks and cages, and with candidates if they are asked for.

use super::diagnosis::clash;
use super::grid::{add_rules, cell_roles};
use super::layout::wrap;
use super::{Markup, Role};
use crate::interpreter::session::GridView;
use crate::puzzle::grid::{Cell, Grid, Size, SymbolSet};
use crate::puzzle::rules::Kind;
use crate::puzzle::techniques::Position;
use crate::support::sort::sort_by_key;

const CLASHES_SHOWN: usize = 2;

/// What lies between two cells.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// That of a cage; where there are no cages, of a block.
    is_wall: bool,
    /// Whether a block ends here, in a grid with cages.
    is_heavy: bool,
}

/// What is done, in this order, to make the drawing fit.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Saving {
    Nothing,
    Padding,
    /// `1-5` for `12345`.
    Runs,
    Marks,
}

pub fn draw(view: &GridView<'_>, width: Option<usize>) -> Markup {
    let (grid, outlines) = (&view.game.grid, Outlines::of(&view.game.grid));
    let fits = |markup: &Markup| {
        markup.text().lines().all(|line| Some(line.len()) <= width.or(Some(usize::MAX)))
    };
    let mut savings = [Saving::Nothing, Saving::Padding, Saving::Runs].into_iter();
    let table = savings.find_map(|saving| Some(outlines.table(view, saving)).filter(fits));

    // The rules come first, so that a long list does not push the grid off the screen.
    let mut markup = Markup::default();
    let is_drawn =
        |place: usize| grid.rules()[place].is_regions() || outlines.cages.contains(&Some(place));
    add_rules(&mut markup, grid, "", |place| !is_drawn(place));
    markup.new_line().append(&table.clone().unwrap_or_else(|| outlines.table(view, Saving::Marks)));
    if table.is_none() && view.marks {
        let advice = "The window is too narrow for the marks; `candidates r2c3` has a cell's.";
        markup.new_line().push(Role::Dim, &wrap(advice, "", width));
    }
    let mut clashes = Vec::from_iter(grid.violations().filter(|_| view.is_played));
    sort_by_key(&mut clashes, |own| {
        view.last_change.is_none_or(|cell| !own.cells(grid).contains(&cell))
    });
    for violation in clashes.iter().take(CLASHES_SHOWN) {
        markup.new_line().append(&clash(violation, grid, view.notation));
    }
    if clashes.len() > CLASHES_SHOWN {
        markup.new_line().push(Role::Dim, &format!("`why` lists all {} clashes.", clashes.len()));
    }
    markup
}

struct Outlines<'a> {
    grid: &'a Grid,
    /// For each cell, the place of its cage among the rules. Cages that overlap one are left out.
    cages: Vec<Option<usize>>,
    has_cages: bool,
}

impl Outlines<'_> {
    fn of(grid: &Grid) -> Outlines<'_> {
        let mut cages = vec![None; grid.size().cell_count()];
        for (place, rule) in grid.rules().iter().enumerate() {
            let indices = || rule.cells().iter().map(|cell| cell.index(grid.size()));
            if rule.kind() == Kind::Cage
                && is_connected(rule.cells())
                && indices().all(|own| cages[own].is_none())
            {
                indices().for_each(|own| cages[own] = Some(place));
            }
        }
        Outlines { grid, has_cages: cages.iter().any(Option::is_some), cages }
    }

    /// Either cell may be outside the grid.
    fn edge(&self, one: (i64, i64), other: (i64, i64)) -> Edge {
        let size = self.grid.size();
        let (is_border, cages) =
            match [one, other].map(|(row, column)| Cell::checked(row, column, size)) {
                [Some(one), Some(other)] => (
                    self.grid.geometry().is_border(one, other),
                    [one, other].map(|own| self.cages[own.index(size)]),
                ),
                [None, None] => return Edge::default(),
                _ => (true, [None, Some(0)]),
            };
        let is_wall = if self.has_cages { cages[0] != cages[1] } else { is_border };
        Edge { is_wall, is_heavy: is_border && self.has_cages }
    }

    fn above(&self, row: i64, column: i64) -> Edge {
        self.edge((row - 1, column), (row, column))
    }

    fn left(&self, row: i64, column: i64) -> Edge {
        self.edge((row, column - 1), (row, column))
    }

    /// At the cell's top left.
    fn corner(&self, row: i64, column: i64) -> &'static str {
        let across = [column - 1, column].map(|column| self.above(row, column));
        let down = [row - 1, row].map(|row| self.left(row, column));
        match [across, down].map(|edges| edges.iter().any(|edge| edge.is_wall)) {
            _ if across.iter().chain(&down).any(|edge| edge.is_heavy) => "#",
            [true, true] => "+",
            [true, false] => "-",
            [false, true] => "|",
            [false, false] => " ",
        }
    }

    /// That of the cage whose first cell this is.
    fn sum(&self, cell: Cell) -> String {
        let index = cell.index(self.grid.size());
        let cage = self.cages[index].filter(|&own| !self.cages[..index].contains(&Some(own)));
        cage.map(|place| self.grid.rules()[place].number().to_string()).unwrap_or_default()
    }

    fn table(&self, view: &GridView<'_>, saving: Saving) -> Markup {
        let (size, role) = (self.grid.size(), cell_roles(view));
        let (texts, side) = (texts(view, saving), size.side() as i64);
        let cell = |row: i64, column: i64| Cell::new(row as usize, column as usize);
        let label = |line: i64| view.notation.line(line as usize).to_string();
        let padding = |column: i64| {
            let has_wall = (0..side).any(|row| self.left(row, column).is_wall) || self.has_cages;
            usize::from(has_wall && (saving == Saving::Nothing || !view.marks && self.has_cages))
        };
        // Each column's padding before its text, and its width with the padding.
        let columns = Vec::from_iter((0..side).map(|column| {
            let widest = |length: &dyn Fn(Cell) -> usize| {
                (0..side).map(|row| length(cell(row, column))).fold(0, usize::max)
            };
            let text = widest(&|own| texts[own.index(size)].len()).max(label(column).len());
            let width = padding(column) + text + padding(column + 1);
            (column, padding(column), width.max(widest(&|own| self.sum(own).len())))
        }));
        let padded = |text: &str, before: usize, width: usize| {
            format!("{:width$}", " ".repeat(before) + text)
        };

        let labels = columns
            .iter()
            .map(|&(column, before, width)| padded(&label(column), before + 1, width + 1));
        let mut markup =
            Markup::of(Role::Dim, format!("   {}", String::from_iter(labels)).trim_end());
        for row in 0..=side {
            if self.has_cages || (0..side).any(|column| self.above(row, column).is_wall) {
                markup.new_line().plain("   ");
                for &(column, _, width) in &columns {
                    let sum = if row < side { self.sum(cell(row, column)) } else { String::new() };
                    let stroke =
                        self.above(row, column).stroke(["-", "="]).repeat(width - sum.len());
                    markup
                        .push(Role::Dim, self.corner(row, column))
                        .push(Role::Variable, &sum)
                        .push(Role::Dim, &stroke);
                }
                markup.push(Role::Dim, self.corner(row, side));
            }
            if row < side {
                markup.new_line().push(Role::Dim, &format!("{:>2} ", label(row)));
                for &(column, before, width) in &columns {
                    let (at, wall) = (cell(row, column), self.left(row, column).stroke(["|", "#"]));
                    let (text, role) = (&texts[at.index(size)], role(at));
                    let role = if role == Role::Dim && text != "." { Role::Plain } else { role };
                    markup.push(Role::Dim, wall).plain(&" ".repeat(before)).push(role, text);
                    markup.plain(&" ".repeat(width - before - text.len()));
                }
                markup.push(Role::Dim, self.left(row, side).stroke(["|", "#"]));
            }
        }
        markup
    }
}

impl Edge {
    fn stroke(self, [light, heavy]: [&'static str; 2]) -> &'static str {
        match self {
            Edge { is_wall: false, is_heavy: false } => " ",
            Edge { is_wall: false, .. } => ":",
            Edge { is_heavy: false, .. } => light,
            _ => heavy,
        }
    }
}

/// Whether one outline can hold them.
fn is_connected(cells: &[Cell]) -> bool {
    let (mut reached, mut others) = (cells[..1].to_vec(), cells[1..].to_vec());
    while let Some(next) = reached.pop() {
        reached.extend(others.extract_if(.., |own| own.is_beside(next)));
    }
    others.is_empty()
}

/// What stands in each cell. Among candidates, `<5>` is a given and `+5` an entry.
fn texts(view: &GridView<'_>, saving: Saving) -> Vec<String> {
    let (grid, size) = (&view.game.grid, view.game.grid.size());
    let position = (view.marks && saving < Saving::Marks).then(|| Position::new(grid, &[]));
    let text = |cell: Cell| match (grid.character(cell, '.'), &position) {
        (own, None) => own.to_string(),
        ('.', Some(position)) => spelt(position.marks(cell), size, saving == Saving::Runs),
        (given, _) if view.game.is_given(cell) => format!("<{given}>"),
        (entry, _) => format!("+{entry}"),
    };
    size.cells().map(text).collect()
}

fn spelt(symbols: SymbolSet, size: Size, joins_runs: bool) -> String {
    let all = Vec::from_iter(symbols.map(|own| own.to_char(size)));
    let run = |run: &[char]| match run {
        [first, _, _, .., last] if joins_runs => format!("{first}-{last}"),
        _ => String::from_iter(run),
    };
    let runs = all.chunk_by(|&one, &next| one as u32 + 1 == next as u32);
    if all.is_empty() { "()".to_owned() } else { runs.map(run).collect() }
}
