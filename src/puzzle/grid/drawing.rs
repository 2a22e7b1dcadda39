//! The exercise's drawing, in segments, so that the plain and the coloured one cannot differ.

use std::fmt;

use super::{Cell, Geometry, Grid};

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Frame(&'static str),
    /// Three characters wide.
    Cell(Cell),
}

/// The lines of the drawing from top to bottom, each with the row that it shows, if any.
pub fn lines(geometry: &Geometry) -> impl Iterator<Item = (Option<usize>, Vec<Segment>)> {
    let side = geometry.size.side();
    let is_outer = move |line: usize| line == 0 || line == side;
    let is_heavy_left = move |row: usize, column: usize| {
        is_outer(column) || geometry.is_border(Cell::new(row, column - 1), Cell::new(row, column))
    };
    let is_heavy_top = move |row: usize, column: usize| {
        is_outer(row) || geometry.is_border(Cell::new(row - 1, column), Cell::new(row, column))
    };
    let frame = |is_heavy: bool, heavy, light| Segment::Frame(if is_heavy { heavy } else { light });
    (0..=2 * side).map(move |line| {
        let (row, has_cells) = (line / 2, line % 2 == 1);
        let segments = (0..side).flat_map(|column| {
            if has_cells {
                return [
                    frame(is_heavy_left(row, column), "#", "|"),
                    Segment::Cell(Cell::new(row, column)),
                ];
            }
            let top = is_heavy_top(row, column);
            // No border ends in a corner, so one that comes to it leaves by one of three other ways.
            let corner = top || is_heavy_left(row, column) || is_heavy_top(row, column - 1);
            [frame(corner, "#", "+"), frame(top, "###", "---")]
        });
        (has_cells.then_some(row), segments.chain([Segment::Frame("#")]).collect())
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
        for (number, (_, segments)) in lines(self.geometry()).enumerate() {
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
