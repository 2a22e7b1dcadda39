//! A numbered table of a grid's cells, with the outlines of its blocks and cages.

use super::{Markup, Role};
use crate::puzzle::grid::{Cell, CellSet, Grid, Notation};
use crate::puzzle::rules::Kind;

/// What lies between two cells.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// That of a cage; where there are no cages, of a block.
    is_wall: bool,
    /// Whether a block ends here, in a grid with cages.
    is_heavy: bool,
}

pub struct Outlines<'a> {
    grid: &'a Grid,
    /// For each cell, the place of its cage among the rules. Cages that overlap one are left out.
    cages: Vec<Option<usize>>,
    has_cages: bool,
    has_borders: bool,
}

impl Outlines<'_> {
    /// Only the lines that run right across the grid, which leave rows as a program expects them.
    pub fn straight(grid: &Grid) -> Outlines<'_> {
        let has_borders = grid.straight_borders() != (grid.size().side(), grid.size().side());
        Outlines {
            grid,
            cages: vec![None; grid.size().cell_count()],
            has_cages: false,
            has_borders,
        }
    }

    pub fn of(grid: &Grid) -> Outlines<'_> {
        let mut cages = vec![None; grid.size().cell_count()];
        for (place, rule) in grid.rules().iter().enumerate() {
            let indices = || rule.cells().iter().map(|cell| cell.index(grid.size()));
            if rule.kind() == Kind::Cage
                && CellSet::from_iter(rule.cells().iter().copied()).is_connected()
                && indices().all(|own| cages[own].is_none())
            {
                indices().for_each(|own| cages[own] = Some(place));
            }
        }
        Outlines { grid, has_cages: cages.iter().any(Option::is_some), cages, has_borders: true }
    }

    /// Whether they show all of the rule at this place.
    pub fn show(&self, place: usize) -> bool {
        self.grid.rules()[place].is_regions() || self.cages.contains(&Some(place))
    }

    /// Either cell may be outside the grid.
    fn edge(&self, one: (i64, i64), other: (i64, i64)) -> Edge {
        let size = self.grid.size();
        let (is_border, cages) =
            match [one, other].map(|(row, column)| Cell::checked(row, column, size)) {
                [Some(one), Some(other)] => (
                    self.has_borders && self.grid.geometry().is_border(one, other),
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

    /// `contents` has each cell's. With `is_padded`, a space stands on either side of a line.
    pub fn table(&self, notation: Notation, contents: &[Markup], is_padded: bool) -> Markup {
        let (size, side) = (self.grid.size(), self.grid.size().side() as i64);
        let cell = |row: i64, column: i64| Cell::new(row as usize, column as usize);
        let content = |row, column| &contents[cell(row, column).index(size)];
        let label = |line: i64| notation.line(line as usize).to_string();
        let padding = |column: i64| {
            let has_wall = self.has_cages || (0..side).any(|row| self.left(row, column).is_wall);
            usize::from(is_padded && has_wall)
        };
        // Each column with its padding before the text, and its width with all padding.
        let columns = Vec::from_iter((0..side).map(|column| {
            let texts = (0..side).map(|row| content(row, column).text().len());
            let text = texts.fold(label(side - 1).len(), usize::max);
            let sums = (0..side).map(|row| self.sum(cell(row, column)).len());
            (
                column,
                padding(column),
                sums.fold(padding(column) + text + padding(column + 1), usize::max),
            )
        }));

        let labels = columns.iter().map(|&(column, before, width)| {
            format!(" {:width$}", " ".repeat(before) + &label(column))
        });
        let mut markup =
            Markup::of(Role::Dim, format!("   {}", String::from_iter(labels)).trim_end());
        for row in 0..=side {
            if self.has_cages || (0..side).any(|column| self.above(row, column).is_wall) {
                markup.new_line().push(Role::Dim, "   ");
                for &(column, _, width) in &columns {
                    let sum = if row < side { self.sum(cell(row, column)) } else { String::new() };
                    let stroke = self.above(row, column).stroke(["-", "="]);
                    markup.push(Role::Dim, self.corner(row, column)).push(Role::Variable, &sum);
                    markup.push(Role::Dim, &stroke.repeat(width - sum.len()));
                }
                markup.push(Role::Dim, self.corner(row, side));
            }
            if row < side {
                markup.new_line().push(Role::Dim, &format!("{:>2} ", label(row)));
                for &(column, before, width) in &columns {
                    let (wall, own) =
                        (self.left(row, column).stroke(["|", "#"]), content(row, column));
                    markup.push(Role::Dim, &format!("{wall}{:before$}", "")).append(own);
                    markup.push(Role::Dim, &" ".repeat(width - before - own.text().len()));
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
