//! One grid, with its caption above it and its rules below.

use super::font::Fonts;
use super::shapes::{Align, Line, Page, Point, Text};
use super::sketch::Sketch;
use super::{Puzzle, marks};
use crate::puzzle::grid::{Candidate, Cell, Grid};

/// From one line of the rules to the next, for their size.
pub const LEADING: f32 = 1.3;

/// What is not among the givens is set lighter.
#[derive(Clone)]
pub struct Figure<'a> {
    pub name: String,
    /// At the other end of the caption.
    pub note: String,
    pub grid: &'a Grid,
    pub givens: &'a Grid,
    pub candidates: &'a [Candidate],
    /// Whether a side above 9 has numbers for its letters.
    pub in_numbers: bool,
    pub states_rules: bool,
}

impl<'a> Figure<'a> {
    /// With no caption yet.
    pub fn of(Puzzle { game, candidates, .. }: &'a Puzzle, in_numbers: bool) -> Figure<'a> {
        let (grid, (name, note)) = (&game.grid, Default::default());
        let givens = if game.givens.clue_count() > 0 { &game.givens } else { grid };
        let in_numbers = in_numbers || marks::need_numbers(grid);
        Figure { name, note, grid, givens, candidates, in_numbers, states_rules: true }
    }

    pub fn sketch(&self, fonts: &'a Fonts<'a>) -> Sketch<'a> {
        let mut sketch = marks::sketch(self.grid, fonts, self.in_numbers);
        // Everybody knows the rules of a classic puzzle.
        let is_classic = self.grid.size().is_of_exercises() && self.grid.rules().is_empty();
        if is_classic || !self.states_rules {
            sketch.sentences.clear();
        }
        self.candidates.iter().for_each(|&own| sketch.pencil(own));
        sketch
    }

    /// Over the square that has this corner and side.
    pub fn draw_caption(
        &self,
        page: &mut Page,
        fonts: &Fonts<'_>,
        at: Point,
        side: f32,
        size: f32,
    ) {
        let size =
            size.min(side / (fonts.width(&self.name, true) + fonts.width(&self.note, false) + 1.0));
        let caption = |x: f32, words: &str| Text::new((x, at.1 - 0.55 * size), words.into(), size);
        page.texts.push(Text { is_bold: true, ..caption(at.0, &self.name) });
        let note = Text { grey: 0.3, align: Align::End, ..caption(at.0 + side, &self.note) };
        page.texts.extend((!self.note.is_empty()).then_some(note));
    }

    /// Fills the square that has this corner and side. The rules are set in `type_size`.
    pub fn draw(&self, page: &mut Page, sketch: &Sketch<'_>, at: Point, side: f32, type_size: f32) {
        let (left, top) = at;
        for (number, line) in (1..).zip(sketch.legend(side / type_size)) {
            let y = top + side + (number as f32 * LEADING + 0.3) * type_size;
            page.texts.push(Text { grey: 0.2, ..Text::new((left, y), line, type_size) });
        }

        let cells = self.grid.size().side() as f32;
        let margin = sketch.margin() * side / (cells + 2.0 * sketch.margin());
        let (corner, side) = ((left + margin, top + margin), side - 2.0 * margin);
        sketch.copy_to(page, corner, side / cells);
        self.draw_lines(page, corner, side);
        self.draw_symbols(page, sketch, corner, side / cells);
    }

    fn draw_lines(&self, page: &mut Page, (left, top): Point, side: f32) {
        let (size, (rows, columns)) = (self.grid.size(), self.grid.straight_borders());
        let step = side / size.side() as f32;
        let heavy = (side / 100.0).clamp(2.2, 3.2).min(step / 9.0).max(1.0);
        let point =
            |row: usize, column: usize| (left + column as f32 * step, top + row as f32 * step);
        for number in 0..=size.side() {
            let (x, y) = point(number, number);
            let width = |period: usize| if number % period == 0 { heavy } else { 0.4 };
            page.lines.push(Line { from: (left, y), to: (left + side, y), width: width(rows) });
            page.lines.push(Line { from: (x, top), to: (x, top + side), width: width(columns) });
        }
        let is_border = |&[one, next]: &[Cell; 2]| self.grid.geometry().is_border(one, next);
        for [one, next] in size.neighbours().filter(|pair| rows == size.side() && is_border(pair)) {
            let (from, to) =
                (point(next.row(), next.column()), point(one.row() + 1, one.column() + 1));
            page.lines.push(Line { from, to, width: heavy });
        }
    }

    fn draw_symbols(&self, page: &mut Page, sketch: &Sketch<'_>, (left, top): Point, step: f32) {
        // In a small cell, type must be larger and darker to be read.
        let (size, lighter) = if step < 16.0 { (1.17 * step, 0.2) } else { (step, 0.35) };
        for cell in self.grid.size().cells() {
            let Some(symbol) = self.grid.get(cell) else { continue };
            let x = left + (cell.column() as f32 + 0.5) * step;
            let y = top + (cell.row() as f32 + 0.5) * step;
            let is_given = self.givens.get(cell) == Some(symbol);
            let grey = if is_given { 0.0 } else { lighter };
            let text = Text::around((x, y), sketch.name(symbol), sketch.symbol_size() * size);
            page.texts.push(Text { is_bold: is_given, grey, ..text });
        }
    }
}
