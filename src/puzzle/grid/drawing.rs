//! The exercise's drawing, in segments, so that the plain and the coloured one cannot differ.

use std::fmt;

use super::{Cell, Grid, Size};

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Frame(&'static str),
    /// Three characters wide.
    Cell(Cell),
}

/// The lines of the drawing from top to bottom, each with the row that it shows, if any.
pub fn lines(size: Size) -> impl Iterator<Item = (Option<usize>, Vec<Segment>)> {
    (0..=2 * size.side()).map(move |line| {
        let row = (line % 2 == 1).then_some(line / 2);
        let heavy = row.is_none() && (line / 2).is_multiple_of(size.block_side());
        let mut segments = Vec::with_capacity(2 * size.side() + 1);
        for column in 0..size.side() {
            let heavy_edge = heavy || column.is_multiple_of(size.block_side());
            let light_edge = if row.is_some() { "|" } else { "+" };
            segments.push(Segment::Frame(if heavy_edge { "#" } else { light_edge }));
            segments.push(match row {
                Some(row) => Segment::Cell(Cell::new(row, column)),
                None => Segment::Frame(if heavy { "###" } else { "---" }),
            });
        }
        segments.push(Segment::Frame("#"));
        (row, segments)
    })
}

/// The exercise's drawing, with no line end after its last line.
///
/// ```
/// let mut grid = sudoku_shell::Grid::new();
/// grid.set(0, 1, '7')?;
/// let drawing = grid.to_string();
/// let mut lines = drawing.lines();
/// assert_eq!(lines.next(), Some("#####################################"));
/// assert_eq!(lines.next(), Some("#   | 7 |   #   |   |   #   |   |   #"));
/// assert_eq!(lines.next(), Some("#---+---+---#---+---+---#---+---+---#"));
/// # Ok::<(), sudoku_shell::SetError>(())
/// ```
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, (_, segments)) in lines(self.size()).enumerate() {
            f.write_str(if number > 0 { "\n" } else { "" })?;
            for segment in segments {
                match segment {
                    Segment::Frame(text) => f.write_str(text)?,
                    Segment::Cell(cell) => write!(f, " {} ", self.character(cell, ' '))?,
                }
            }
        }
        Ok(())
    }
}
