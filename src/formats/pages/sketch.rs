//! What a grid's rules add to its picture. It is measured in cells, from the grid's top left, as
//! its size on the page depends on how much there is to say below it.

use indexmap::IndexSet;

use super::font::Fonts;
use super::shapes::{BLACK, Page, Point, Stroke, Text, WHITE};
use crate::puzzle::grid::{Candidate, Cell, CellSet, Grid, Symbol};

/// The width of an outline.
pub const THIN: f32 = 0.025;
/// The size of a clue in the corner of a cell.
pub const SMALL: f32 = 0.27;
/// The room for the numbers of the rows, or of the columns.
const AXIS: f32 = 0.45;

pub struct Sketch<'a> {
    pub grid: &'a Grid,
    pub fonts: &'a Fonts<'a>,
    pub in_numbers: bool,
    pub shapes: Page,
    pub sentences: IndexSet<String>,
    pub caged: CellSet,
    pub shaded: CellSet,
    /// The places around the grid that have a clue, as row and column.
    pub outside: Vec<(i64, i64)>,
    pub has_axes: bool,
    /// The groups of cells that are marked by a letter, for want of a picture.
    pub tagged: Vec<CellSet>,
}

pub fn centre(cell: Cell) -> Point {
    (cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// The point at a distance from one point, on the way to another.
pub fn towards((x, y): Point, to: Point, distance: f32) -> Point {
    let share = distance / (to.0 - x).hypot(to.1 - y);
    (x + share * (to.0 - x), y + share * (to.1 - y))
}

/// The head of an arrow, of this length.
pub fn barbs(before: Point, tip: Point, length: f32) -> [Point; 3] {
    let (x, y) = towards(tip, before, length);
    let (across, down) = (0.7 * (y - tip.1), 0.7 * (tip.0 - x));
    [(x + across, y + down), tip, (x - across, y - down)]
}

/// A white shape with an outline.
pub fn hollow(points: &[Point], width: f32, grey: f32) -> [Stroke; 2] {
    [Stroke::new(points, width, grey), Stroke::new(points, width - 2.0 * THIN, WHITE)]
}

/// `a` to `z`, then `a2` and so on.
fn tag(number: usize) -> String {
    let letter = char::from(b'a' + (number % 26) as u8);
    if number < 26 { letter.into() } else { format!("{letter}{}", number / 26 + 1) }
}

impl Sketch<'_> {
    pub fn name(&self, symbol: Symbol) -> String {
        match self.in_numbers {
            true => symbol.number().to_string(),
            false => symbol.to_char(self.grid.size()).to_string(),
        }
    }

    /// Symbols make way for a cage's sum, and for their own second digit.
    pub fn symbol_size(&self) -> f32 {
        let is_wide = self.in_numbers && self.grid.size().side() > 9;
        if is_wide || !self.caged.is_empty() { 0.52 } else { 0.6 }
    }

    /// The room that clues and numbers need around the grid.
    pub fn margin(&self) -> f32 {
        let clues = if self.outside.is_empty() { 0.0 } else { 0.85 };
        clues + if self.has_axes { AXIS } else { 0.0 }
    }

    /// Numbers the rows and the columns, from `first`.
    pub fn write_axes(&mut self, first: usize) {
        let outside = -self.margin() - 0.6 * AXIS;
        for line in 0..self.grid.size().side() {
            for at in [(line as f32 + 0.5, outside), (outside, line as f32 + 0.5)] {
                let number = Text::around(at, (first + line).to_string(), SMALL);
                self.shapes.texts.push(Text { grey: 0.4, ..number });
            }
        }
        self.has_axes = true;
    }

    /// Words around a point, made smaller if they are wider than `room`.
    pub fn write(&mut self, at: Point, words: String, size: f32, room: f32) {
        let size = size.min(room / self.fonts.width(&words, false));
        self.shapes.texts.push(Text::around(at, words, size));
    }

    /// Where a candidate's pencil mark stands, and the room that it has. Each symbol has the same
    /// place in every cell, inside any cage's outline and under its sum.
    pub fn place_of(&self, Candidate { cell, symbol }: Candidate) -> (Point, f32) {
        let side = self.grid.size().side();
        let columns = (side - 1).isqrt() + 1;
        let rows = side.div_ceil(columns);
        let (width, height, drop) =
            if self.caged.is_empty() { (0.87, 0.87, 0.0) } else { (0.72, 0.57, 0.09) };
        let (across, down) = (width / columns as f32, height / rows as f32);
        let offset = |place: usize, of: usize| place as f32 - (of - 1) as f32 / 2.0;
        let x = centre(cell).0 + across * offset(symbol.rank() % columns, columns);
        let y = centre(cell).1 + down * offset(symbol.rank() / columns, rows) + drop;
        ((x, y), across.min(down).min(0.29))
    }

    pub fn pencil(&mut self, candidate: Candidate) {
        let ((at, room), name) = (self.place_of(candidate), self.name(candidate.symbol));
        let size = room * if name.len() > 1 { 0.68 } else { 0.85 };
        self.shapes.texts.push(Text { grey: 0.2, ..Text::around(at, name, size) });
    }

    /// Marks the cells with a new letter, and gives the words for them.
    pub fn tag(&mut self, cells: &[Cell]) -> String {
        self.tagged.push(cells.iter().copied().collect());
        format!("The digits marked {}", tag(self.tagged.len() - 1))
    }

    pub fn write_tags(&mut self) {
        for cell in self.grid.size().cells() {
            let own = (0..self.tagged.len()).filter(|&own| self.tagged[own].contains(cell));
            let (words, (x, y)) = (Vec::from_iter(own.map(tag)).join(" "), centre(cell));
            let width = (SMALL * self.fonts.width(&words, false)).min(0.8);
            if !words.is_empty() {
                self.write((x + 0.38 - width / 2.0, y + 0.27), words, SMALL, width);
            }
        }
    }

    pub fn arrow(&mut self, points: &[Point], width: f32, head: f32, grey: f32) {
        let [.., before, tip] = *points else { return };
        let barbs = barbs(before, tip, head);
        self.shapes.under.extend([points, &barbs].map(|own| Stroke::new(own, width, grey)));
    }

    /// A dashed line just inside the cells, which leaves its first corner to the label.
    pub fn cage(&mut self, cells: CellSet, label: &str) {
        const INSET: f32 = 0.11;
        let (size, Some(first)) = (self.grid.size(), cells.min()) else { return };
        for cell in cells {
            let has = |step| cell.moved(step, size).is_some_and(|own| cells.contains(own));
            for (down, right) in
                [(-1, 0), (0, -1), (1, 0), (0, 1)].into_iter().filter(|&own| !has(own))
            {
                let end = |sign: i64| {
                    let along = (sign * right.abs(), sign * down.abs());
                    let reach = match (has(along), has((along.0 + down, along.1 + right))) {
                        _ if cell == first && sign + down + right == -2 && !label.is_empty() => {
                            0.35 - SMALL
                                * if down < 0 { self.fonts.width(label, false) } else { 0.8 }
                        }
                        (false, _) => 0.5 - INSET,
                        (true, false) => 0.5,
                        (true, true) => 0.5 + INSET,
                    };
                    let shift =
                        |out: i64, along: i64| out as f32 * (0.5 - INSET) + along as f32 * reach;
                    (centre(cell).0 + shift(right, along.1), centre(cell).1 + shift(down, along.0))
                };
                // A whole number of dashes fits, so that each corner has one.
                let (from, to) = (end(-1), end(1));
                let length = to.0 - from.0 + to.1 - from.1;
                let period = length / (length / 0.14).round().max(1.0);
                let dashes =
                    Stroke::new(&[from, to], 0.018, BLACK).dashed(0.5 * period, 0.5 * period);
                self.shapes.under.push(dashes);
            }
        }
        let (x, y) = centre(first);
        let label = Text::new((x - 0.41, y - 0.215), label.to_owned(), SMALL);
        self.shapes.texts.extend((!label.text.is_empty()).then_some(label));
        self.caged = self.caged | cells;
    }

    /// The sentences in lines of at most this width, in units of the font's size.
    pub fn legend(&self, width: f32) -> Vec<String> {
        let all = Vec::from_iter(self.sentences.iter().map(String::as_str)).join(" ");
        if all.is_empty() { Vec::new() } else { self.fonts.wrap(&all, false, width) }
    }

    /// `step` is the side of a cell on the page.
    pub fn copy_to(&self, page: &mut Page, (left, top): Point, step: f32) {
        let point = |(x, y): Point| (left + x * step, top + y * step);
        let stroke = |own: &Stroke| Stroke {
            points: own.points.iter().copied().map(point).collect(),
            // An outline stays fine in a large cell.
            width: own.width * if own.width <= THIN { step.clamp(22.0, 50.0) } else { step },
            dashes: own.dashes.map(|lengths| lengths.map(|length| length * step)),
            ..*own
        };
        let text = |own: &Text| Text { at: point(own.at), size: own.size * step, ..own.clone() };
        page.under.extend(self.shapes.under.iter().map(stroke));
        page.over.extend(self.shapes.over.iter().map(stroke));
        page.texts.extend(self.shapes.texts.iter().map(text));
    }
}
