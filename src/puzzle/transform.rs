use std::array;

use super::grid::{Candidate, Cell, Grid, Size, Symbol, nine};
use super::rules::{Kind, Parameter, Rule, RuleError};
use crate::support::choice::Choice;
use crate::support::random::Rng;

type Permutation = [u8; Size::MAX_SIDE];

/// A way to turn a puzzle into a twin: its lines move, it may be transposed, and its symbols change.
#[derive(Clone, Copy)]
pub struct Transform {
    size: Size,
    /// Where each row goes.
    rows: Permutation,
    columns: Permutation,
    is_transposed: bool,
    symbols: Permutation,
}

impl Transform {
    pub fn identity(size: Size) -> Transform {
        let same = array::from_fn(|own| own as u8);
        Transform { size, rows: same, columns: same, is_transposed: false, symbols: same }
    }

    /// Every twin with these blocks is as likely as any other.
    #[inline]
    pub fn random(size: Size, rng: &mut Rng) -> Transform {
        let mut own = Transform::identity(size);
        for (lines, band) in
            [(&mut own.rows, size.block_rows()), (&mut own.columns, size.block_columns())]
        {
            let mut bands: Permutation = *lines;
            rng.shuffle(&mut bands[..size.side() / band]);
            for (lines, number) in lines[..size.side()].chunks_mut(band).zip(bands) {
                lines.iter_mut().zip(number * band as u8..).for_each(|(line, own)| *line = own);
                rng.shuffle(lines);
            }
        }
        rng.shuffle(&mut own.symbols[..size.side()]);
        own.is_transposed = rng.below(2) == 1 && turned(size) == size;
        own
    }

    /// Refuses a grid that has no random twins.
    pub fn check_shuffle(grid: &Grid) -> Result<(), String> {
        let Some(rule) = grid.rules().first() else { return Ok(()) };
        let name = rule.kind().name();
        Err(format!("a shuffle moves rows and columns, and would break the rule `{name}`"))
    }

    /// `symbols` has each of the size's once.
    pub fn relabelling(size: Size, symbols: &[Symbol]) -> Transform {
        let symbols = array::from_fn(|rank| symbols.get(rank).map_or(rank, |own| own.rank()) as u8);
        Transform { symbols, ..Transform::identity(size) }
    }

    pub fn transposed(self) -> Transform {
        Transform { is_transposed: !self.is_transposed, ..self }
    }

    /// From top to bottom.
    pub fn flipped(mut self) -> Transform {
        let lines = if self.is_transposed { &mut self.columns } else { &mut self.rows };
        let side = self.size.side();
        lines[..side].iter_mut().for_each(|line| *line = side as u8 - 1 - *line);
        self
    }

    /// From left to right.
    pub fn mirrored(self) -> Transform {
        self.transposed().flipped().transposed()
    }

    /// A quarter turn clockwise.
    pub fn rotated(self) -> Transform {
        self.flipped().transposed()
    }

    fn twin_size(&self) -> Size {
        if self.is_transposed { turned(self.size) } else { self.size }
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()].into(), self.columns[cell.column()].into());
        if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    pub fn candidate(&self, Candidate { cell, symbol }: Candidate) -> Candidate {
        Candidate { cell: self.cell(cell), symbol: Symbol::new(self.symbols[symbol.rank()].into()) }
    }

    /// Writes the twin's cells in reading order: each as `empty`, or as the byte for its symbol.
    pub fn spell(&self, grid: &Grid, empty: u8, symbols: &[u8], out: &mut [u8]) {
        let mut bytes = [empty; 32];
        for (byte, &rank) in bytes[1..=self.size.side()].iter_mut().zip(&self.symbols) {
            *byte = symbols[usize::from(rank)];
        }
        let (Ok(values), Some(few)) = (grid.values().try_into(), bytes.first_chunk()) else {
            let places = self.size.cells().map(|cell| self.cell(cell).index(self.size));
            return places
                .zip(grid.values())
                .for_each(|(at, &own)| out[at] = bytes[usize::from(own)]);
        };
        let (mut rows, mut columns) = ([0; 16], [0; 16]);
        for (line, (row, column)) in (0..9).zip(self.rows.iter().zip(&self.columns)) {
            (rows[usize::from(row % 16)], columns[usize::from(column % 16)]) = (9 * line, line);
        }
        let steps = if self.is_transposed { [&columns, &rows] } else { [&rows, &columns] };
        out.copy_from_slice(&nine::rearranged(values, steps, few));
    }

    /// The twin's cells and marks, with no rules.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let (mut twin, values): (_, Permutation) =
            (Grid::empty(self.twin_size()), array::from_fn(|rank| rank as u8 + 1));
        self.spell(grid, 0, &values, twin.values_mut());
        if !grid.has_marks() {
            return twin;
        }
        twin.eliminating(&Vec::from_iter(grid.eliminations().map(|own| self.candidate(own))))
    }

    /// The twin with its rules, if they can mean the same there. Neighbours must stay neighbours.
    pub fn with_rules(&self, grid: &Grid) -> Result<Grid, RuleError> {
        let (rules, is_relabelled) =
            (grid.rules(), self.symbols != Transform::identity(self.size).symbols);
        let mut constraints = grid.variant().into_iter().flat_map(|own| own.constraints());
        if let Some((place, _)) =
            constraints.find(|(_, own)| is_relabelled && own.distinct_cells().is_none())
        {
            let name = rules[*place].kind().name();
            return Err(format!(
                "the symbols cannot change, as rule {} ({name}) is about them",
                place + 1
            )
            .into());
        }
        let has = |kind: Kind| rules.iter().any(|own| own.kind() == kind);
        if has(Kind::Disjoint)
            && has(Kind::Regions)
            && self.size.cells().any(|own| self.cell(own) != own)
        {
            return Err("`disjoint` goes by the reading order in each region, which would change"
                .to_owned()
                .into());
        }
        self.grid(grid)
            .with_rules(rules.iter().map(|own| self.rule(own)).collect::<Result<_, _>>()?)
    }

    fn rule(&self, rule: &Rule) -> Result<Rule, RuleError> {
        let corner = self.cell(Cell::new(0, 0));
        let parameter = match rule.parameter() {
            Parameter::Word(word)
                if rule.kind() == Kind::Diagonal && corner.row() != corner.column() =>
            {
                Parameter::Word(if *word == "up" { "down" } else { "up" })
            }
            Parameter::Labels(labels) => {
                let mut moved = labels.clone();
                self.size
                    .cells()
                    .zip(labels)
                    .for_each(|(own, &label)| moved[self.cell(own).index(self.size)] = label);
                Parameter::Labels(moved)
            }
            same => same.clone(),
        };
        let mut cells = Vec::from_iter(rule.cells().iter().map(|&own| self.cell(own)));
        if rule.kind() == Kind::Sandwich {
            cells.sort_unstable();
        }
        Rule::new(rule.kind(), parameter, cells, self.twin_size())
    }
}

/// The size of a grid that is transposed.
fn turned(size: Size) -> Size {
    Size::with_blocks(size.block_columns(), size.block_rows()).unwrap_or(size)
}
